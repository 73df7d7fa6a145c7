#!/usr/bin/env bash
# The Godot addon and its demo, in headless Godot.
source "$(dirname "$0")/../lib.sh"
source .ci/godot-lib.sh
need_godot
scripts/install-python.sh test
engines/godot/build.sh --debug
engines/godot/tests/run.sh
