#!/usr/bin/env bash
# The Godot addon's archive, unpacked outside the checkout and used by an empty project.
source "$(dirname "$0")/../lib.sh"
source .ci/godot-lib.sh
need_apt cmake
need_godot

need_work_folder
scripts/pack.sh --out "$work" --only godot "$(rustc --print host-tuple)"
(cd "$work" && cmake -E tar xf nard-godot-*.zip)
engines/godot/tests/unpacked.sh "$work/addons/nard"
grep -q '^godot .*MPL' "$work/addons/nard/LICENSE-THIRD-PARTY"
