#!/usr/bin/env bash
# Builds the Python package into the checkout's .venv, unless it is up to date there.
# Usage: scripts/install-python.sh [EXTRAS], where EXTRAS is a list such as test,oracle.
# NARD_PROFILE trades the time to build against the speed of the result:
#   play      builds soonest, and is fast enough for a game. Either of the others will do in its place.
#   dev       the default, which shares its build with the Rust tests.
#   release   as fast as an installed package. Use it for benchmarks, training and analysis.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
profile=${NARD_PROFILE:-dev}
stamp=.venv/nard-installed
export PATH=$PATH:$HOME/.cargo/bin PIP_DISABLE_PIP_VERSION_CHECK=1 PIP_QUIET=1 PIP_COMPILE=0

fail() {
  echo "$1" >&2
  exit 1
}

is_current() {
  [[ -f $stamp && $(<"$stamp") == ${profile/play/*}" $PWD" && -x .venv/bin/nard ]] || return 1
  compgen -G 'python/nard/_native*.so' >/dev/null || return 1
  [[ -z $(find Cargo.{toml,lock} pyproject.toml core bot rl python/Cargo.toml python/src \
    -type f -newer "$stamp" -print -quit 2>/dev/null) ]]
}

build() {
  command -v cargo >/dev/null || fail "nard needs Rust 1.93 or later, and cargo was not found. rustup installs it."
  local python=${PYTHON:-python3}
  "$python" -c 'import sys; sys.exit(sys.version_info < (3, 10))' 2>/dev/null ||
    fail "nard needs Python 3.10 or later as $python. Set PYTHON to name another interpreter."

  echo "Building nard into .venv. The first time, this takes a minute or two."
  # A virtual environment stops working when its folder is moved, or its interpreter removed.
  if ! .venv/bin/pip --version >/dev/null 2>&1 || ! grep -qF "$PWD/.venv" .venv/bin/activate; then
    "$python" -m venv --clear .venv ||
      fail "Python could not make a virtual environment. On Debian and Ubuntu, install python3-venv."
  fi
  # Dated before the build, so that an edit made meanwhile is built next time.
  echo "$profile $PWD" >"$stamp.new"
  .venv/bin/pip install 'maturin>=1.9.4,<2'
  local options=(--profile "$profile")
  [[ $profile != play ]] ||
    options=(--config=profile.dev.package.{{nard,nard-rl,matrixmultiply,sha2}.opt-level=0,nard-bot.opt-level=1})
  # Unlike pip, maturin shows Cargo's progress.
  env -u CONDA_PREFIX VIRTUAL_ENV=$PWD/.venv .venv/bin/maturin develop "${options[@]}"
  mv "$stamp.new" "$stamp"
}

is_current || build >&2 </dev/null
if [[ ${1-} && ! $stamp-$1 -nt $stamp ]]; then
  # With the version given, pip takes the package that was just built, and fetches only the extras.
  .venv/bin/pip install "nard[$1]==$(.venv/bin/python -c 'import nard; print(nard.__version__)')" >&2 </dev/null
  touch "$stamp-$1"
fi
