#!/usr/bin/env bash
# Times nard.VecEnv beside pgx and OpenSpiel, which get a virtual environment of their own. Linux only.
set -euo pipefail
cd "$(dirname "$0")/../.."
venv=${NARD_TOOLS:-.tools}/rl-bench
[[ -x $venv/bin/pip ]] || python3 -m venv "$venv"
"$venv/bin/pip" install -q --disable-pip-version-check pgx==2.6.0 open-spiel==2.0.2 ".[gymnasium]"
exec "$venv/bin/python" bench/rl/measure.py "$@"
