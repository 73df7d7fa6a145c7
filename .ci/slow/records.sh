#!/usr/bin/env bash
# 10,000 identifiers and our match files against Debian's gnubg and gammonview, and the analysis page in Chromium.
source "$(dirname "$0")/../lib.sh"
need_apt gnubg chromium
scripts/install-python.sh test
need_pip playwright gammonview
pytest --quiet -m needs python/tests/test_{records_outside,analysis_page}.py
