# Sourced by the web's scripts: moves to web/, and sees to Node's packages and to a Rust that builds WebAssembly.
source "$(dirname "${BASH_SOURCE[0]}")/../.ci/lib.sh"
cd web
PATH=$PWD/node_modules/.bin:$PATH:$HOME/.cargo/bin
command -v npm >/dev/null || { echo "The web package needs Node 20.19 or later, with npm." >&2 && exit 1; }
[[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --silent --no-audit --no-fund

WASM=wasm32-unknown-unknown
if [[ ! -d $(rustc --print target-libdir --target $WASM 2>/dev/null) ]]; then
  if command -v micromamba >/dev/null; then
    need_conda rust-wasm rust=1.93.1 rust-std-$WASM=1.93.1
    export PATH=$TOOLS/rust-wasm/bin:$PATH CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER=cc
  else
    rustup target add $WASM
  fi
fi
# The nets are files beside the module, fetched when first needed.
export NARD_NETS=none CARGO_TARGET_DIR=$ROOT/target/web
export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="-Ctarget-feature=+simd128 --remap-path-prefix=$HOME=~ --remap-path-prefix=$ROOT=nard"
