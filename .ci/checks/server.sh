#!/usr/bin/env bash
# The table server on a real PostgreSQL, as two processes, and behind nginx. ./test runs its tests on SQLite.
source "$(dirname "$0")/../lib.sh"
need_apt postgresql nginx-light
scripts/install-python.sh test
.venv/bin/python -m pytest --quiet python/tests/server -m 'services and not drill'
