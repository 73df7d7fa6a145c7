#!/usr/bin/env bash
# The deep trainer on the processor, with tiny nets: it learns, resumes, and writes a net that the library reads.
source "$(dirname "$0")/../lib.sh"
need_work_folder
need_conda torch python=3.12 pytorch-cpu safetensors mypy
cargo build --quiet -p nard-bot --features train --example deep_games
(cd bot/trainer && "$TOOLS/torch/bin/mypy" --strict --no-warn-unused-configs --allow-untyped-calls ./*.py)

train() {
  "$TOOLS/torch/bin/python" bot/trainer/train.py backgammon "$work/deep.net" --games 16 --teacher 64 32 2 --student 64 32 2 \
    --library target/debug/examples/libdeep_games.so --seconds "$@" | tee "$work/log"
}
train 20 10 20
train 0 5 20
# The file is within a thousandth of its floats, and a tenth of a point of the teacher. An untrained net is five times as far.
awk '/its floats/ && $3 < 1 || /the teacher/ && $3 < 100 { passed++ } END { exit passed != 2 }' "$work/log"
