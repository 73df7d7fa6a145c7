#!/usr/bin/env bash
# The programs and files of the release still work. Arguments pick languages, by the scripts' names in .ci/release.
source "$(dirname "$0")/../lib.sh"
(($#)) || set -- c python csharp gdscript rust
languages=("${@/#/.ci/release/}")
run_checks "${languages[@]/%/.sh}"
