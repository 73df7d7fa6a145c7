"""Trains a Long Nardy player from nothing, by TD(0) on afterstates, and plots its learning curve.

It needs NumPy and Matplotlib, and takes about two minutes of one core.
"""

import argparse
import os
import time
from typing import Any

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # The matrices are too small to share out.

import nard
import numpy as np
from matplotlib.figure import Figure
from numpy.typing import NDArray

Bytes = NDArray[np.uint8]
Floats = NDArray[np.floating[Any]]

BOARD = 244  # The part of an observation that comes before the dice.
SCALE = 1 / np.sqrt(np.array(nard.rl.OBSERVATION_HIGH[:BOARD], np.float32))
HIDDEN, GAMES, TEST_GAMES = 64, 128, 500


class Net:
    """The points that the side to move can expect before it rolls."""

    def __init__(self, random: np.random.Generator) -> None:
        shapes = [(BOARD, HIDDEN), (HIDDEN,), (HIDDEN,)]
        self.weights = [random.normal(0, 0.05, shape).astype(np.float32) for shape in shapes]
        self.squares = [np.full_like(weights, 1e-3) for weights in self.weights]

    def layers(self, rows: Bytes) -> tuple[Floats, Floats, Floats]:
        first, bias, second = self.weights
        inputs = rows[:, :BOARD] * SCALE
        hidden = np.maximum(inputs @ first + bias, 0)
        return inputs, hidden, hidden @ second

    def scores(self, plays: nard.Afterstates) -> Floats:
        """What each play is worth to its chooser. His opponent moves next, hence the minus."""
        return np.where(plays.terminated, plays.reward, -self.layers(plays.features)[2])

    def learn(self, rows: Bytes, targets: Floats, rate: float) -> None:
        """One step of RMSProp on the squared error."""
        inputs, hidden, values = self.layers(rows)
        errors = (values - targets) / len(rows)
        back = np.outer(errors, self.weights[2]) * (hidden > 0)
        gradients = [inputs.T @ back, back.sum(axis=0), errors @ hidden]
        for weights, squares, gradient in zip(self.weights, self.squares, gradients, strict=True):
            squares += 0.01 * (gradient**2 + 1e-12 - squares)
            weights -= rate * gradient / np.sqrt(squares)


def against_random(net: Net) -> Floats:
    """The net's points in each of a set of games, as White, against a mover who picks any legal play."""
    env, random = nard.VecEnv("long-nardy", TEST_GAMES, seed=1), np.random.default_rng(1)
    batch = env.reset()
    points, playing = np.zeros(TEST_GAMES, np.float32), np.ones(TEST_GAMES, bool)
    while playing.any():
        plays, is_net = env.afterstates(), batch.player == 0
        batch = env.play(
            np.where(is_net, plays.argmax(net.scores(plays)), random.integers(np.diff(plays.offsets)))
        )
        # Only each slot's first game counts, or short games would count for more.
        points += playing * np.where(is_net, batch.reward, -batch.reward)
        playing &= ~batch.terminated
    return points


def plot(curve: dict[int, float], path: str) -> None:
    figure = Figure(figsize=(6.4, 3.6), layout="constrained")
    axes = figure.subplots()
    axes.plot(list(curve), list(curve.values()), marker="o")
    axes.set(title="Long Nardy against a random mover", xlabel="Games of self-play", ylabel="Points a game")
    axes.grid(alpha=0.3)
    figure.savefig(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=30_000, help="how many games to learn from")
    parser.add_argument("--plot", default="learning-curve.png", help="where to draw the curve")
    args = parser.parse_args()

    net, env = Net(np.random.default_rng(0)), nard.VecEnv("long-nardy", GAMES, seed=0)
    batch, games, curve = env.reset(), 0, {}
    for checkpoint in [0, *np.geomspace(args.games / 64, args.games, 7)]:
        while games < checkpoint:
            plays = env.afterstates()
            scores = net.scores(plays)
            choices = plays.argmax(scores)
            # A position is worth what the best play of its roll is worth.
            best = scores[plays.offsets[:-1] + choices]
            net.learn(batch.observation, best, rate=1e-3 * (1.1 - games / args.games))
            batch = env.play(choices)
            games += int(batch.terminated.sum())
        points = against_random(net)
        curve[games] = float(points.mean())
        wins, spent = np.mean(points > 0), time.process_time()
        print(f"{spent:5.1f} s {games:6} games: wins {wins:6.1%}, points a game {points.mean():+.2f}")
    plot(curve, args.plot)


if __name__ == "__main__":
    main()
