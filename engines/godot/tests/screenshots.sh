#!/usr/bin/env bash
# Saves pictures of the demo in a folder. Needs Debian's xvfb, xauth and libgl1-mesa-dri.
source "$(dirname "$0")/lib.sh"
folder=$(realpath -m "${1:?usage: screenshots.sh FOLDER}")
mkdir -p "$folder"
import_project "$TESTS/.."
timeout 300 xvfb-run -a -s "-screen 0 1280x720x24" "$GODOT" --rendering-driver opengl3 --audio-driver Dummy \
  --path "$TESTS/.." --script tests/screenshots.gd -- "$folder" 2>&1 | tee "$SCRATCH/log"
grep -qx PASSED "$SCRATCH/log" && ! grep -q 'SCRIPT ERROR' "$SCRATCH/log"
