#!/usr/bin/env bash
# Formatting and lints of the Godot addon's Rust and GDScript.
source "$(dirname "$0")/../lib.sh"
need_pip 'gdtoolkit~=4.5'
cd engines/godot
gdformat --check addons demo tests
gdlint addons demo tests
python tests/check_sources.py
cargo fmt --check
cargo clippy -- -D warnings
