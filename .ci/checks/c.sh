#!/usr/bin/env bash
# The C and C++ tests and examples, against an installed libnard: under ASan and UBSan with gcc and clang, and Valgrind.
source "$(dirname "$0")/../lib.sh"
need_apt g++ clang libclang-rt-dev cmake make valgrind

need_work_folder
scripts/install.sh "$work/prefix" -DNARD_CARGO_PROFILE=dev >/dev/null
export LD_LIBRARY_PATH=$work/prefix/lib
flags=(-g -Wall -Wextra -pedantic -Wconversion -Wshadow -Werror -pthread -I"$work/prefix/include" -L"$LD_LIBRARY_PATH")
c_sources=(ffi/tests/{bad_input,corpus,games}.c ffi/examples/*.c)

# Builds a source with the compiler and flags after it, and runs it, under $runner if that is set.
try() {
  local program output args=()
  program=$(mktemp -p "$work")
  case $1 in
    */corpus.*) args=(corpus/*.tsv) ;;
    */sessions.cpp) args=(corpus/sessions/*.tsv) ;;
    */api.cpp) args=(bot/nets/backgammon.deep) ;;
  esac
  "${@:2}" "${flags[@]}" "$1" -lnard -o "$program"
  output=$(${runner-} "$program" "${args[@]}")
  [[ $1 == */examples/* ]] && output=$(grep -e ' wins' -e ' выиграли' <<<"$output")
  echo "${runner:+valgrind, }$2: $output"
}

sanitized() {
  local source sanitize=('-fsanitize=address,undefined' -fno-sanitize-recover=all)
  for source in "${c_sources[@]}"; do try "$source" "$1" -std=c99 "${sanitize[@]}"; done
  for source in ffi/{tests,examples}/*.cpp; do try "$source" "$2" -std=c++17 "${sanitize[@]}"; done
}

sanitized gcc g++ &
sanitized clang clang++
wait $!
leaks="--leak-check=full --show-leak-kinds=all --errors-for-leak-kinds=all --suppressions=ffi/tests/valgrind.supp"
for source in "${c_sources[@]}"; do
  runner="valgrind -q --fair-sched=yes --error-exitcode=1 $leaks" try "$source" gcc -std=c99
done
python3 ffi/tests/sweep.py "$LD_LIBRARY_PATH/libnard.so"

scripts/install.sh "$work/prefix" -DNARD_CARGO_PROFILE=dev -DNARD_BOT=OFF >/dev/null
try ffi/tests/without_bot.c gcc -std=c99
scripts/abi.sh --exports "$LD_LIBRARY_PATH/libnard.so"
