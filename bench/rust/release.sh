#!/usr/bin/env bash
# Times play lists and the bots' moves beside those of an earlier commit. Usage: release.sh [COMMIT], by default the last release.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/earlier"
git -C "$root" archive "${1:-4a875fd}" | tar -x -C "$work/earlier"
# Cargo cannot hold two crates of one name and version.
sed -i.orig -E 's/version = "=?0\.[0-9]+\.[0-9]+"( \})?$/version = "0.0.0"\1/' "$work/earlier/Cargo.toml"
cp "$root/Cargo.lock" "$work"
cat >"$work/Cargo.toml" <<MANIFEST
package = { name = "beside-release", edition = "2024" }
workspace = { exclude = ["earlier"] }
bin = [
  { name = "release", path = "$root/bench/rust/release.rs" },
  { name = "release-moves", path = "$root/bench/rust/release_moves.rs" },
]
features = { default = ["earlier"], earlier = ["dep:earlier", "dep:earlier-bot"] }
profile.release.lto = "thin"

[dependencies]
nard = { path = "$root/core" }
earlier = { package = "nard", path = "earlier/core", optional = true }
nard-bot = { path = "$root/bot" }
earlier-bot = { package = "nard-bot", path = "earlier/bot", optional = true }
rand = { version = "0.10", default-features = false }
rand_chacha = { version = "0.10", default-features = false }
MANIFEST
for program in release release-moves; do
  cargo run --quiet --release --manifest-path "$work/Cargo.toml" --target-dir "$root/target" --bin $program
done
