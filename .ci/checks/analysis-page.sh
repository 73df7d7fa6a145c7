#!/usr/bin/env bash
# The types and the formatting of the analysis page's scripts. .ci/slow/records.sh runs the page in Chromium.
source "$(dirname "$0")/../lib.sh"
command -v npm >/dev/null || { need_conda node nodejs=20 && PATH=$TOOLS/node/bin:$PATH; }
source web/tools.sh
cd "$ROOT/python/nard/analysis"
tsc --allowJs --checkJs --noEmit --strict --target es2023 ./*.js
prettier --log-level warn --print-width 120 --check ./*.js
