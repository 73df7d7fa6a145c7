#!/usr/bin/env bash
# 1,750 simulated matches at online tables, with messages lost and parties restarted. ./test plays the first 250.
source "$(dirname "$0")/../lib.sh"
NARD_EFFORT=7 cargo test --workspace --exclude nard-python --features nard-bot/train --quiet --test table simulation::
