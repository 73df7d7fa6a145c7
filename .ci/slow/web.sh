#!/usr/bin/env bash
# The board and the site in Chromium, and the npm tarball in empty projects.
source "$(dirname "$0")/../lib.sh"
command -v npm >/dev/null || { need_conda node nodejs=20 && PATH=$TOOLS/node/bin:$PATH; }
need_apt chromium
scripts/install-python.sh test
source web/tools.sh
./build.sh
for tests in tests/browser/*.test.js; do node --test --test-reporter spec "$tests"; done
