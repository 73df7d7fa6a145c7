"""A policy of steps as a player of whole turns."""

from __future__ import annotations

import dataclasses
import operator
from collections.abc import Callable
from typing import TYPE_CHECKING, Literal, SupportsIndex

from .._errors import IllegalError
from .._native import (
    BEAVER,
    DOUBLE,
    OBSERVATION_SIZE,
    TAKE,
    Play,
    Player,
    Situation,
    Turn,
    action_mask,
    action_to_step,
    encode,
)

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    Policy = Callable[[NDArray[np.uint8], NDArray[np.bool_]], SupportsIndex]


def player(policy: Policy, *, cube: bool = False) -> Player:
    """Makes a `Player` of a function from an observation and a mask to an action.

    With `cube=True` it gets the observations with the cube and the score, and makes its own cube decisions.
    Otherwise it never doubles and always takes.
    """
    seat = _Seat(policy, cube)
    return Player(play=seat.play, double=seat.double, take=seat.take) if cube else Player(play=seat.play)


@dataclasses.dataclass(frozen=True)
class _Seat:
    policy: Policy
    cube: bool

    def play(self, situation: Situation) -> Play:
        # Importing nard must not load NumPy.
        import numpy as np

        assert situation.dice is not None
        turn = Turn(situation.position, situation.dice)
        # All through a turn the cube and the score stay the same, and no action with the cube is legal.
        stakes = encode(situation, cube=self.cube)[OBSERVATION_SIZE:]
        width = len(action_mask(situation, cube=self.cube))
        while not turn.is_complete:
            mask = action_mask(turn)
            action = self._ask(np.concatenate([encode(turn), stakes]), np.pad(mask, (0, width - len(mask))))
            step = action_to_step(action)
            assert step is not None
            turn.step(*step)
        return turn.finish()

    def double(self, situation: Situation) -> bool:
        return self._ask_about_cube(situation) == DOUBLE

    def take(self, situation: Situation) -> bool | Literal["beaver"]:
        action = self._ask_about_cube(situation)
        return "beaver" if action == BEAVER else action == TAKE

    def _ask_about_cube(self, situation: Situation) -> int:
        return self._ask(encode(situation, cube=True), action_mask(situation, cube=True))

    def _ask(self, observation: NDArray[np.uint8], mask: NDArray[np.bool_]) -> int:
        action = operator.index(self.policy(observation, mask.copy()))
        if not (0 <= action < len(mask) and mask[action]):
            raise IllegalError(
                f"the policy chose action {action}, and its mask has {mask.nonzero()[0].tolist()}"
            )
        return action
