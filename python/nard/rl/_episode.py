"""What the Gymnasium and PettingZoo environments share: one real `Game`, and ways to show it."""

from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

import nard

from . import OBSERVATION_HIGH, action_mask, apply_action, encode
from ._picture import paint

METADATA: dict[str, Any] = {"render_modes": ["ansi", "human", "rgb_array"], "render_fps": 2}

Frame = str | NDArray[np.uint8] | None


def board_space() -> spaces.Space[Any]:
    return spaces.Box(0, np.array(OBSERVATION_HIGH, np.uint8), dtype=np.uint8)


def check_choice(name: str, value: object, accepted: list[Any]) -> None:
    if value not in accepted:
        raise nard.MalformedError(f"{name} is one of {', '.join(map(repr, accepted))}, not {value!r}")


def started(episode: "Episode | None") -> "Episode":
    if episode is None:
        raise nard.PhaseError("there is no game yet: call reset() first", nard.Reason.WRONG_PHASE)
    return episode


def new_seed(random: np.random.Generator) -> int:
    return int(random.integers(2**64, dtype=np.uint64))


class Episode:
    """A game in which nobody doubles, and whose dice are rolled until it is over."""

    def __init__(self, rules: nard.Rules, seed: int, options: dict[str, Any] | None) -> None:
        self.game = nard.Game(rules, seed=seed, position=(options or {}).get("position"))
        self.game.roll()

    @property
    def is_over(self) -> bool:
        return self.game.outcome is not None

    def act(self, action: SupportsIndex) -> None:
        apply_action(self.game, action)
        self._roll_if_due()

    def let_play(self, bot: nard.Bot, opponent: nard.Side) -> None:
        """Has `bot` play until it is the turn of its `opponent`."""
        while self.game.to_act != opponent and (dice := self.game.dice) is not None:
            self.game.play(bot.choose(self.game.position, dice))
            self._roll_if_due()

    def _roll_if_due(self) -> None:
        if self.game.phase == nard.Phase.ROLL:
            self.game.roll()

    def observation(self, side: nard.Side) -> NDArray[np.uint8]:
        """The state from `side`, which sees dice only on its own turn."""
        return encode(self.game if side == self.game.to_act else self.game.board.with_to_move(side))

    def mask(self, side: nard.Side) -> NDArray[np.int8]:
        """As int8, which is what `Discrete.sample` takes."""
        return (action_mask(self.game) & (side == self.game.to_act)).astype(np.int8)

    def points(self, side: nard.Side) -> float:
        # Prefer the position's outcome: the game's would apply the Jacoby rule, and count no gammon here,
        # where nobody doubles.
        outcome = self.game.position.outcome or self.game.outcome
        if outcome is None or outcome.winner is None:
            return 0.0
        return float(outcome.points if outcome.winner == side else -outcome.points)

    def render(self, mode: str | None) -> Frame:
        if mode is None:
            return None
        if mode == "rgb_array":
            return paint(self.game)
        dice = " ".join(map(str, self.game.dice_left))
        status = self.game.position.outcome or self.game.outcome or f"{self.game.to_act} to play {dice}"
        text = f"{self.game.board.diagram()}\n{status}"
        if mode == "ansi":
            return text
        print(text)
        return None
