#!/usr/bin/env bash
# Builds the npm package into web/dist and the site into web/site/dist, and installs what that needs.
source "$(dirname "$0")/tools.sh"

echo "Compiling to WebAssembly. The first time, this takes several minutes." >&2
cargo build --quiet --locked --release --target $WASM --workspace --exclude nard-web-glue
rm -rf dist src/wasm
for module in rules records table bot; do
  cargo run --quiet --locked -p nard-web-glue -- "$CARGO_TARGET_DIR/$WASM/release/nard_web_$module.wasm" src/wasm $module
done
node scripts/gather.js
tsc
mkdir -p dist/wasm
cp -R src/wasm/{*.js,*.wasm,*.net,*.ftl} dist/wasm
cp ../LICENSE-{MIT,APACHE} dist
python3 ../scripts/notices.py Cargo.toml dist/LICENSE-THIRD-PARTY
vite build site --logLevel warn
