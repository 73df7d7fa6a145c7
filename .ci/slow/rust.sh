#!/usr/bin/env bash
# The Rust tests that are too long for ./test.
source "$(dirname "$0")/../lib.sh"
tests=(cargo test --quiet -p nard -p nard-bot -p nard-rl -p nard-ffi -p nard-python)
# 1,750 simulated matches at online tables, with messages lost and parties restarted.
NARD_EFFORT=7 "${tests[@]}" --test table simulation::
"${tests[@]}" --tests -- --ignored
cargo test --quiet -p nard-bench --test same_plays
