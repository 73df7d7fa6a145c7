"""Trains a small net by TD(0), puts a roll of search on it, and measures it against nard's levels."""

import argparse
import os
from typing import Any

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # The matrices are too small to share out.

import nard
import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
BOARD = 244  # The part of an observation that comes before the dice.


class Net:
    def __init__(self, hidden: int = 64, inputs: int = BOARD) -> None:
        random, shapes = np.random.default_rng(0), [(inputs, hidden), (hidden,), (hidden,)]
        self.weights = [random.normal(0, 0.05, shape).astype(np.float32) for shape in shapes]
        self.squares = [np.full_like(weights, 1e-3) for weights in self.weights]
        self.scale = 1 / np.sqrt(np.array(nard.rl.CUBE_OBSERVATION_HIGH[:inputs], np.float32))

    def hidden(self, rows: Array) -> Array:
        inputs = rows[:, : len(self.scale)] * self.scale
        return np.asarray(np.maximum(inputs @ self.weights[0] + self.weights[1], 0))

    def __call__(self, rows: Array) -> Array:
        """The points that the side to move can expect in each row. This is all that a `Bot` needs."""
        return np.asarray(self.hidden(rows) @ self.weights[2])

    def learn(self, rows: Array, targets: Array, rate: float) -> None:
        """One step of RMSProp on the squared error."""
        hidden = self.hidden(rows)
        errors = (hidden @ self.weights[2] - targets) / len(rows)
        back = np.outer(errors, self.weights[2]) * (hidden > 0)
        gradients = [(rows[:, : len(self.scale)] * self.scale).T @ back, back.sum(axis=0), errors @ hidden]
        for weights, squares, gradient in zip(self.weights, self.squares, gradients, strict=True):
            squares += 0.01 * (gradient**2 + 1e-12 - squares)
            weights -= rate * gradient / np.sqrt(squares)


def train(rules: str, games: int) -> Net:
    net, env = Net(), nard.VecEnv(rules, 128, seed=0)
    batch, played = env.reset(), 0
    while played < games:
        plays = env.afterstates()
        # After a play the opponent moves, hence the minus.
        scores = np.where(plays.terminated, plays.reward, -net(plays.features))
        choices = plays.argmax(scores)
        net.learn(batch.observation, scores[plays.offsets[:-1] + choices], 1e-3 * (1.1 - played / games))
        batch = env.play(choices)
        played += int(batch.terminated.sum())
    return net


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", default="backgammon")
    parser.add_argument("--games", type=int, default=40_000, help="how many games to learn from")
    parser.add_argument("--pairs", type=int, default=50, help="pairs of games against each level")
    args = parser.parse_args()

    net, arena = train(args.rules, args.games), nard.Arena(args.rules, remove_luck=True)
    # The level sets the search: advanced has none, and expert looks one roll ahead.
    for name, search in [("no search", "advanced"), ("one roll", "expert")]:
        for level in ["novice", "beginner", "intermediate", "advanced"]:
            tally = arena.play(nard.Bot(search, evaluator=net), nard.Bot(level), args.pairs)
            points = f"{tally.points_per_game:+.2f} ± {tally.interval:.2f} points a game"
            print(f"{name:9} against {level:12} {points}")


if __name__ == "__main__":
    main()
