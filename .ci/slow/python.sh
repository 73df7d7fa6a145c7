#!/usr/bin/env bash
# The slow Python tests, among them 100,000 turns against gnubg-nn, and the wheel in a fresh environment.
source "$(dirname "$0")/../lib.sh"
scripts/install-python.sh test,oracle
need_pip
pytest --quiet -m slow
python python/benches/legal_plays.py --rounds 1
python python/benches/limits.py

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
pip wheel --quiet --no-deps --wheel-dir "$work" .
python -m venv "$work/venv"
"$work/venv/bin/pip" install --quiet "$work"/nard-*-cp310-abi3-*.whl
cd "$work"
ls venv/lib/*/site-packages/nard/{py.typed,_native.pyi} >/dev/null
venv/bin/nard play --white random --black random --seed 1 | tail -n 1 | grep wins
