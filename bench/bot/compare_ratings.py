"""Sets each player's performance rating by `nard analyse` beside GNU Backgammon's at 2-ply.

Both are 500 times the mean loss, over each program's own count of decisions. A file with a fault is left out,
since the two programs stop reading it at different moves. The cache is that of compare_blunders.py.
"""

import argparse
import re
import statistics
from pathlib import Path

import nard
from compare_blunders import gnubg_report
from nard.analysis import Performance

COUNTS = r"(?:Unforced moves|Close or actual cube decisions) +(\d+) +(\d+)"
LOSSES = r"Error total EMG \S+ +([-+\d.]+) \(.*?\) +([-+\d.]+)"
# With fewer decisions, one disagreement swamps a rating.
LEAST_DECISIONS = 50

# The plays and the cube.
Parts = tuple[Performance, Performance]


def gnubg_parts(report: str) -> list[Parts]:
    """Each player's figures in the statistics that end the report."""
    totals = report[report.rindex("Chequerplay statistics") :]
    counts, losses = re.findall(COUNTS, totals), re.findall(LOSSES, totals)

    def part(kind: int, player: int) -> Performance:
        return Performance(int(counts[kind][player]), abs(float(losses[kind][player])))

    return [(part(0, player), part(1, player)) for player in (0, 1)]


def row(label: str, ours: Parts, theirs: Parts) -> str:
    pairs = [(ours[0] + ours[1], theirs[0] + theirs[1]), *zip(ours, theirs, strict=True)]
    return f"{label:34}" + "".join(
        f"{a.rating:8.1f}{b.rating:6.1f} ({a.decisions:4} {b.decisions:4})" for a, b in pairs
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path, help="backgammon matches")
    parser.add_argument("--cache", type=Path, required=True, help="a folder for GNU Backgammon's analyses")
    parser.add_argument("--level", default="master", help="our judge (default: %(default)s)")
    args = parser.parse_args()
    args.cache.mkdir(parents=True, exist_ok=True)

    print(f"{'ours, theirs (decisions)':34}{'in all':>26}{'plays':>26}{'cube':>26}")
    players: list[tuple[Parts, Parts]] = []
    for path in args.files:
        record = nard.read_mat(path)
        if not all(it.is_whole and it.game.history_length > 1 for it in record.games):
            continue
        analysis = nard.analyse(record, args.level)
        for side, theirs in zip(nard.Side, gnubg_parts(gnubg_report(path, args.cache)), strict=True):
            summary = analysis.summary(side)
            players.append(((summary.plays, summary.cube), theirs))
            print(row(f"{path.name} {side}", *players[-1]), flush=True)

    def total(judge: int) -> Parts:
        plays, cube = (sum((it[judge][kind] for it in players), Performance()) for kind in (0, 1))
        return plays, cube

    print(row("all", total(0), total(1)))
    long = [it for it in players if it[0][0].decisions >= LEAST_DECISIONS]
    if len(long) > 2:
        own, other = ([(it[judge][0] + it[judge][1]).rating for it in long] for judge in (0, 1))
        gap = statistics.mean(abs(a - b) for a, b in zip(own, other, strict=True))
        print(f"For the {len(long)} players with {LEAST_DECISIONS} plays or more, the mean gap is {gap:.1f},")
        print(f"and their correlation is {statistics.correlation(own, other):.2f}.")


if __name__ == "__main__":
    main()
