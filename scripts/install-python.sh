#!/usr/bin/env bash
# Builds the Python package into the checkout's .venv, unless it is up to date there.
# Usage: scripts/install-python.sh [EXTRAS], where EXTRAS is a list such as test,oracle.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
extras=${1:+[$1]}
stamp=.venv/nard-installed$extras

fail() {
  echo "$1" >&2
  exit 1
}

is_current() {
  [[ -f $stamp && $(<"$stamp") == "$PWD" && -x .venv/bin/nard ]] || return 1
  compgen -G 'python/nard/_native*.so' >/dev/null || return 1
  [[ -z $(find Cargo.toml pyproject.toml core bot rl python/Cargo.toml python/src \
    -type f -newer "$stamp" -print -quit 2>/dev/null) ]]
}

is_current && exit 0

PATH=$PATH:$HOME/.cargo/bin
command -v cargo >/dev/null || fail "nard needs Rust 1.93 or later, and cargo was not found. rustup installs it."
python=${PYTHON:-python3}
"$python" -c 'import sys; sys.exit(sys.version_info < (3, 10))' 2>/dev/null ||
  fail "nard needs Python 3.10 or later as $python. Set PYTHON to name another interpreter."

# A virtual environment stops working when its folder is moved, or its interpreter removed.
if ! .venv/bin/pip --version >/dev/null 2>&1 || ! grep -qF "$PWD/.venv" .venv/bin/activate; then
  "$python" -m venv --clear .venv >&2 ||
    fail "Python could not make a virtual environment. On Debian and Ubuntu, install python3-venv."
fi

echo "Building nard into .venv. The first time, this takes a few minutes." >&2
# Dated before the build, so that an edit made meanwhile is built next time.
echo "$PWD" >"$stamp.new"
.venv/bin/python -m pip install --quiet --disable-pip-version-check --editable ".$extras" >&2 </dev/null
cp -p "$stamp.new" .venv/nard-installed
mv "$stamp.new" "$stamp"
