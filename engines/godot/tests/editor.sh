#!/usr/bin/env bash
# Checks that, in a new project, the editor shows the addon's help and its board.
source "$(dirname "$0")/lib.sh"
make_project "$TESTS/../addons/nard" "$TESTS/editor.gd"
run_on_screen "$PROJECT" editor.gd --editor
