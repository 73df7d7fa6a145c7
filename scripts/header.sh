#!/usr/bin/env bash
# Writes include/nard.h from ffi/src. With --check, fails instead if the file is stale.
source "$(dirname "$0")/../.ci/lib.sh"

version=0.29.4
cbindgen=$TOOLS/cbindgen/bin/cbindgen
[[ $("$cbindgen" --version 2>/dev/null) == "cbindgen $version" ]] ||
  cargo install -q cbindgen --version $version --locked --debug --root "$TOOLS/cbindgen"

header=$("$cbindgen" --quiet --config ffi/cbindgen.toml ffi/src/lib.rs)
if [[ ${1-} != --check ]]; then
  echo "$header" >include/nard.h
elif ! diff -u include/nard.h - <<<"$header"; then
  echo "include/nard.h is stale: run scripts/header.sh" >&2
  exit 1
fi
