# Sourced by the scripts that run Godot, which they find by the GODOT variable or on the PATH.
set -euo pipefail
GODOT=${GODOT:-godot}
TESTS=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
export TESTS
SCRATCH=$(mktemp -d)
trap 'rm -rf "$SCRATCH"' EXIT
# Keeps Godot's settings and saves out of the home folder.
export XDG_DATA_HOME=$SCRATCH/data XDG_CONFIG_HOME=$SCRATCH/config XDG_CACHE_HOME=$SCRATCH/cache
export GODOT_SILENCE_ROOT_WARNING=1

# Opens a project in the editor once, as a user does. Any error or warning fails.
import_project() {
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
  if timeout 1200 "$GODOT" --headless --path "$project" --script "$script" "$@" 2>"$SCRATCH/errors" |
    tee "$SCRATCH/log" && grep -qx PASSED "$SCRATCH/log" && ! grep -E 'leaked|panic' "$SCRATCH/errors"; then
    return 0
  fi
  tail -n 40 "$SCRATCH/errors"
  return 1
}

# As run_script, on a virtual screen. Needs Debian's xvfb, xauth and libgl1-mesa-dri.
run_on_screen() {
  local project=$1 script=$2
  shift 2
  if timeout 600 xvfb-run -a -s "-screen 0 1280x1280x24" "$GODOT" --rendering-driver opengl3 --audio-driver Dummy \
    --path "$project" --script "$script" "$@" >"$SCRATCH/log" 2>&1 &&
    grep -x PASSED "$SCRATCH/log" && ! grep -E 'SCRIPT ERROR|panic' "$SCRATCH/log"; then
    return 0
  fi
  tail -n 40 "$SCRATCH/log"
  return 1
}

# Makes $PROJECT, outside the checkout, from nothing but a copy of an addon and of one script.
make_project() {
  PROJECT=$SCRATCH/project
  mkdir -p "$PROJECT/addons"
  cp -R "$1" "$PROJECT/addons/nard"
  cp "$2" "$PROJECT"
  echo config_version=5 >"$PROJECT/project.godot"
  import_project "$PROJECT"
}
