"""Games of a bot against itself, as training data with one row for each turn.

| Array | Holds |
|---|---|
| `game` | the number of the game |
| `player` | the side to move: 0 for White, 1 for Black |
| `observation` | the observation once the dice are rolled |
| `actions` | the play's actions, then -1, four to a row |
| `choice` | the play's index among the turn's afterstates |
| `afterstate` | the features of that afterstate |
| `points` | what `player` won in the end; negative for a loss |
| `value` | the points that the search expects for `player` after the best play |
| `chances` | his chances then of a win, a gammon and a backgammon, and of losing each |
| `candidates` | the indices of the 16 best plays among the afterstates, best first, then -1 |
| `equities` | what the search expects after each candidate, then minus infinity |
| `plies` | how many rolls ahead it looked for each candidate, then -1 |

A folder of nard 0.1.0 lacks the last five.
"""

import functools
from collections.abc import Iterator
from os import PathLike
from pathlib import Path

import numpy as np

import nard

from .._shards import run_shards
from ._dataset import Arrays, Plan, read_shard

__all__ = ["generate", "load"]


def generate(
    rules: nard.Rules | str = "long-nardy",
    games: int = 1000,
    *,
    level: str = "advanced",
    seed: int = 0,
    ray: str | None = None,
    bot: nard.Bot | None = None,
) -> Iterator[Arrays]:
    """Yields the arrays of one shard of games after another, in order.

    A game depends on `seed` and its number alone, so the Ray cluster at `ray` gives the same as a local run.
    `bot`, such as one with a net or an evaluator of your own, plays in the place of `level`.
    """
    bot = bot or nard.Bot(level)
    plan = Plan.checked(rules, games, bot, seed)
    return run_shards(functools.partial(plan.play, bot), plan.shards(), ray)


def load(folder: str | PathLike[str]) -> Arrays:
    """All the games that `nard selfplay` wrote to `folder`."""
    plan = Plan.read(Path(folder))
    shards = [read_shard(Path(folder), plan, games) for games in plan.shards()]
    return {name: np.concatenate([shard.pop(name) for shard in shards]) for name in list(shards[0])}
