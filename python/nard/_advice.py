"""A bot's answers."""

from dataclasses import dataclass

from ._native import Play


@dataclass(frozen=True, slots=True)
class Chances:
    """One side's chances if the game is played to its end. Each bigger win counts among the smaller too.

    A gammon is a mars. `equity` is the points to expect under the rules' scoring, without a cube.
    """

    win: float
    win_gammon: float
    win_backgammon: float
    lose: float
    lose_gammon: float
    lose_backgammon: float
    draw: float
    equity: float


@dataclass(frozen=True, slots=True)
class Ranked:
    """A play, and what it is worth to the side that makes it, looking `plies` rolls ahead.

    `equity` is the points to expect without the cube. In a match it is scaled so that winning the cube's
    value is 1 and losing it is -1.
    """

    play: Play
    equity: float
    win: float
    chances: Chances
    plies: int


@dataclass(frozen=True, slots=True)
class CubeAdvice:
    """Whether the side on roll should double, and whether the other should then take or beaver.

    The three equities are those of the side on roll, scaled so that winning the cube's present value is 1.
    """

    should_double: bool
    should_take: bool
    should_beaver: bool
    no_double: float
    double_take: float
    double_drop: float
    chances: Chances


@dataclass(frozen=True, slots=True)
class Rollout:
    """What playing a position out gave the side to move: `equity`, give or take `interval` (95%)."""

    equity: float
    interval: float
    chances: Chances
    trials: int
