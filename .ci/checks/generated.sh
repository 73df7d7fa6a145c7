#!/usr/bin/env bash
# Every generated file is fresh, and nard.h has lost nothing.
source "$(dirname "$0")/../lib.sh"
scripts/generate.sh --check
