#!/usr/bin/env bash
# The tests of the rules and the bot, golden hashes included, on aarch64 under qemu and on the oldest Rust supported.
source "$(dirname "$0")/../lib.sh"
triple=aarch64-unknown-linux-gnu
need_apt qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross cmake make
need_cross_rust

export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc
export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER="qemu-aarch64 -L /usr/aarch64-linux-gnu"
# What is left out takes many minutes under emulation, and tests nothing that the processor could change.
tests=(cargo test --target "$triple" -p nard -p nard-bot)
"${tests[@]}" --lib --test={allocation,core,records,table} -- --skip perft --skip in_order --skip simulation::
"${tests[@]}" --test bot nets::

# A cross-compiled libnard, on a machine whose char is unsigned.
prefix=$CARGO_TARGET_DIR/prefix
scripts/install.sh "$prefix" -DNARD_CARGO_PROFILE=dev -DNARD_RUST_TARGET=$triple >/dev/null
aarch64-linux-gnu-gcc ffi/tests/corpus.c -I"$prefix/include" -L"$prefix/lib" -lnard -Wl,-rpath,"$prefix/lib" -o "$prefix/corpus"
$CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER "$prefix/corpus" corpus/*.tsv
