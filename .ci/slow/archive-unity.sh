#!/usr/bin/env bash
# The Unity package's archive, unpacked outside the checkout and used by an empty project.
source "$(dirname "$0")/../lib.sh"
need_apt cmake make

need_work_folder
scripts/pack.sh --out "$work" --only unity "$(rustc --print host-tuple)"
tar -xzf "$work"/nard-unity-*.tgz -C "$work"
bash .ci/unity/test-package.sh "$work/package"
