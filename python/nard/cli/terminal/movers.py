"""The players that are not people."""

import random
from collections.abc import Callable
from typing import Protocol

import nard


class Mover(Protocol):
    def act(self, game: nard.Game, /) -> object:
        """Does at least one action for the side to act, whatever the phase."""


class RandomMover:
    """Makes any legal play, never doubles, and agrees to every offer."""

    def act(self, game: nard.Game, /) -> None:
        match game.phase:
            case nard.Phase.MOVE:
                # Seeded by the game, so that it plays the same after an undo or a resume.
                chooser = random.Random(f"{game.commitment} {game.state_hash()}")
                game.play(chooser.choice(game.legal_plays()))
            case nard.Phase.DOUBLE_OFFERED:
                game.take()
            case nard.Phase.RESIGNATION_OFFERED:
                game.accept()
            case _:
                game.roll()


HUMAN = "human"
DEFAULT_OPPONENT = "random"

# The names that --white and --black take. Each mover is made from the rules and any --seed.
MOVERS: dict[str, Callable[[nard.Rules, int | None], Mover]] = {
    "random": lambda rules, seed: RandomMover(),
}
