#!/usr/bin/env bash
# A Ray cluster of two nodes on loopback, with a worker and a node killed, and a short run of the training example.
source "$(dirname "$0")/../lib.sh"
scripts/install-python.sh test,ray
need_apt iproute2
need_pip matplotlib
pytest --quiet -m slow python/tests/rl/test_example.py

# Where the system allows it, the cluster gets a network of its own, with nothing but loopback.
sealed=(unshare --map-root-user --net bash -c 'PATH=$PATH:/usr/sbin ip link set lo up && exec "$@"' -)
"${sealed[@]}" true || sealed=()
"${sealed[@]}" timeout 600 pytest --quiet -m slow python/tests/rl/test_ray.py
