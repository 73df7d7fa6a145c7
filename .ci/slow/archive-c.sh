#!/usr/bin/env bash
# The C archive, unpacked outside the checkout, through find_package and pkg-config; and add_subdirectory.
source "$(dirname "$0")/../lib.sh"
need_apt g++ cmake make pkg-config

need_work_folder
scripts/pack.sh --out "$work" --only c "$(rustc --print host-tuple)"
cd "$work" || exit
mkdir "unpacked here"
tar -xzf nard-*.tar.gz -C "unpacked here" --strip-components 1
prefix="$work/unpacked here"
grep -q '^encoding_rs ' "$prefix/share/licenses/nard/LICENSE-THIRD-PARTY"
"$ROOT/scripts/abi.sh" --exports "$prefix/lib/libnard.so"

plays_a_game() { [[ $("$@") == *" wins"* ]] || { echo "$* played no game" >&2 && exit 1; }; }
needs_libnard() { [[ $(readelf -d "$1") == *"[libnard.so.1]"* ]]; }

# Builds the project in the folder, with the CMake options after it, and runs its programs.
try_project() {
  cmake -S "$1" -B "$1/build" "${@:2}" >/dev/null
  cmake --build "$1/build" -j 2 >/dev/null
  plays_a_game "$1/build/against_the_bot"
  plays_a_game "$1/build/whole_game"
  needs_libnard "$1/build/against_the_bot"
  if needs_libnard "$1/build/whole_game"; then echo "nard::static is not static" >&2 && exit 1; fi
  echo "$1: both examples ran"
}

cp -R "$ROOT/ffi/examples" find_package
try_project find_package -DCMAKE_PREFIX_PATH="$prefix"

cp -R "$ROOT/ffi/examples" add_subdirectory
sed -i "s|^find_package.*|add_subdirectory(\"$ROOT\" nard)|" add_subdirectory/CMakeLists.txt
try_project add_subdirectory -DNARD_STRIP=ON -DNARD_CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$ROOT/target}"

# pkg-config's output is split at spaces, so the folder moves once more.
mv "$prefix" moved
export PKG_CONFIG_PATH=$work/moved/lib/pkgconfig
read -ra flags <<<"$(pkg-config --cflags --libs nard)"
cc find_package/whole_game.c "${flags[@]}" -o shared
LD_LIBRARY_PATH=moved/lib plays_a_game ./shared
read -ra flags <<<"$(pkg-config --cflags --libs --static nard)"
cc find_package/whole_game.c "${flags[@]/#-lnard/-l:libnard.a}" -o static
plays_a_game ./static
echo "pkg-config: shared and static ran"
