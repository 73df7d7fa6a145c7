#!/usr/bin/env bash
# Builds the npm package into web/dist and the site into web/site/dist, and installs what that needs.
# With --quick the WebAssembly is larger and slower, but a change to it builds in seconds.
source "$(dirname "$0")/tools.sh"
profile=release
[[ ${1-} == --quick ]] && profile=quick

echo "Compiling to WebAssembly. The first time, this takes several minutes." >&2
cargo build --quiet --locked --profile $profile --target $WASM --workspace --exclude nard-web-glue
rm -rf dist src/wasm
for module in rules records table types; do
  built=$CARGO_TARGET_DIR/$WASM/$profile/nard_web_$module.wasm
  glue=$CARGO_TARGET_DIR/glue/$profile
  [[ $glue/${module}_bg.wasm -nt $built ]] || cargo run --quiet --locked -p nard-web-glue -- "$built" "$glue" $module
done
node scripts/gather.js "$glue"
tsc
cp src/wasm/*.js dist/wasm
esbuild src/bot/worker.ts --bundle --minify --target=es2022 --log-level=warning --outfile=dist/assets/worker.js
cp ../LICENSE-{MIT,APACHE} dist
[[ $profile == quick ]] || python3 ../scripts/notices.py Cargo.toml dist/LICENSE-THIRD-PARTY
vite build site --logLevel warn
