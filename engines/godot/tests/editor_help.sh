#!/usr/bin/env bash
# Checks that the editor shows the addon's help.
source "$(dirname "$0")/lib.sh"
import_project "$TESTS/.."
run_script "$TESTS/.." tests/editor_help.gd --editor
