# Sourced by each language's check. It unpacks the released commit as $old, in a new folder $work.
source "$(dirname "${BASH_SOURCE[0]}")/../lib.sh"
RELEASE=068d1af
if ! git cat-file -e "$RELEASE^{commit}" 2>/dev/null; then
  echo "This check needs the released commit $RELEASE, which this clone lacks: run git fetch --unshallow" >&2
  exit 1
fi
need_work_folder
old=$work/released
mkdir "$old"
git archive $RELEASE | tar -x -C "$old"

# Builds today's libnard, and puts it where programs will find it.
need_libnard() {
  cargo build -q -p nard-ffi
  mkdir "$work/lib"
  cp "${CARGO_TARGET_DIR:-$ROOT/target}/debug/libnard_ffi.so" "$work/lib/libnard.so.1"
  ln -s libnard.so.1 "$work/lib/libnard.so"
  export LD_LIBRARY_PATH=$work/lib
}

# Fails unless the second listing of names keeps all of the first.
keeps_names() { python3 "$ROOT/.ci/release/names.py" "$1" "$2"; }
