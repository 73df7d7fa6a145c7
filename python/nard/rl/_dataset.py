"""A run of self-play: its shards, and the folder that stores them."""

import dataclasses
import io
import json
import operator
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

import nard

from .._native import ENCODING_VERSION, _self_play

Arrays = dict[str, NDArray[Any]]

VERSION = 1
MANIFEST = "selfplay.json"
# The slow levels get small shards, so that little work is lost if a worker dies.
SHARD_GAMES = 500
SLOW_SHARD_GAMES = {"expert": 50, "master": 5}


@dataclasses.dataclass(frozen=True)
class Plan:
    """All that decides the data. It is what the manifest holds."""

    rules: str
    games: int
    level: str
    seed: int
    shard_games: int
    # Another release may have other nets, so it must not add shards to this run.
    release: str = nard.__version__
    encoding_version: int = ENCODING_VERSION
    version: int = VERSION

    @classmethod
    def checked(cls, rules: nard.Rules | str, games: int, level: str, seed: int) -> "Plan":
        bot, games = nard.Bot(level, seed=operator.index(seed)), operator.index(games)
        if not 1 <= games < 2**32:
            raise nard.MalformedError(f"the number of games is from 1 to 2**32 - 1, not {games}")
        level = str(bot.level)
        return cls(str(nard.Rules(rules)), games, level, bot.seed, SLOW_SHARD_GAMES.get(level, SHARD_GAMES))

    @classmethod
    def read(cls, folder: Path) -> "Plan":
        path = folder / MANIFEST
        try:
            fields = json.loads(path.read_bytes())
            if fields["version"] <= VERSION:
                plan = cls(**fields)
                if min(operator.index(plan.games), operator.index(plan.shard_games)) < 1:
                    raise ValueError("it lists no games")
                return plan
        except (ValueError, TypeError, KeyError) as error:
            raise nard.MalformedError(f"{path} is damaged: {error}", nard.Reason.BAD_SAVE) from error
        raise nard.MalformedError(f"{path} comes from a newer release of nard", nard.Reason.NEWER_VERSION)

    def manifest(self) -> str:
        return json.dumps(dataclasses.asdict(self), indent=2) + "\n"

    def shards(self) -> Iterator[range]:
        games = range(self.games)
        return (games[first : first + self.shard_games] for first in games[:: self.shard_games])

    def play(self, games: range, bot: nard.Bot | None = None) -> Arrays:
        return _self_play(self.rules, self.level, self.seed, games.start, games.stop, bot)

    def pack(self, games: range) -> tuple[range, bytes]:
        """Plays a shard and makes its file, so that the workers share the compressing too."""
        file = io.BytesIO()
        arrays: dict[str, Any] = self.play(games)
        np.savez_compressed(file, **arrays)
        return games, file.getvalue()


def shard_path(folder: Path, games: range) -> Path:
    return folder / f"games-{games.start:010}.npz"


def read_shard(folder: Path, games: range) -> Arrays:
    path = shard_path(folder, games)
    try:
        with path.open("rb") as file:
            arrays: Arrays = dict(np.load(file))
        if np.array_equal(np.unique(arrays["game"]), games):
            return arrays
        fault = f"does not hold games {games.start} to {games.stop - 1}"
    except FileNotFoundError:
        fault = "is missing: run the same `nard selfplay` command again to finish the folder"
    except (ValueError, KeyError, EOFError, zipfile.BadZipFile, zlib.error) as error:
        fault = f"is damaged: {error}"
    raise nard.MalformedError(f"{path} {fault}", nard.Reason.BAD_SAVE)
