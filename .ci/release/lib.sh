# Sourced by each language's check. It unpacks the last release as $old, in a new folder $work.
source "$(dirname "${BASH_SOURCE[0]}")/../lib.sh"
need_work_folder

# Unpacks the commit named first into the folder named second.
unpack() {
  git cat-file -e "$1^{commit}" 2>/dev/null ||
    { echo "This check needs the released commit $1, which this clone lacks: run git fetch --unshallow" >&2 && exit 1; }
  mkdir "$2"
  git archive "$1" | tar -x -C "$2"
}

old=$work/released
unpack 4a875fd "$old"

# The changelog's steps to upgrade, where they touch an example. Nothing else in the manual may need a change.
sed -i 's/\.to_mat()$/&.value/' "$old/docs/godot.md"
