#!/usr/bin/env bash
# The types and the formatting of the analysis page's scripts. .ci/slow/records.sh runs the page in Chromium.
source "$(dirname "$0")/../lib.sh"
need_node
source web/tools.sh
cd "$ROOT/python/nard/analysis"
tsc --allowJs --checkJs --noEmit --strict --target es2023 ./*.js
prettier --log-level warn --print-width 120 --check ./*.js
