"""How many of each player's three worst decisions, as analysis finds them, are no error to bgsage."""

import argparse
import time
from pathlib import Path

import bgsage
import nard
import sage

# A loss under this is no error.
HARMLESS = 0.02

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+", help="backgammon matches")
    parser.add_argument("--levels", nargs="+", default=["expert", "master"])
    parser.add_argument("--judge", default="3ply", help="bgsage's level (default: %(default)s)")
    args = parser.parse_args()
    engine, losses = bgsage.BgBotAnalyzer(eval_level=args.judge), {}
    for level in args.levels:
        began = time.process_time()
        analyses = [nard.analyse(nard.read_mat(path), level) for path in args.files]
        seconds, worst = time.process_time() - began, []
        for analysis in analyses:
            graded = [decision for game in analysis.games for decision in game.decisions if decision.grade]
            for side in nard.Side:
                worst += sorted((it for it in graded if it.side == side), key=lambda it: -it.loss)[:3]
        asked = [(decision.situation, decision.made) for decision in worst]
        losses |= {it: sage.loss(engine, *it) for it in asked if it not in losses}
        false = sum(losses[it] < HARMLESS for it in asked)
        print(
            f"{level}: {false} of {len(asked)} are no error. The analysis took {seconds:.1f} s.", flush=True
        )
