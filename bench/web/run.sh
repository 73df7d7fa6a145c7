#!/usr/bin/env bash
# The npm package's speed, size and memory. It installs the peer outside the checkout.
set -euo pipefail
# This comes first, because tools.sh sets up builds that carry no nets.
NARD_PROFILE=release "$(dirname "$0")/../../scripts/install-python.sh"
source "$(dirname "$0")/../../web/tools.sh"
need_apt chromium
./build.sh
need_work_folder
npm install --silent --ignore-scripts --prefix "$work" tsgammon-core@0.3.0
node bench/measure.js "$work"
node bench/browser.js
