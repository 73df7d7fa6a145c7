#!/usr/bin/env bash
# A Ray cluster of two nodes on loopback, with a worker and a node killed, and a short run of the training example.
source "$(dirname "$0")/../lib.sh"
scripts/install-python.sh test,ray
need_pip matplotlib psutil
pytest --quiet -m slow python/tests/rl/test_{ray,example}.py
