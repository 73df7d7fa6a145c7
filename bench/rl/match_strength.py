"""Plays each level against the one below it in matches, on mirrored dice with the luck removed."""

import argparse
import itertools
import time

import nard

# One match of the grandmaster takes minutes.
USUAL_LEVELS = [level for level in nard.Level if level != "grandmaster"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", default="backgammon")
    parser.add_argument("--length", type=int, default=5)
    parser.add_argument("--levels", nargs="+", choices=list(map(str, nard.Level)), default=USUAL_LEVELS)
    parser.add_argument("--seconds", type=float, default=30, help="the CPU time for each figure")
    args = parser.parse_args()

    arena = nard.Arena(args.rules, seed=1, length=args.length, remove_luck=True)
    for weaker, level in itertools.pairwise(sorted(nard.Level, key=lambda level: nard.Bot(level).skill)):
        if level in args.levels:
            tally, end = nard.Tally(), time.process_time() + args.seconds
            # With fewer pairs the interval itself is too uncertain.
            while tally.pairs < 20 or time.process_time() < end:
                tally += arena.play(
                    nard.Bot(level, 1), nard.Bot(weaker, 2), range(tally.pairs, tally.pairs + 1)
                )
            print(f"{args.rules}: {level} against {weaker}: {tally}", flush=True)


if __name__ == "__main__":
    main()
