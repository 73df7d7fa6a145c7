#!/usr/bin/env bash
# The choices of pack.sh and CMake for macOS, Windows and the rest, with a stand-in for Rust.
source "$(dirname "$0")/../lib.sh"
need_apt clang llvm-14 cmake make python3
need_pip pytest
pytest --quiet .ci/packing
