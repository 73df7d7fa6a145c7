#!/usr/bin/env bash
# The manual's commands for putting the package into a Unity project and beside a .NET one, with its release build.
source "$(dirname "$0")/../lib.sh"
need_work_folder
install=$(grep '^ *python3 .* assemble ' docs/unity.md)
eval "${install//..\//$work/}"
diff -r "$work/MyGame/Packages/org.nard.runtime" "$work/org.nard.runtime"
.ci/unity/test-package.sh "$work/org.nard.runtime"
