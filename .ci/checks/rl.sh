#!/usr/bin/env bash
# The Gymnasium and PettingZoo environments, with their examples in the docs. ./test covers VecEnv.
source "$(dirname "$0")/../lib.sh"
scripts/install-python.sh test,gymnasium,pettingzoo
need_pip mypy matplotlib
mypy python/nard/rl/{gymnasium,pettingzoo}.py python/examples/*.py bench/rl/*.py
pytest --quiet python/tests/rl/test_environments.py
pytest --quiet -m needs 'python/tests/test_docs.py::test_page[rl-needs]'
