#!/usr/bin/env bash
# The slow Python tests, among them 100,000 turns against gnubg-nn, and the limits under a memory cap.
source "$(dirname "$0")/../lib.sh"
scripts/install-python.sh test,oracle
need_pip
pytest --quiet -m slow
python bench/python/legal_plays.py --rounds 1
python bench/python/limits.py
