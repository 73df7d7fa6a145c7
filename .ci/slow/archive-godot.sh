#!/usr/bin/env bash
# The Godot addon's archive, unpacked outside the checkout and used by an empty project.
source "$(dirname "$0")/../lib.sh"
source .ci/godot-lib.sh
need_apt cmake
need_godot

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
scripts/pack.sh --out "$work" --only godot "$(rustc --print host-tuple)"
(cd "$work" && cmake -E tar xf nard-godot-*.zip)
engines/godot/tests/unpacked.sh "$work/addons/nard"
