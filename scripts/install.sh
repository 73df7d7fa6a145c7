#!/usr/bin/env bash
# Builds libnard and installs it with its headers, its pkg-config file and its CMake package.
set -euo pipefail
if [[ $# == 0 || $1 == -* ]]; then
  echo "usage: $0 PREFIX [CMAKE OPTION...]    such as: $0 ~/.local -DNARD_BOT=OFF" >&2
  exit 2
fi
root=$(cd "$(dirname "$0")/.." && pwd)
build=$(mktemp -d)
trap 'rm -rf "$build"' EXIT

cmake -S "$root" -B "$build" --log-level=WARNING -DNARD_CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$root/target}" "${@:2}"
cmake --build "$build"
mkdir -p "$1"
cmake --install "$build" --prefix "$(cd "$1" && pwd)"
