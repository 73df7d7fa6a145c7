#!/usr/bin/env bash
# The committed tree, installed outside the checkout in each way that the Python and Rust pages offer, and by CMake from git.
source "$(dirname "$0")/../lib.sh"
need_apt g++ cmake make
need_pip build
need_work_folder
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$ROOT/target}
# In a folder used before, Cargo would check the other crates against its old copy of this version of the core.
cargo package --quiet --allow-dirty --target-dir "$work/package" -p nard -p nard-bot -p nard-rl
git clone --quiet . "$work/nard"
cd "$work"

# Installs into a new environment, and there plays the README's game against a bot.
try_pip() {
  python -m venv --clear venv
  venv/bin/pip install --quiet --disable-pip-version-check "$1"
  ls venv/lib/*/site-packages/nard/{py.typed,_native.pyi,analysis/page.css} >/dev/null
  venv/bin/python -m doctest nard/README.md
  venv/bin/nard play --white beginner --seed 1 | tail -n 1 | grep wins
}

# This builds the wheel from the sdist, as pip does.
python nard/scripts/notices.py nard/python/Cargo.toml nard/LICENSE-THIRD-PARTY
python -m build --outdir dist nard >build.log 2>&1 || { cat build.log && exit 1; }
try_pip dist/nard-*-cp310-abi3-*.whl
grep -q '^encoding_rs ' venv/lib/*/site-packages/nard-*.dist-info/licenses/LICENSE-THIRD-PARTY
try_pip "git+file://$work/nard"

cargo new --quiet game
cd game
cargo add --quiet --git "file://$work/nard" nard nard-bot
sed -n '/^## Against a bot/,/^```$/{/^```rust/,/^```$/{/^```/!p}}' ../nard/docs/rust.md >src/main.rs
cargo run --quiet | grep wins

# The same game, with the packed crates in place of a registry's.
cargo remove --quiet nard nard-bot
printf '%s\n' '[dependencies]' nard{,-bot}' = "*"' '[patch.crates-io]' >>Cargo.toml
for crate in nard nard-bot; do
  mkdir "../$crate-packed"
  tar -xzf ../package/package/$crate-[0-9]*.crate -C "../$crate-packed" --strip-components 1
  echo "$crate.path = '../$crate-packed'" >>Cargo.toml
done
cargo run --quiet | grep wins

cd "$work"
cp -R nard/ffi/examples fetched
fetch="include(FetchContent)\nFetchContent_Declare(nard GIT_REPOSITORY file://$work/nard GIT_TAG $(git -C nard rev-parse HEAD))"
sed -i "s|^find_package.*|$fetch\nFetchContent_MakeAvailable(nard)|" fetched/CMakeLists.txt
cmake -S fetched -B fetched/build -DNARD_CARGO_PROFILE=dev >/dev/null
cmake --build fetched/build -j 2 >/dev/null
fetched/build/against_the_bot | grep ' wins'
