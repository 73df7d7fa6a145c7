#!/usr/bin/env bash
# The Python package's types, and its stubs against the compiled module. ./test runs its tests.
source "$(dirname "$0")/../lib.sh"
scripts/install-python.sh test
need_pip mypy tree-sitter tree-sitter-rust
mypy
python -m mypy.stubtest nard._native
