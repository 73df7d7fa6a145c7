#!/usr/bin/env bash
# The crates keep the release's API, and its manual's examples run on them.
source "$(dirname "$0")/lib.sh"
version=0.51.0
checker=$TOOLS/semver-checks/bin/cargo-semver-checks
# It would optimise its 400 dependencies, which takes far longer than the check itself.
[[ $("$checker" --version 2>/dev/null) == "cargo-semver-checks $version" ]] ||
  CARGO_PROFILE_DEV_DEBUG=0 cargo install -q cargo-semver-checks --version $version --locked --debug \
    --config 'profile.dev.package."*".opt-level=0' --root "$TOOLS/semver-checks"

# Before 1.0, a new minor version would be allowed to break anything; we allow only what adds.
"$checker" semver-checks --baseline-root "$old" --release-type minor --all-features -p nard -p nard-bot -p nard-rl

# That does not compare types, which compiling a program does.
built=${CARGO_TARGET_DIR:-$ROOT/target}/debug
cargo build -q -p nard -p nard-bot
cd "$old"
rustdoc --test docs/rust.md --edition 2024 -L "$built/deps" --extern nard="$built/libnard.rlib" \
  --extern nard_bot="$built/libnard_bot.rlib"
