#!/usr/bin/env bash
# Guards the C interface. The baseline, ffi/abi.txt, has a line for each constant, prototype, struct and field.
#   abi.sh                    fails unless include/nard.h still has every line of the baseline
#   abi.sh --list             the same, then prints the header's lines, which generate.sh makes the new baseline
#   abi.sh --exports LIBRARY  fails unless the shared library exports exactly what the header declares
set -euo pipefail
export LC_ALL=C
root=$(dirname "$0")/..
header=$root/include/nard.h
baseline=${ABI_BASELINE:-$root/ffi/abi.txt}
[[ ${1---list} =~ ^--(list|exports)$ ]] || { echo "unknown option $1; scripts/generate.sh extends the baseline" >&2 && exit 2; }

prototypes() {
  local listing
  listing=$(mktemp)
  gcc -fsyntax-only -aux-info "$listing" -x c "$header"
  sed -n 's|^/\*.*nard\.h:.*\*/ extern |function |p' "$listing"
  rm "$listing"
}

# A reserved field may be put to use, and a struct that begins with its size may grow, so those are left out.
layouts() {
  clang --target=x86_64-linux-gnu -ffreestanding -fsyntax-only -Xclang -fdump-record-layouts-complete -x c "$header" |
    awk -F ' [|] ' '
      $2 ~ /^struct / { name = $2; grows = 0 }
      name !~ /^struct nard_/ { next }
      $2 ~ /^  [^ ]/ && $2 !~ / reserved$/ { print name " at " ($1 + 0) ": " substr($2, 3) }
      $2 == "  uint32_t size" { grows = 1 }
      $2 ~ /^\[sizeof/ && !grows { print name " " $2 }'
}

if [[ ${1-} == --exports ]]; then
  declared=$(prototypes | sed -E 's/.*[ *](nard_\w+) \(.*/\1/' | sort)
  diff <(echo "$declared") <(nm -D --defined-only --format=just-symbols "$2" | sort)
  exit
fi

now=$({ gcc -dM -E -x c "$header" | grep '^#define NARD_\w* .' && grep '^typedef .*;' "$header" && prototypes && layouts; } | sort)
lost=$(comm -23 "$baseline" - <<<"$now")
if [[ $lost ]]; then
  printf 'include/nard.h changes or drops these, so built programs would break:\n%s\n' "$lost" >&2
  exit 1
fi
if [[ ${1-} == --list ]]; then echo "$now"; fi
