#!/usr/bin/env bash
# The release's C and C++ programs, built with its own headers, run on today's library, and compile with today's.
source "$(dirname "$0")/lib.sh"
need_apt g++ clang
need_libnard

# Today's ffi/abi.txt could have been edited, so today's header is held to the release's.
ABI_BASELINE=$old/ffi/abi.txt scripts/abi.sh
scripts/abi.sh --exports "$work/lib/libnard.so"

cd "$old"
for source in ffi/tests/{corpus.c,corpus.cpp,games.c} ffi/examples/*.{c,cpp}; do
  compile=(gcc -std=c99)
  [[ $source == *.c ]] || compile=(g++ -std=c++17)
  "${compile[@]}" -pthread -Iinclude "$source" -L"$work/lib" -lnard -o "$work/program"
  "$work/program" corpus/*.tsv | grep -E " wins|^C"
done
# api.cpp counts the presets, so it is not run; but it uses nearly every name of C++.
gcc -std=c99 -fsyntax-only -Werror -I"$ROOT/include" ffi/{tests,examples}/*.c
g++ -std=c++17 -fsyntax-only -I"$ROOT/include" ffi/{tests,examples}/*.cpp

cpp_names() { clang++ -std=c++17 -fsyntax-only -Xclang -ast-list "$1/include/nard.hpp" | grep '^nard::'; }
# Of those, a program cannot name the parameters, the private members that end in _, or what is in `detail`.
keeps_names <(cpp_names . | grep -vE 'detail|_$|[()]|^nard::\w+::[^:]+::') <(cpp_names "$ROOT")
