#!/usr/bin/env bash
# The manual's command for putting the Unity package into a project, with its release build.
source "$(dirname "$0")/../lib.sh"
need_work_folder
install=$(grep '^ *python3 .* assemble ' docs/unity.md)
eval "${install/..\/MyGame/$work}"
.ci/unity/test-package.sh "$work/Packages/org.nard.runtime"
