#!/usr/bin/env bash
# The manual's command for putting the Unity package into a project, with its release build.
source "$(dirname "$0")/../lib.sh"
project=$(mktemp -d)
trap 'rm -rf "$project"' EXIT
install=$(grep '^ *python3 .* assemble ' docs/unity.md)
eval "${install/..\/MyGame/$project}"
.ci/unity/test-package.sh "$project/Packages/org.nard.runtime"
