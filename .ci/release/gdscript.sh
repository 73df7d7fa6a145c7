#!/usr/bin/env bash
# Today's addon keeps the release's names, and runs its corpus runner, its manual's examples and its demo's save.
source "$(dirname "$0")/lib.sh"
source .ci/godot-lib.sh
need_godot
engines/godot/build.sh --debug
project=$old/engines/godot
rm -r "$project/addons"
cp -R engines/godot/addons "$project/"
"$project/tests/run.sh" test_corpus test_docs test_a_save_of_version_1

# gdscript-names.tsv is this script's listing of the release, which spares us building that.
timeout 60 "$GODOT" --headless --path "$project" --script "$ROOT/.ci/release/gdscript_names.gd" -- "$work/names.tsv"
keeps_names .ci/release/gdscript-names.tsv "$work/names.tsv"
