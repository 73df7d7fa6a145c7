#!/usr/bin/env bash
# The release's GDScript examples print what its manual says, with today's addon, and today's demo opens its save.
source "$(dirname "$0")/lib.sh"
source .ci/godot-lib.sh
need_godot
engines/godot/build.sh --debug
project=$old/engines/godot
# Its demo and other tests use the addon's private parts.
rm -r "$project"/{addons,demo}
find "$project/tests" -name '*.gd' ! -name case.gd ! -name runner.gd ! -name test_docs.gd -delete
sed -i '/main_scene/d' "$project/project.godot"
# The changelog's step for upgrading.
sed -i 's/\.to_mat()$/&.value/' "$old/docs/godot.md"
cp -R engines/godot/addons "$project/"
"$project/tests/run.sh" test_docs

cmp {"$project",engines/godot}/tests/demo-save-1.json
engines/godot/tests/run.sh test_a_save_of_version_1
