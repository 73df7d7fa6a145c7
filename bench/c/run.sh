#!/usr/bin/env bash
# Times a C program's play lists beside Rust's, and prints the size of the stripped library. For Linux.
set -euo pipefail
cd "$(dirname "$0")/../.."
built=${CARGO_TARGET_DIR:-$PWD/target}/release
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

cargo build -q --release -p nard-bench --example rust_plays
for bot in OFF ON; do
  scripts/install.sh "$work" -DNARD_STRIP=ON -DNARD_BOT=$bot >/dev/null
  echo "stripped libnard.so with NARD_BOT=$bot: $(wc -c <"$work/lib/libnard.so") bytes"
done
cc -O2 -std=c99 -Wall -Wextra -Werror -Iinclude bench/c/plays.c -o "$work/plays" \
  -L"$work/lib" -lnard "$built/examples/librust_plays.so" -Wl,-rpath,"$work/lib"
"$work/plays"
