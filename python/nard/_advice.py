"""A bot's answers."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from typing import TYPE_CHECKING, Any

from ._native import Action, Play

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


@dataclass(frozen=True, slots=True)
class Chances:
    """One side's chances if the game is played to its end. Each bigger win counts among the smaller too.

    A gammon is a mars. `equity` is the points to expect under the rules' scoring, without a cube.
    """

    win: float
    """The chance of any win."""
    win_gammon: float
    """The chance of winning a gammon or a backgammon."""
    win_backgammon: float
    """The chance of winning a backgammon."""
    lose: float
    """The chance of any loss."""
    lose_gammon: float
    """The chance of losing a gammon or a backgammon."""
    lose_backgammon: float
    """The chance of losing a backgammon."""
    draw: float
    """The chance of a draw."""
    equity: float


def as_records(values: "NDArray[np.float32]") -> "np.recarray[Any, Any]":
    """The fields of many `Chances`, one after another, as an array whose columns have their names."""
    import numpy as np

    return values.view([(it.name, np.float32) for it in fields(Chances)]).view(np.recarray)


@dataclass(frozen=True, slots=True)
class Ranked:
    """A play, and what it is worth to the side that makes it, looking `plies` rolls ahead.

    `equity` is the points to expect without the cube. In a match it is scaled so that winning the cube's
    value is 1 and losing it is -1. `cubeful` counts in the cube's later use, and plays are ranked by it.
    `loss` is how much less that is than the best play's, with both searched to this play's depth.
    """

    play: Play
    """The play that was judged."""
    equity: float
    win: float
    """The chance of winning after the play."""
    chances: Chances
    """The chance of each result after the play."""
    plies: int
    # Left out of comparisons, so that a hint equals the ranking of the same position for money.
    cubeful: float = field(default=math.nan, compare=False)
    loss: float = field(default=0.0, compare=False)

    def __post_init__(self) -> None:
        if math.isnan(self.cubeful):
            object.__setattr__(self, "cubeful", self.equity)


def _restore(answer: Any, state: Sequence[Any]) -> None:
    """Older pickles lack the last fields."""
    type(answer).__init__(answer, *state)


# Before Python 3.12, a dataclass with slots replaces a __setstate__ that is written inside it.
Ranked.__setstate__ = _restore  # type: ignore[attr-defined]


@dataclass(frozen=True, slots=True)
class CubeAdvice:
    """Whether the side on roll should double, and whether the other should then take or beaver.

    The three equities are those of the side on roll, scaled so that winning the cube's present value is 1.
    """

    should_double: bool
    """Whether the side on roll should double."""
    should_take: bool
    """Whether the other side should take a double."""
    should_beaver: bool
    """Whether the other side should beaver a double."""
    no_double: float
    """The equity of playing on without doubling."""
    double_take: float
    """The equity of a double that is taken."""
    double_drop: float
    """The equity of a double that is dropped."""
    chances: Chances
    """The chances of the side on roll."""

    @property
    def is_too_good(self) -> bool:
        """Whether playing on for a bigger win is worth more than a double that is dropped."""
        return not self.should_double and self.no_double > self.double_drop


@dataclass(frozen=True, slots=True)
class Rollout:
    """What playing a position out gave the side to move: `equity`, give or take `interval` (95%)."""

    equity: float
    interval: float
    chances: Chances
    """How often each result came about."""
    trials: int
    """The number of games that were played out."""


@dataclass(frozen=True, slots=True)
class Choice:
    """What a rollout found for a play, or for `roll` (no double), `take` or `drop`.

    `equity` is that of the side on roll, with the cube. `loss` is what the choice costs the side that makes
    it, against its best rival. Both intervals are 95%.
    """

    action: Action
    """The choice that was played out."""
    equity: float
    interval: float
    """The margin of error of `equity`."""
    loss: float
    loss_interval: float
    """The margin of error of `loss`."""
    chances: Chances
    """How often each result came about."""


@dataclass(frozen=True, slots=True)
class Comparison:
    """A rollout of several choices, each played out `trials` times. `is_clear`: their order is known.

    `contradicts_judge`: the trials show that the net which played them misjudges the position, so the
    order is never clear. `saved` is the text from which `Bot.compare` can resume.
    """

    choices: tuple[Choice, ...]
    """What was found for each choice."""
    trials: int
    is_clear: bool
    contradicts_judge: bool = False
    saved: str = field(default="", repr=False, compare=False)


Comparison.__setstate__ = _restore  # type: ignore[attr-defined]
