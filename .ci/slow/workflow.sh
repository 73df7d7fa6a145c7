#!/usr/bin/env bash
# The GitHub Actions workflow is well formed.
source "$(dirname "$0")/../lib.sh"
need_apt shellcheck
need_conda actionlint actionlint
"$TOOLS/actionlint/bin/actionlint"
