#!/usr/bin/env bash
# The C archives and the Unity package for the systems that nothing here can run: they build, and hold every call.
source "$(dirname "$0")/../lib.sh"
need_apt cmake make
need_pip cargo-zigbuild==0.24.1 ziglang==0.17.1
need_cross_rust
need_work_folder

triples=(aarch64-{apple-darwin,apple-ios,linux-android} x86_64-pc-windows-msvc)
ANDROID_NDK_HOME='' scripts/pack.sh --out "$work" --only c,unity "${triples[@]}"
cd "$work"
for archive in *; do cmake -E tar xf "$archive"; done

nm=$(rustc --print target-libdir)/../bin/llvm-nm
calls() { grep -oP "$1" | sort -u; }
for library in nard-*-{darwin/lib/libnard.dylib,ios/lib/libnard.a,android/lib/libnard.a,msvc/lib/libnard.lib} \
  package/Plugins/{macOS/arm64/libnard.dylib,iOS/libnard.a}; do
  diff <(calls 'nard_\w+(?=\()' <"$ROOT/include/nard.h") <("$nm" --quiet "$library" | calls ' T _?\Knard_\w+$')
  echo "$library has every call"
done

mv nard-*-darwin macos
python -m ziglang cc -target aarch64-macos "$ROOT/ffi/examples/whole_game.c" -Imacos/include -Lmacos/lib -lnard -o whole_game
"${nm/%nm/objdump}" --macho --dylibs-used whole_game | grep @rpath/libnard.dylib
