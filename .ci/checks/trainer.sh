#!/usr/bin/env bash
# The bot's tests with its trainer, which ./test leaves out of the Rust build.
source "$(dirname "$0")/../lib.sh"
cargo test --quiet -p nard-bot --features train
