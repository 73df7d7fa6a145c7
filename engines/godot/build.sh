#!/usr/bin/env bash
# Builds the addon's library, and copies it to where nard.gdextension looks for it.
set -euo pipefail
usage="usage: build.sh [--debug] [--target TRIPLE] [--addon FOLDER]"
here=$(cd "$(dirname "$0")" && pwd)
addon=$here/addons/nard
built=${CARGO_TARGET_DIR:-$here/target}
profile=release
triple=
while (($#)); do
  case $1 in
    --debug) profile=dev ;;
    --target) triple=${2:?$usage} && shift ;;
    --addon) addon=${2:?$usage} && shift ;;
    *) echo "$usage" >&2 && exit 2 ;;
  esac
  shift
done

target=${triple:-$(rustc --print host-tuple)}
case $target in
  *-android*) platform=android file=libnard_godot.so ;;
  *-linux-*) platform=linux file=libnard_godot.so ;;
  *-windows-*) platform=windows file=nard_godot.dll ;;
  *-apple-darwin) platform=macos file=libnard_godot.dylib ;;
  *-apple-ios) platform=ios file=libnard_godot.dylib ;;
  *) platform=unknown file= ;;
esac
arch=${target%%-*}
arch=${arch/aarch64/arm64}
folder=bin/$platform-${arch/armv7/arm32}
# An export puts every library in one folder, so a Mac's two processors must share one file.
[[ $platform != macos ]] || folder=bin/macos
grep -q "\"$folder/$file\"" "$here/addons/nard/nard.gdextension" || {
  echo "nard.gdextension lists no library for $target" >&2
  exit 2
}

# Cargo would find our settings only if it were run inside the checkout.
${CARGO_BUILD:-cargo build} --config "$here/../../.cargo/config.toml" --manifest-path "$here/Cargo.toml" \
  --profile "$profile" ${triple:+--target "$triple"}
# Keeps the editor from scanning the build.
touch "$built/.gdignore"
mkdir -p "$addon/$folder"
# cargo-zigbuild takes a glibc version after the triple, and leaves it out of the folder's name.
library=$built/${triple%%.*}/${profile/dev/debug}/$file
if [[ $platform == macos ]]; then
  python3 "$here/../../scripts/universal.py" "$addon/$folder/$file" "$library" >/dev/null
else
  # An editor that has the old file loaded would crash if it were overwritten in place.
  rm -f "$addon/$folder/$file"
  cp "$library" "$addon/$folder/"
fi
echo "built $addon/$folder/$file"
