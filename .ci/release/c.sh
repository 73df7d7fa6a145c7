#!/usr/bin/env bash
# The release's C and C++ examples run on today's library, built with its own headers and with today's.
source "$(dirname "$0")/lib.sh"
need_apt g++ clang
cargo build -q -p nard-ffi
ln -s "${CARGO_TARGET_DIR:-$ROOT/target}/debug/libnard_ffi.so" "$work/libnard.so"
ln -s libnard.so "$work/libnard.so.1"

# Today's ffi/abi.txt could have been edited, so today's header is held to the release's.
ABI_BASELINE=$old/ffi/abi.txt scripts/abi.sh

for source in "$old"/ffi/examples/*.{c,cpp}; do
  compile=(gcc -std=c99)
  [[ $source == *.c ]] || compile=(g++ -std=c++17)
  for headers in "$old/include" include; do
    "${compile[@]}" -pthread -I"$headers" "$source" -L"$work" -lnard -o "$work/program"
    LD_LIBRARY_PATH=$work "$work/program" | grep -e ' wins' -e ' выиграли'
  done
done
