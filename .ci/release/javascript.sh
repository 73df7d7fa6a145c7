#!/usr/bin/env bash
# The release's JavaScript examples work with today's package, and today's site opens its save.
source "$(dirname "$0")/lib.sh"
need_node
need_apt chromium
source web/tools.sh
./build.sh --quick
RELEASE_FOLDER=$old node --test --test-reporter spec tests/release/release.test.js
