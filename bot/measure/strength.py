"""Measures strength in cubeless points a game, on mirrored dice with the luck removed.

python bot/measure/strength.py gnu [LEVEL...]        against GNU Backgammon (pip install gnubg-nn)
python bot/measure/strength.py ladder [PRESET...]    each level against the one below, and the heuristic
"""

import argparse
import itertools
from collections.abc import Callable

import heuristic
import nard

Player = nard.Bot | Callable[[nard.Position, tuple[int, int]], nard.Play]
GAMES = ("long-nardy", "nard", "nardshir", "todas-tablas", "backgammon")
GNU_PLIES = {"advanced": 0, "expert": 0, "master": 2}


def measure(title: str, rules: str, first: Player, second: Player, width: float) -> None:
    """Plays until the interval is as narrow as `width`."""
    arena, tally = nard.Arena(rules, seed=1, remove_luck=True), nard.Tally()
    while tally.pairs < 20 or tally.interval > width:
        tally += arena.play(first, second, range(tally.pairs, tally.pairs + 10))
    print(f"{rules}: {title}: {tally}", flush=True)


def against_gnu(levels: list[str], width: float) -> None:
    import gnu

    for level in levels or GNU_PLIES:
        plies = GNU_PLIES[level]
        measure(f"{level} against GNU {plies}-ply", "backgammon", nard.Bot(level), gnu.player(plies), width)


def ladder(presets: list[str], width: float) -> None:
    for rules in presets or GAMES:
        # An ordinary win in Nard is about sixteen points.
        scaled = width * (16 if rules == "nard" else 1)
        measure("heuristic against random", rules, heuristic.choose, nard.Bot("random"), 5 * scaled)
        measure("intermediate against heuristic", rules, nard.Bot("intermediate"), heuristic.choose, scaled)
        for weaker, stronger in itertools.pairwise(nard.Level):
            measure(f"{stronger} against {weaker}", rules, nard.Bot(stronger, 1), nard.Bot(weaker, 2), scaled)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("what", choices=["gnu", "ladder"])
    parser.add_argument("only", nargs="*")
    parser.add_argument("--width", type=float, default=0.02, help="the interval to reach, on each side")
    args = parser.parse_args()
    (against_gnu if args.what == "gnu" else ladder)(args.only, args.width)
