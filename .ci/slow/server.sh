#!/usr/bin/env bash
# The table server through kills, a database restart, a full disk and silent connections.
source "$(dirname "$0")/../lib.sh"
need_apt postgresql nginx-light
scripts/install-python.sh test
.venv/bin/python -m pytest --quiet python/tests/server -m drill
