#!/usr/bin/env bash
# The release's documented examples still work, and stored data still opens.
# Arguments pick languages, by the scripts' names in .ci/release.
source "$(dirname "$0")/../lib.sh"
(($#)) || set -- python rust c csharp gdscript javascript
languages=("${@/#/.ci/release/}")
run_checks "${languages[@]/%/.sh}"
