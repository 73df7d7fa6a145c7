#!/usr/bin/env bash
# The release's GDScript examples print what its manual says, with today's addon, and today's demo opens its save.
source "$(dirname "$0")/lib.sh"
source .ci/godot-lib.sh
need_godot
engines/godot/build.sh --debug
project=$old/engines/godot
rm -r "$project/addons"
cp -R engines/godot/addons "$project/"
"$project/tests/run.sh" test_docs

cmp {"$project",engines/godot}/tests/demo-save-1.json
engines/godot/tests/run.sh test_a_save_of_version_1
