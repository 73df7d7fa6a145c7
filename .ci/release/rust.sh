#!/usr/bin/env bash
# The release's Rust examples compile and run on today's crates.
source "$(dirname "$0")/lib.sh"
built=${CARGO_TARGET_DIR:-$ROOT/target}/debug
cargo build -q -p nard -p nard-bot
cd "$old"
rustdoc --test docs/rust.md --edition 2024 -L "$built/deps" --extern nard="$built/libnard.rlib" \
  --extern nard_bot="$built/libnard_bot.rlib"
