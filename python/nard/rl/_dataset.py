"""A run of self-play: its shards, and the folder that stores them."""

import dataclasses
import hashlib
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

# Version 2 added the search's values to the shards, and `skill` and `net` to the manifest.
VERSION = 2
MANIFEST = "selfplay.json"
# The slow levels get small shards, so that little work is lost if a worker dies.
SHARD_GAMES = 500
SLOW_SHARD_GAMES = {"expert": 50, "master": 5, "grandmaster": 1}


def net_digest(bot: nard.Bot, rules: str) -> str:
    built_in = nard.Net.strongest if bot.skill >= nard.Bot("advanced").skill else nard.Net.built_in
    return hashlib.sha256(bytes(bot.net or built_in(rules))).hexdigest()


@dataclasses.dataclass(frozen=True)
class Plan:
    """All that decides the data. It is what the manifest holds."""

    rules: str
    games: int
    level: str
    seed: int
    shard_games: int
    # Another release may search differently, so it must not add shards to this run.
    release: str
    encoding_version: int
    version: int
    skill: float | None = None
    # The SHA-256 of the net's file. A built-in net can change while the release's number does not.
    net: str | None = None

    @classmethod
    def checked(cls, rules: nard.Rules | str, games: int, bot: nard.Bot, seed: int) -> "Plan":
        rules, games, seed = str(nard.Rules(rules)), operator.index(games), operator.index(seed)
        if not 1 <= games < 2**32:
            raise nard.MalformedError(f"the number of games is from 1 to 2**32 - 1, not {games}")
        if not 0 <= seed < 2**64:
            raise nard.MalformedError(f"a seed is from 0 to 2**64 - 1, not {seed}")
        if bot.net is not None:
            bot.net.check(rules)
        level, versions = str(bot.level), (nard.__version__, ENCODING_VERSION, VERSION)
        shard_games = SLOW_SHARD_GAMES.get(level, SHARD_GAMES)
        return cls(rules, games, level, seed, shard_games, *versions, bot.skill, net_digest(bot, rules))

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

    @property
    def is_of_this_release(self) -> bool:
        return (self.release, self.version) == (nard.__version__, VERSION)

    def play(self, bot: nard.Bot, games: range) -> Arrays:
        if net_digest(bot, self.rules) != self.net:
            message = "a Ray worker has another build of nard, whose built-in net plays differently"
            raise nard.Error(message, nard.Reason.UNSUPPORTED)
        return _self_play(self.rules, bot, self.seed, games.start, games.stop)

    def pack(self, bot: nard.Bot, games: range) -> tuple[range, bytes]:
        """Plays a shard and makes its file, so that the workers share the compressing too."""
        file = io.BytesIO()
        arrays: dict[str, Any] = self.play(bot, games)
        np.savez_compressed(file, **arrays)
        return games, file.getvalue()


def shard_path(folder: Path, games: range) -> Path:
    return folder / f"games-{games.start:010}.npz"


def read_shard(folder: Path, plan: Plan, games: range) -> Arrays:
    """The rows of these games. The file has later games too if an extension of the run was stopped."""
    path = shard_path(folder, games)
    try:
        with path.open("rb") as file:
            arrays: Arrays = dict(np.load(file))
        rows = np.searchsorted(arrays["game"], games.stop)
        if np.array_equal(np.unique(arrays["game"][:rows]), games):
            return {name: array[:rows] for name, array in arrays.items()}
        fault = f"does not hold games {games.start} to {games.stop - 1}"
    except FileNotFoundError:
        release = "" if plan.is_of_this_release else f" with nard {plan.release}"
        fault = f"is missing: run the same `nard selfplay` command again{release} to finish the folder"
    except (ValueError, KeyError, EOFError, zipfile.BadZipFile, zlib.error) as error:
        fault = f"is damaged: {error}"
    raise nard.MalformedError(f"{path} {fault}", nard.Reason.BAD_SAVE)
