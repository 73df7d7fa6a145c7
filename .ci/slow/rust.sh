#!/usr/bin/env bash
# The Rust tests that are too long for ./test.
source "$(dirname "$0")/../lib.sh"
cargo test --quiet -p nard -p nard-bot -p nard-rl -p nard-ffi -p nard-python --tests -- --ignored
cargo test --quiet -p nard-bench --test same_plays
