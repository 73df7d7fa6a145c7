"""Measures strength in cubeless points a game, on mirrored dice with the luck removed.

python bench/bot/strength.py gnu       against GNU Backgammon (pip install gnubg-nn)
python bench/bot/strength.py sage      advanced against bgsage (pip install bgsage)
python bench/bot/strength.py ladder    each level against the one below, and the heuristic
"""

import argparse
import itertools
import math
import time
from collections.abc import Callable

import heuristic
import nard

Player = nard.Bot | Callable[[nard.Position, tuple[int, int]], nard.Play]
GNU_PLIES = {"advanced": 0, "expert": 0, "master": 2}


def measure(title: str, rules: str, first: Player, second: Player, limits: argparse.Namespace) -> None:
    """Plays until the interval is narrow enough, or the time is up."""
    arena, tally = nard.Arena(rules, seed=1, remove_luck=True), nard.Tally()
    # An ordinary win in Nard is about sixteen points.
    width = limits.width * (16 if nard.Rules(rules).scoring == "quadrants" else 1)
    end = time.process_time() + limits.seconds
    while tally.pairs < 20 or (tally.interval > width and time.process_time() < end):
        tally += arena.play(first, second, range(tally.pairs, tally.pairs + 5))
    print(f"{rules}: {title}: {tally}", flush=True)


def against_gnu(args: argparse.Namespace) -> None:
    import gnu

    for level, plies in GNU_PLIES.items():
        if level in args.levels:
            measure(
                f"{level} against GNU {plies}-ply", "backgammon", nard.Bot(level), gnu.player(plies), args
            )


def against_sage(args: argparse.Namespace) -> None:
    import sage

    measure("advanced against bgsage", "backgammon", nard.Bot("advanced"), sage.player(), args)


def ladder(args: argparse.Namespace) -> None:
    for rules in args.games:
        for weaker, level in itertools.pairwise(nard.Level):
            if level in args.levels:
                measure(f"{level} against {weaker}", rules, nard.Bot(level, 1), nard.Bot(weaker, 2), args)
        if "intermediate" in args.levels:
            measure("intermediate against heuristic", rules, nard.Bot("intermediate"), heuristic.choose, args)
            measure("heuristic against random", rules, heuristic.choose, nard.Bot("random"), args)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    measures = {"gnu": against_gnu, "sage": against_sage, "ladder": ladder}
    parser.add_argument("what", choices=measures)
    parser.add_argument(
        "--levels", nargs="+", choices=list(map(str, nard.Level)), default=list(nard.Level)[:-1]
    )
    parser.add_argument("--games", nargs="+", choices=nard.PRESETS, default=nard.PRESETS)
    parser.add_argument("--width", type=float, default=0.02, help="the interval to reach, on each side")
    parser.add_argument("--seconds", type=float, default=math.inf, help="the most CPU time for each figure")
    arguments = parser.parse_args()
    measures[arguments.what](arguments)
