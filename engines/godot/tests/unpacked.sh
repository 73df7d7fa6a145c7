#!/usr/bin/env bash
# Copies a built addon into an empty project outside the checkout, and has two bots play on its board.
source "$(dirname "$0")/lib.sh"
project=$SCRATCH/project
mkdir -p "$project/addons"
cp -R "${1:?usage: unpacked.sh FOLDER/addons/nard}" "$project/addons/nard"
cp "$TESTS/unpacked.gd" "$project"
echo config_version=5 >"$project/project.godot"
import_project "$project"
run_script "$project" unpacked.gd
if grep ERROR "$SCRATCH/errors"; then exit 1; fi
