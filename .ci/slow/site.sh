#!/usr/bin/env bash
# The web site builds with no warning and no undocumented item, and none of its links is broken.
source "$(dirname "$0")/../lib.sh"
need_conda lychee lychee
scripts/site.sh
"$TOOLS/lychee/bin/lychee" --offline --no-progress --root-dir "$ROOT/target/site" 'target/site/**/*.html'
