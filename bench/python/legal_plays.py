"""Times `Position.legal_plays` beside `gnubg_nn.moves`, on the same turns of random backgammon games.

NARD_PROFILE=release scripts/install-python.sh oracle && .venv/bin/python bench/python/legal_plays.py
"""

import argparse
import sys
import time
from pathlib import Path

import gnubg_nn

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "python/tests"))
from gnubg_boards import board, turns

TURNS = 10_000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=30, help="each side's best round counts")
    rounds = parser.parse_args().rounds

    ours = list(turns(TURNS, ["random"], seed=1))
    theirs = [(board(position, position.to_move), *dice) for position, dice in ours]
    plays = sum(not play.is_pass for position, dice in ours for play in position.legal_plays(dice))
    if plays != sum(len(gnubg_nn.moves(*turn)) for turn in theirs):
        sys.exit("the two sides disagree on the number of plays")

    def run_ours() -> None:
        for position, dice in ours:
            position.legal_plays(dice)

    def run_theirs() -> None:
        moves = gnubg_nn.moves
        for men, first, second in theirs:
            moves(men, first, second)

    best = {run_ours: float("inf"), run_theirs: float("inf")}
    for _ in range(rounds):
        for run in best:
            start = time.thread_time()
            run()
            best[run] = min(best[run], time.thread_time() - start)

    print(f"{TURNS} turns, {plays / TURNS:.1f} plays a turn")
    print(f"nard legal_plays: {best[run_ours] / TURNS * 1e9:.0f} ns a list")
    print(f"gnubg_nn.moves:   {best[run_theirs] / TURNS * 1e9:.0f} ns a list")
    print(f"python legal_plays vs gnubg_nn.moves: {best[run_theirs] / best[run_ours]:.2f}")


if __name__ == "__main__":
    main()
