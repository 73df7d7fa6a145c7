#!/usr/bin/env bash
# The board and the site in Chromium, the board in Firefox and WebKit too, and the npm tarball in empty projects.
source "$(dirname "$0")/../lib.sh"
need_node
need_apt chromium firefox-esr webkit2gtk-driver xvfb xauth fonts-noto-core
need_conda geckodriver geckodriver
PATH=$PATH:$TOOLS/geckodriver/bin
scripts/install-python.sh test
source web/tools.sh
./build.sh
for tests in tests/browser/*.test.js; do node --test --test-reporter spec "$tests"; done
for browser in firefox webkit; do
  for tests in $(grep -lE '/(engines|board)\.js"' tests/browser/*.test.js); do
    BROWSER=$browser node --test --test-reporter spec "$tests"
  done
done
