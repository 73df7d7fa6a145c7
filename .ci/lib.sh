# Sourced by every check: moves to the root of the checkout and offers the installers.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
ROOT=$PWD
# Downloaded tools, kept between runs.
TOOLS=${NARD_TOOLS:-$ROOT/.tools}
mkdir -p "$TOOLS"

# Runs a command while no other check runs one under the same name, since two checks run at once.
in_turn() { flock "$TOOLS/$1.lock" "${@:2}"; }

# Installs those of the Debian packages named that are missing.
need_apt() {
  local package missing=() sudo=()
  for package; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  ((EUID == 0)) || sudo=(sudo)
  in_turn apt "${sudo[@]}" apt-get -qq update
  in_turn apt "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -y install "${missing[@]}"
}

# Makes the conda-forge environment $TOOLS/NAME from the packages named after it, once.
need_conda() {
  local prefix=$TOOLS/$1
  shift
  [[ -f $prefix/.complete-$(cksum <<<"$*" | cut -d ' ' -f 1) ]] && return 0
  in_turn conda micromamba create -q -y -p "$prefix" -c conda-forge "$@"
  touch "$prefix/.complete-$(cksum <<<"$*" | cut -d ' ' -f 1)"
}

# Puts Node on the PATH, unless the machine has its own.
need_node() { command -v npm >/dev/null || { need_conda node nodejs=20 && PATH=$TOOLS/node/bin:$PATH; }; }

# Changes to the oldest Rust supported, with the standard libraries of other systems.
need_cross_rust() {
  need_conda rust-cross rust{,-src}=1.93.1 rust-std-x86_64-{pc-windows-msvc,apple-darwin}=1.93.1 \
    rust-std-aarch64-{unknown-linux-gnu,apple-darwin,apple-ios,linux-android}=1.93.1
  export PATH=$TOOLS/rust-cross/bin:$PATH CARGO_TARGET_DIR=$ROOT/target/cross
  export CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER=cc
}

# Enters the checkout's virtual environment, and installs the Python packages named into it.
need_pip() {
  [[ -x $ROOT/.venv/bin/pip ]] || python3 -m venv "$ROOT/.venv"
  source "$ROOT/.venv/bin/activate"
  (($# == 0)) || in_turn pip pip install -q --disable-pip-version-check "$@"
}

# Runs every script named, even after one has failed, and fails if any did.
run_checks() {
  local check began failed=()
  for check; do
    echo "== $check"
    began=$SECONDS
    bash "$check" || failed+=("$check")
    echo "== $check took $((SECONDS - began)) s"
  done
  ((${#failed[@]} == 0)) || { echo "Failed: ${failed[*]}" >&2; return 1; }
}

# Runs the checks before `--` beside those after it, which keeps the cores busy during serial steps.
run_side_by_side() {
  local first=() log status=0
  while [[ $1 != -- ]]; do first+=("$1") && shift; done
  log=$(mktemp)
  run_checks "${@:2}" >"$log" 2>&1 &
  run_checks "${first[@]}" || status=1
  wait $! || status=1
  cat "$log" && rm "$log"
  return $status
}

# Prints the scripts of the folder named first, except for those named after it.
other_checks() { printf '%s\n' "$1"/*.sh | grep -vxFf <(printf '%s\n' "${@:2}"); }

# Sets $work to an empty folder outside the checkout, which is removed at the end.
need_work_folder() {
  work=$(mktemp -d)
  trap 'rm -rf "$work"' EXIT
}
