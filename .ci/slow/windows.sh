#!/usr/bin/env bash
# The C archive and the Python package, built for Windows with MinGW and tested under Wine.
source "$(dirname "$0")/../lib.sh"
triple=x86_64-pc-windows-gnu
need_apt wine wine64 g++-mingw-w64-x86-64-posix cmake make
need_conda python-windows --platform win-64 python=3.10
# Wine would take this for Python's own Lib.
rm -rf "$TOOLS/python-windows/lib"
need_cross_rust
need_pip
need_work_folder

# conda-forge has no standard library for this target, so it is built from source.
export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std
libraries=$(rustc --print target-libdir --target $triple)
mkdir -p "$libraries"
for source in "$(rustc --print sysroot)"/lib/rustlib/src/rust/library/rtstartup/*.rs; do
  rustc --target $triple -O --emit obj --out-dir "$libraries" "$source"
done
scripts/pack.sh --out "$work" --only c $triple
cargo build -q --release --target $triple -p nard-python
(cd "$work" && cmake -E tar xf nard-*.zip && mv nard-*/ prefix)

export LANG=C.UTF-8 WINEDEBUG=-all WINEPREFIX=$work/wine
export WINEPATH="$work/prefix/bin;$TOOLS/python-windows/Library/bin"
# Its server would otherwise write to the work folder after that is removed.
trap 'wineserver -k || true; wineserver -w; rm -rf "$work"' EXIT
c=(x86_64-w64-mingw32-gcc-posix -Wall -Wextra -Werror) cpp=(x86_64-w64-mingw32-g++-posix "${c[@]:1}")
wineboot --init
"${c[@]}" -shared .ci/wine/bcryptprimitives.c -o "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll"

link=(-static -pthread -I"$work/prefix/include" "$work/prefix/lib/libnard.dll.a" -o "$work/test.exe")
for test in bad_input corpus games; do
  "${c[@]}" ffi/tests/$test.c "${link[@]}"
  wine "$work/test.exe" corpus/*.tsv
done
"${cpp[@]}" ffi/tests/api.cpp "${link[@]}"
wine "$work/test.exe" bot/nets/backgammon.deep

cmake -S ffi/examples -B "$work/examples" -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_PREFIX_PATH="$work/prefix" \
  -DCMAKE_C_COMPILER="${c[0]}" -DCMAKE_CXX_COMPILER="${cpp[0]}" -DCMAKE_EXE_LINKER_FLAGS=-static >/dev/null
cmake --build "$work/examples" >/dev/null
for example in against_the_bot whole_game; do wine "$work/examples/$example.exe" | grep ' wins'; done

# pip judges a dependency's conditions by this machine, so pytest's for Windows and Python 3.10 are named.
pip install -q --target "$work/packages" --platform win_amd64 --python-version 3.10 --only-binary :all: \
  'numpy<2' platformdirs rich genanki pytest websockets colorama exceptiongroup tomli
cp -R python/nard "$work/packages/"
cp "$CARGO_TARGET_DIR/$triple/release/nard_python.dll" "$work/packages/nard/_native.pyd"
# Under Wine, Python starts only if its streams are pipes or a terminal.
: | PYTHONPATH=$work/packages timeout 900 wine "$TOOLS/python-windows/python.exe" -m pytest -q -p no:cacheprovider 2>&1 | cat
