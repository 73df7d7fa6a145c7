#!/usr/bin/env bash
# Packs the C library, the Unity package and the Godot addon as archives.
set -euo pipefail
usage="usage: pack.sh [--out FOLDER] [--only c,unity,godot] [--static] [TRIPLE...]
With no Rust target triple, it packs for the host and for every other target whose standard library is installed.
A target that is named and cannot be built is an error. '--only c --static' packs the static library alone."
root=$(cd "$(dirname "$0")/.." && pwd)
out=$root/dist
parts=c,unity,godot
static=
targets=()
while (($#)); do
  case $1 in
    --out) out=${2:?$usage} && shift ;;
    --only) parts=${2:?$usage} && shift ;;
    --static) static=yes ;;
    -*) echo "$usage" >&2 && exit 2 ;;
    *) targets+=("$1") ;;
  esac
  shift
done
[[ ,$parts =~ ^(,(c|unity|godot))+$ && (-z $static || $parts == c) ]] || { echo "$usage" >&2 && exit 2; }

fail() { echo "$1" >&2 && exit 1; }
wants() { [[ ,$parts, == *,$1,* ]]; }
has() { command -v "$1" >/dev/null; }
notices() { python3 "$root/scripts/notices.py" "$root/$1/Cargo.toml" "$2/LICENSE-THIRD-PARTY"; }
is_installed() { [[ -d $(rustc --print target-libdir --target "$1") ]]; }
unity_package() { python3 "$root/engines/unity/Tools~/package.py" "$@"; }

# Sets $cargo, and the target's linker if Cargo would not find it. If nothing here can link for the target, it fails,
# and $lacking says what would. $ignored names a variable that the build must not see.
find_linker() {
  local variable linker=
  variable=CARGO_TARGET_$(tr a-z- A-Z_ <<<"${1%%.*}")_LINKER
  cargo=cargo ignored='' lacking="a linker in $variable"
  if [[ $1 == "$host" || ($1 != *.* && ${!variable-}) ]]; then return 0; fi
  case $1,$host in
    *-apple-*,*-apple-* | *-msvc,*-msvc) return 0 ;;
    *-apple-darwin,* | *-linux-gnu.*,*)
      lacking='cargo-zigbuild'
      has cargo-zigbuild || return 1
      # cargo-zigbuild would keep a linker that is already set, and so link with this machine's glibc.
      cargo='cargo-zigbuild' ignored=$variable
      return 0
      ;;
    *-apple-*,*) lacking=Xcode ;;
    *-android*,*)
      lacking="the NDK in ANDROID_NDK_HOME"
      linker=$(echo "${ANDROID_NDK_HOME-}"/toolchains/llvm/prebuilt/*/bin/"${1/armv7/armv7a}"24-clang)
      ;;
    *-linux-gnu,*) linker=${1%%-*}-linux-gnu-gcc lacking=$linker ;;
    *-windows-gnu,*)
      lacking=${1%%-*}-w64-mingw32-gcc
      if has "$lacking"; then return 0; fi
      ;;
  esac
  has "$linker" || return 1
  export "$variable=$linker"
}

building() { env ${ignored:+-u "$ignored"} "$@"; }

# Fails unless everything that was asked for can be built for the target.
require_buildable() {
  is_installed "${1%%.*}" || fail "Rust's standard library for $1 is not installed"
  [[ $parts != unity ]] || unity_package takes "${1%%.*}" || fail "the Unity package has no place for $1"
  # On iOS, C and Unity take the static library.
  if [[ $static ]] || { [[ $1 == *-ios ]] && ! wants godot; }; then return 0; fi
  find_linker "$1" || fail "cannot link for $1 without $lacking; '--only c --static' packs its static library alone"
}

# RUSTFLAGS would replace our settings in .cargo/config.toml.
require_own_runtime() {
  if grep -qai 'vcruntime[0-9_]*\.dll' "$1"; then
    fail "$1 needs the Visual C++ runtime: add -Ctarget-feature=+crt-static to RUSTFLAGS"
  fi
}

host=$(rustc --print host-tuple)
if ((${#targets[@]})); then
  for target in "${targets[@]}"; do require_buildable "$target"; done
else
  targets=("$host")
  for target in {x86_64,aarch64}-{unknown-linux-gnu,pc-windows-msvc,apple-darwin,linux-android} \
    x86_64-pc-windows-gnu armv7-linux-androideabi aarch64-apple-ios; do
    if [[ $target != "$host" ]] && is_installed "$target"; then targets+=("$target"); fi
  done
fi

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
for target in "${targets[@]}"; do
  # A Linux target may end with the oldest glibc to run on, such as .2.17.
  triple=${target%%.*}
  shared=ON
  if [[ $static ]]; then
    shared=OFF cargo=cargo ignored='' target=$triple
  elif ! find_linker "$target"; then
    shared=OFF
    echo "without $lacking, only the static library is packed for $target" >&2
  fi
  # The host's build shares its files with a plain `cargo build --release`.
  cross=${target#"$host"}

  if wants c || wants unity; then
    name=nard-$version-$triple
    building "$root/scripts/install.sh" "$work/$name" -DNARD_STRIP=ON -DNARD_SHARED=$shared \
      -DNARD_CARGO="$(command -v "$cargo")" -DNARD_RUST_TARGET="${cross:+$target}" >/dev/null
    case $triple in
      *-ios) library=lib/libnard.a extension=tar.gz ;;
      *-darwin) library=lib/libnard.dylib extension=tar.gz ;;
      *-windows-*) library=bin/nard.dll extension=zip ;;
      *) library=lib/libnard.so extension=tar.gz ;;
    esac
    if [[ $triple == *-msvc && $shared == ON ]]; then require_own_runtime "$work/$name/$library"; fi
    notices ffi "$work/$name/share/licenses/nard"
    if wants c; then archive "$name.$extension" "$name"; fi
    if [[ $shared == ON || $triple == *-ios ]]; then unity_libraries+=("$triple=$work/$name/$library"); fi
  fi
  if wants godot && [[ $shared == ON ]]; then
    built=$(building CARGO_BUILD="$cargo build" "$root/engines/godot/build.sh" --addon "$work/addons/nard" ${cross:+--target "$target"})
    if [[ $triple == *-msvc ]]; then require_own_runtime "${built#built }"; fi
  fi
done

if wants unity; then
  ((${#unity_libraries[@]})) || fail "no library was built that Unity can load"
  unity_package assemble "$work/package" "${unity_libraries[@]}" >/dev/null
  archive "nard-unity-$version.tgz" package
fi
if wants godot; then
  [[ -d $work/addons/nard/bin ]] || fail "no library was built that Godot can load"
  archive "nard-godot-$version.zip" addons
fi
