#!/usr/bin/env bash
# The C and C++ sources are formatted, nard.hpp wraps all of nard.h, and the manual shows the examples that run.
source "$(dirname "$0")/../lib.sh"
need_apt clang-format-14

clang-format-14 --dry-run --Werror include/nard.hpp include/nard/*.hpp ffi/{tests,examples}/*.c bench/c/*.c ffi/tests/*.{h,cpp} ffi/examples/*.cpp .ci/wine/*.c

wrapped='nard_\w+(?=\()|(?<=#define )NARD_(SIDE|PRESET|CONTACT|PHASE|ENDING|REASON|ACTION|EVENT|NOTICE|RECIPIENT|LEVEL|DICE(?!_RULE))_\w+'
# C++ checks the ABI version itself, and has std::optional.
unwrapped=$(grep -oP "$wrapped" include/nard.h | grep -vxe nard_abi_version -e NARD_ACTION_NONE |
  grep -vxFf <(grep -ohiP 'nard_\w+' include/nard/*.hpp) || true)
[[ -z $unwrapped ]] || { echo "nard.hpp lacks: $unwrapped" >&2 && exit 1; }

# Compares the page's blocks in a language with the files named after it.
shows() { sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/{//!p}" docs/c.md | diff -u - <(cat "${@:2}"); }
shows c ffi/examples/*.c
shows cpp ffi/examples/*.cpp
shows cmake ffi/examples/CMakeLists.txt
