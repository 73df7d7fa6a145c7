"""The players that are not people."""

from collections.abc import Callable
from typing import Protocol

import nard


class Mover(Protocol):
    def act(self, game: nard.Game, /) -> object:
        """Does at least one action for the side to act, whatever the phase."""


def bot_maker(level: nard.Level) -> Callable[[nard.Rules, int | None], Mover]:
    # Not seeded by --seed, which a resumed game lacks: it must go on as it would have.
    return lambda rules, seed: nard.Bot(level)


HUMAN = "human"
DEFAULT_OPPONENT = "intermediate"

# The names that --white and --black take. Each mover is made from the rules and any --seed.
MOVERS = {level.value: bot_maker(level) for level in nard.Level}
