#!/usr/bin/env bash
# Runs the tests in headless Godot 4.5 or later, after build.sh. Arguments pick tests by parts of their names.
source "$(dirname "$0")/lib.sh"
import_project "$TESTS/.."
run_script "$TESTS/.." tests/runner.gd -- "$@"
