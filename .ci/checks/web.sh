#!/usr/bin/env bash
# The npm package and the site: their lints, their types, and the tests that run in Node.
source "$(dirname "$0")/../lib.sh"
need_node
scripts/install-python.sh test
source web/tools.sh
./build.sh
cargo fmt --all --check
cargo clippy --quiet --locked --release --target $WASM --workspace --exclude nard-web-glue -- -D warnings
tsc --project site
eslint --max-warnings 0
prettier --log-level warn --check . ../examples/coins
node --test --test-reporter spec tests/*.test.js
