"""The time and the memory of `nard analyse` over a collection, and over one of ten times the size.

Usage: python bench/python/collection.py [--level LEVEL] [--matches COUNT] [--length POINTS]
"""

import argparse
import os
import subprocess
import sys
import tempfile
from datetime import date, timedelta
from pathlib import Path

import nard


def write_match(folder: Path, number: int, length: int) -> None:
    """A match between Ani and one of twenty opponents, on a day of its own."""
    match, bot = nard.Match("backgammon", length, seed=number), nard.Bot("intermediate", number)
    while match.winner is None:
        game = match.next_game()
        while game.outcome is None:
            bot.act(game)
        match.record(game)
    text = nard.Record(match, white="Ani", black=f"Rival {number % 20}").to_mat()
    day = date(2022, 1, 1) + timedelta(number)
    (folder / f"{number}.mat").write_text(f'; [EventDate "{day}"]\n{text}', encoding="utf-8")


def measure(*arguments: object) -> tuple[float, float]:
    """The processor's seconds, and the most megabytes in memory."""
    command = [sys.executable, "-m", "nard", "analyse", *map(str, arguments)]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, command
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--level", default="advanced")
    parser.add_argument("--matches", type=int, default=100, help="in the smaller collection")
    parser.add_argument("--length", type=int, default=3, help="of each match, in points")
    args = parser.parse_args()
    results: dict[str, list[tuple[float, float]]] = {}
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "matches")
        folder.mkdir()
        for first, count in [(0, args.matches), (args.matches, 10 * args.matches)]:
            for number in range(first, count):
                write_match(folder, number, args.length)
            common = (folder, "--level", args.level, "--cache", Path(scratch, f"cache-{count}"))
            runs = {
                "first run": (),
                "second run": (),
                "second run, --html": ("--html", Path(scratch, "page.html")),
            }
            for name, options in runs.items():
                results.setdefault(name, []).append(measure(*common, *options))
    print(f"{'':20}{args.matches:>10} matches{10 * args.matches:>12} matches{'growth':>17}")
    for name, ((time, memory), (more_time, more_memory)) in results.items():
        growth = f"{more_time / time:7.1f}x {more_memory / memory:7.1f}x"
        print(f"{name:20}{time:8.1f} s {memory:4.0f} MB{more_time:10.1f} s {more_memory:4.0f} MB {growth}")


if __name__ == "__main__":
    main()
