#!/usr/bin/env bash
# Remakes every generated file: the lists of presets, reasons and the like in each binding, the C header, the C#
# declarations, the list of the C interface and the packages' versions.
# With --check, changes nothing, and fails if one is stale.
source "$(dirname "$0")/../.ci/lib.sh"
mode=${1-}
[[ $* == "" || $* == --check ]] || { echo "usage: $0 [--check]" >&2 && exit 2; }

need_apt gcc clang
need_pip 'tree-sitter~=0.25' 'tree-sitter-rust~=0.24'
version=0.29.4
cbindgen=$TOOLS/cbindgen/bin/cbindgen
[[ $("$cbindgen" --version 2>/dev/null) == "cbindgen $version" ]] ||
  cargo install -q cbindgen --version $version --locked --debug --root "$TOOLS/cbindgen"
need_work_folder

# Makes the file named first hold what the command after it prints.
remake() {
  "${@:2}" >"$work/fresh"
  if cmp -s "$1" "$work/fresh"; then return; fi
  if [[ $mode == --check ]]; then
    diff -u "$1" "$work/fresh" || true
    echo "$1 is stale: run scripts/generate.sh" >&2
    exit 1
  fi
  cp "$work/fresh" "$1"
  echo "remade $1"
}

csharp_declarations() {
  cargo run -q -p nard-csharp -- "$work"
  cat "$work/NativeMethods.g.cs"
}

# Prints the file of an npm or Unity package, with the version that Cargo.toml gives.
with_version() {
  local release
  release=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
  sed -E '/"name": "(org\.nard\.runtime|nard)",/{n;s/"version": "[^"]*"/"version": "'"$release"'"/}' "$1"
}

for package in web/package.json web/package-lock.json engines/unity/package.json; do
  remake $package with_version $package
done
remake ffi/src/codes.rs python3 scripts/enums.py rust
remake include/nard/codes.hpp python3 scripts/enums.py cpp
remake engines/unity/Runtime/Native/Enums.g.cs python3 scripts/enums.py csharp
remake python/nard/_native.pyi python3 scripts/enums.py python
remake include/nard.h "$cbindgen" --quiet --config ffi/cbindgen.toml ffi/src/lib.rs
remake engines/unity/Runtime/Native/NativeMethods.g.cs csharp_declarations
remake ffi/abi.txt scripts/abi.sh --list
