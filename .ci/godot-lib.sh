# Sourced after lib.sh by the checks that run Godot.

# Exports GODOT: the one that is set, or else the one on the PATH, or else Debian's.
need_godot() {
  GODOT=${GODOT:-$(command -v godot || true)}
  if [[ -z $GODOT ]]; then
    GODOT=$TOOLS/godot/godot
    [[ -x $GODOT ]] || bash "$ROOT/.ci/get-godot.sh" "$TOOLS/godot"
  fi
  export GODOT
}
