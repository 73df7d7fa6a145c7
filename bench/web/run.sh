#!/usr/bin/env bash
# The npm package's speed, size and memory. It installs the peer outside the checkout.
source "$(dirname "$0")/../../web/tools.sh"
need_apt chromium
./build.sh
../scripts/install-python.sh
need_work_folder
npm install --silent --ignore-scripts --prefix "$work" tsgammon-core@0.3.0
node bench/measure.js "$work"
