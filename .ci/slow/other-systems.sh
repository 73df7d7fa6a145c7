#!/usr/bin/env bash
# The C archives and the Unity package for the systems that nothing here can run: they build, and hold every call.
# Also the Linux library for an old glibc, as the workflow builds it.
source "$(dirname "$0")/../lib.sh"
need_apt cmake make llvm-14
need_pip cargo-zigbuild==0.24.1 ziglang==0.17.1
need_cross_rust
need_work_folder

export LIPO=llvm-lipo-14
scripts/pack.sh --out "$work" --only c,unity {aarch64,x86_64}-apple-darwin aarch64-apple-ios x86_64-unknown-linux-gnu.2.17
scripts/pack.sh --out "$work" --only c --static aarch64-linux-android x86_64-pc-windows-msvc
# Nothing here can link a DLL, but Rust says which C runtime it would take: libcmt is the static one.
cargo rustc -p nard-ffi --release --target x86_64-pc-windows-msvc --crate-type staticlib -- --print native-static-libs 2>&1 |
  grep 'native-static-libs:.*libcmt'
cd "$work"
for archive in *; do cmake -E tar xf "$archive"; done

nm=$(rustc --print target-libdir)/../bin/llvm-nm
calls() { grep -oP "$1" | sort -u; }
for library in nard-*-{darwin/lib/libnard.dylib,ios/lib/libnard.a,android/lib/libnard.a,msvc/lib/libnard.lib} \
  package/Plugins/{macOS/libnard.dylib,iOS/libnard.a}; do
  diff <(calls 'nard_\w+(?=\()' <"$ROOT/include/nard.h") <("$nm" --quiet --arch=all "$library" | calls ' T _?\Knard_\w+$')
  echo "$library has every call"
done

[[ $($LIPO -archs package/Plugins/macOS/libnard.dylib | xargs -n 1 | sort | xargs) == "arm64 x86_64" ]]
newest=$(objdump -p package/Plugins/Linux/x86_64/libnard.so | grep -oP 'GLIBC_\K[\d.]+' | sort -V | tail -n 1)
echo "the Linux library needs glibc $newest"
sort -VC <<<"$newest"$'\n'2.17
cc "$ROOT/ffi/examples/whole_game.c" -I"$ROOT/include" nard-*-linux-gnu/lib/libnard.so -o whole_game
LD_LIBRARY_PATH=$(echo nard-*-linux-gnu/lib) ./whole_game | grep ' wins'

mv nard-*-aarch64-apple-darwin macos
python -m ziglang cc -target aarch64-macos "$ROOT/ffi/examples/whole_game.c" -Imacos/include -Lmacos/lib -lnard -o whole_game
"${nm/%nm/objdump}" --macho --dylibs-used whole_game | grep @rpath/libnard.dylib
