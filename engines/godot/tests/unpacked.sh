#!/usr/bin/env bash
# Copies a built addon into an empty project outside the checkout, and has two bots play on its board, with a save and a load.
source "$(dirname "$0")/lib.sh"
make_project "${1:?usage: unpacked.sh FOLDER/addons/nard}" "$TESTS/unpacked.gd"
# Godot now has its help in a cache, which is when a first import would abort.
rm -r "$PROJECT/.godot"
import_project "$PROJECT"
run_script "$PROJECT" unpacked.gd
if grep ERROR "$SCRATCH/errors"; then exit 1; fi
