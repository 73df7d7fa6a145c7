#!/usr/bin/env bash
# Fuzzes each target named, or all of them, starting from the project's own test files.
# Usage: fuzz/run.sh SECONDS [TARGET...]. Needs cargo-fuzz; a finding is left in fuzz/artifacts.
set -euo pipefail
cd "$(dirname "$0")/.."
seconds=${1:?usage: run.sh SECONDS [TARGET...]}
shift
targets=(rules words session position action ids save to_host to_client record xg net checkpoint env c_calls)
(($#)) || set -- "${targets[@]}"

# Writes each line of its input as a seed of the target, with | for a line break.
seed() { awk -v folder="fuzz/corpus/$1" '{ gsub(/\|/, "\n"); file = folder "/seed-" NR; printf "%s", $0 >file; close(file) }'; }

mkdir -p "${targets[@]/#/fuzz/corpus/}"
awk -F '\t' '$1 == "new" || $1 == "setup" { print $2 }' corpus/*.tsv | seed rules
awk -F '\t' '{ print $2 "|" $3 "|" $4 }' core/tests/vectors/named.tsv | seed position
seed action <<'END'
backgammon beavers=on|white opening 31|white play 8/5 6/5|black double|white beaver|black roll 66|black play 24/18(2) 13/7*(2)
long-nardy|white opening 16|black roll 21|black play 24-22-21|white resign 2|black decline|white forfeit
END
seed ids <<'END'
b9sBCIC5bYDQAA:QYnoAGAAGAAE
XGID=-B-CBBB---a---A---ABcbbbd-:1:-1:1:21:3:6:0:7:10
11ccccchhhjjjjj:66666888dddddoo:W1N:36:B:R:3:6:7C:12
long-nardy-sport+head=free/24:14,13:1/24:15/b/dice=53/cube=2/owner=white/score=3-1/length=7
END
cp core/tests/golden/*.json fuzz/corpus/save/
grep -v '^host' core/tests/golden/table-v1.tsv >fuzz/corpus/to_host/exchange
grep -v '"seat":\("black"\|null\)' core/tests/golden/table-v1.tsv | sed -n 's/^host\t//p' >fuzz/corpus/to_client/exchange
grep -v '^host' core/tests/golden/table-v2.tsv >fuzz/corpus/to_host/exchange-2
grep -v '"seat":\("black"\|null\)' core/tests/golden/table-v2.tsv | sed -n 's/^host\t//p' >fuzz/corpus/to_client/exchange-2
printf 'hand\twhite\nhand\tblack\nbot\troll\nbot\tforfeit\ndown\twhite\ngone\tblack\n' >fuzz/corpus/to_host/owner
sed 's/^/row\t/' core/tests/golden/host-log-v2.jsonl >fuzz/corpus/to_host/log
tail -n 2 core/tests/golden/table-v1.tsv | head -n 1 | seed to_host
tail -n 1 core/tests/golden/table-v1.tsv | cut -f 2 | seed to_client
awk -F '\t' '$1 == "new" { file = "fuzz/corpus/session/" FNR } $1 ~ /^(new|send|hear)$/ { print $2 >file }' corpus/sessions/*.tsv
cp core/tests/golden/session-v1.json fuzz/corpus/session/
cp rl/tests/golden/*.json fuzz/corpus/env/
for language in core/words/*; do cat "$language"/*.ftl >"fuzz/corpus/words/${language##*/}"; done
git ls-files -z '*.mat' '*.sgf' '*.xg' 'core/tests/inputs/*.txt' | xargs -0 cp -t fuzz/corpus/record/

for target; do
  # The readers have no unsafe code, so only libnard needs the sanitizer, which is unstable in Rust.
  sanitizer=none
  [[ $target != c_calls ]] || sanitizer=address
  RUSTC_BOOTSTRAP=1 cargo fuzz run --sanitizer $sanitizer --codegen-units 16 --target-dir fuzz/target/$sanitizer \
    "$target" -- -max_total_time="$seconds" -timeout=10 -len_control=20 -print_final_stats=1 -print_funcs=0 -verbosity=0
done
