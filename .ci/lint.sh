#!/usr/bin/env bash
# Formatting and lints of the Rust workspace, the Python code and the shell scripts.
source "$(dirname "$0")/lib.sh"
need_apt shellcheck g++
need_pip 'ruff~=0.14.0'
cargo fmt --all --check
cargo clippy --quiet --workspace --all-targets -- -D warnings
cargo fmt --manifest-path fuzz/Cargo.toml --check
cargo clippy --quiet --manifest-path fuzz/Cargo.toml --target-dir target -- -D warnings
RUSTDOCFLAGS='-D warnings' cargo doc --quiet --no-deps -p nard -p nard-bot -p nard-rl
ruff check --quiet
ruff format --quiet --check
# It cannot follow a script into lib.sh, which stops at a failed cd and sets variables.
git ls-files -z '*.sh' play test .ci/run .ci/full | xargs -0 shellcheck --shell=bash --severity=warning --exclude=SC1090,SC2154,SC2164
