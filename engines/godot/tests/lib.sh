# Sourced by the scripts that run Godot, which they find by the GODOT variable or on the PATH.
set -euo pipefail
GODOT=${GODOT:-godot}
TESTS=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
SCRATCH=$(mktemp -d)
trap 'rm -rf "$SCRATCH"' EXIT
# Keeps Godot's settings and saves out of the home folder.
export XDG_DATA_HOME=$SCRATCH/data XDG_CONFIG_HOME=$SCRATCH/config XDG_CACHE_HOME=$SCRATCH/cache
export GODOT_SILENCE_ROOT_WARNING=1

# Opens a project in the editor once, as a user does. Any error or warning fails.
import_project() {
  mkdir -p "$1/.godot"
  # An editor that quits in the session in which it discovered an extension aborts.
  echo res://addons/nard/nard.gdextension >"$1/.godot/extension_list.cfg"
  if ! timeout 300 "$GODOT" --headless --path "$1" --import >"$SCRATCH/log" 2>&1 ||
    grep -qE 'ERROR|WARNING' "$SCRATCH/log"; then
    cat "$SCRATCH/log"
    return 1
  fi
}

# Runs a project's script, with any more arguments for Godot.
# Godot can exit with 0 after an error, so the script must also print "PASSED".
run_script() {
  local project=$1 script=$2
  shift 2
  if timeout 600 "$GODOT" --headless --path "$project" --script "$script" "$@" 2>"$SCRATCH/errors" |
    tee "$SCRATCH/log" && grep -qx PASSED "$SCRATCH/log" && ! grep -E 'leaked|panic' "$SCRATCH/errors"; then
    return 0
  fi
  tail -n 40 "$SCRATCH/errors"
  return 1
}
