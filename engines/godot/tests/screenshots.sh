#!/usr/bin/env bash
# Saves pictures of the demo in a folder.
source "$(dirname "$0")/lib.sh"
folder=$(realpath -m "${1:?usage: screenshots.sh FOLDER}")
mkdir -p "$folder"
import_project "$TESTS/.."
run_on_screen "$TESTS/.." tests/screenshots.gd -- "$folder"
