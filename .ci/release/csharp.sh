#!/usr/bin/env bash
# The release's C# examples print what its manual says, with today's package.
source "$(dirname "$0")/lib.sh"
cargo build -q -p nard-ffi
python3 engines/unity/Tools~/package.py assemble "$work/package" x86_64-unknown-linux-gnu=target/debug/libnard_ffi.so
.ci/unity/test-package.sh "$work/package" "$old/docs/unity.md"
