#!/usr/bin/env bash
# Packs the C library, the Unity package and the Godot addon as archives.
set -euo pipefail
usage="usage: pack.sh [--out FOLDER] [--only c,unity,godot] [TRIPLE...]
With no Rust target triple, it packs for the host and for every other target whose standard library is installed."
root=$(cd "$(dirname "$0")/.." && pwd)
out=$root/dist
parts=c,unity,godot
triples=()
while (($#)); do
  case $1 in
    --out) out=${2:?$usage} && shift ;;
    --only) parts=${2:?$usage} && shift ;;
    -*) echo "$usage" >&2 && exit 2 ;;
    *) triples+=("$1") ;;
  esac
  shift
done
[[ ,$parts =~ ^(,(c|unity|godot))+$ ]] || { echo "$usage" >&2 && exit 2; }

wants() { [[ ,$parts, == *,$1,* ]]; }
has() { command -v "$1" >/dev/null; }
notices() { python3 "$root/scripts/notices.py" "$root/$1/Cargo.toml" "$2/LICENSE-THIRD-PARTY"; }
is_installed() { [[ -d $(rustc --print target-libdir --target "$1") ]]; }

host=$(rustc --print host-tuple)
if ((${#triples[@]} == 0)); then
  triples=("$host")
  for triple in {x86_64,aarch64}-{unknown-linux-gnu,pc-windows-msvc,apple-darwin,linux-android} \
    x86_64-pc-windows-gnu armv7-linux-androideabi aarch64-apple-ios; do
    if [[ $triple != "$host" ]] && is_installed "$triple"; then triples+=("$triple"); fi
  done
fi
for triple in "${triples[@]}"; do
  is_installed "$triple" || { echo "Rust's standard library for $triple is not installed" >&2 && exit 1; }
done

# Sets $cargo, and the target's linker if Cargo would not find it. Fails if nothing here can link for the target.
find_linker() {
  local variable linker
  variable=CARGO_TARGET_$(tr a-z- A-Z_ <<<"$1")_LINKER
  cargo=cargo
  [[ $1 == "$host" || ${!variable-} ]] && return
  case $1,$host in
    *-apple-*,*-apple-* | *-msvc,*-msvc) return ;;
    *-apple-darwin,*) has cargo-zigbuild && cargo='cargo-zigbuild' && return ;;
    *-android*,*) linker=$(echo "${ANDROID_NDK_HOME-}"/toolchains/llvm/prebuilt/*/bin/"${1/armv7/armv7a}"24-clang) ;;
    *-linux-gnu,*) linker=${1%%-*}-linux-gnu-gcc ;;
    *-windows-gnu,*) has "${1%%-*}-w64-mingw32-gcc" && return ;;
  esac
  has "${linker-}" && export "$variable=$linker"
}

version=$(sed -n 's/^version = "\(.*\)"/\1/p' "$root/Cargo.toml")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p "$out"
out=$(cd "$out" && pwd)

# Writes an archive of a folder in $work; .zip is what Windows and Godot open.
archive() {
  case $1 in
    *.zip) (cd "$work" && cmake -E tar cf "$1" --format=zip "$2") ;;
    *) (cd "$work" && cmake -E tar czf "$1" "$2") ;;
  esac
  mv "$work/$1" "$out/"
  echo "packed $out/$1"
}

unity_libraries=()
if wants godot; then
  mkdir "$work/addons"
  cp -R "$root/engines/godot/addons/nard" "$work/addons/"
  rm -rf "$work/addons/nard/bin"
  cp "$root"/LICENSE-{APACHE,MIT} "$work/addons/nard/"
  notices engines/godot "$work/addons/nard"
fi
for triple in "${triples[@]}"; do
  shared=ON
  find_linker "$triple" || { shared=OFF && echo "no linker for $triple: packing its static library alone" >&2; }
  # The host's build shares its files with a plain `cargo build --release`.
  cross=${triple#"$host"}

  if wants c || wants unity; then
    name=nard-$version-$triple
    "$root/scripts/install.sh" "$work/$name" -DNARD_STRIP=ON -DNARD_SHARED=$shared \
      -DNARD_CARGO="$(command -v "$cargo")" -DNARD_RUST_TARGET="${cross:+$triple}" >/dev/null
    case $triple in
      *-ios) library=lib/libnard.a extension=tar.gz ;;
      *-darwin) library=lib/libnard.dylib extension=tar.gz ;;
      *-windows-*) library=bin/nard.dll extension=zip ;;
      *) library=lib/libnard.so extension=tar.gz ;;
    esac
    notices ffi "$work/$name/share/licenses/nard"
    if wants c; then archive "$name.$extension" "$name"; fi
    if [[ -f $work/$name/$library ]]; then unity_libraries+=("$triple=$work/$name/$library"); fi
  fi
  if wants godot && [[ $shared == ON ]]; then
    build="$cargo build"
    # Google Play takes only libraries that suit 16 KiB pages.
    [[ $triple != *-android* ]] || build+=" --config build.rustflags=['-Clink-arg=-Wl,-z,max-page-size=16384']"
    CARGO_BUILD=$build "$root/engines/godot/build.sh" --addon "$work/addons/nard" ${cross:+--target "$triple"} >/dev/null
  fi
done

if wants unity; then
  ((${#unity_libraries[@]})) || { echo "no library was built that Unity can load" >&2 && exit 1; }
  python3 "$root/engines/unity/Tools~/package.py" assemble "$work/package" "${unity_libraries[@]}" >/dev/null
  archive "nard-unity-$version.tgz" package
fi
if wants godot; then
  [[ -d $work/addons/nard/bin ]] || { echo "no library was built that Godot can load" >&2 && exit 1; }
  archive "nard-godot-$version.zip" addons
fi
