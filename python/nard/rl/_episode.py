"""What the Gymnasium and PettingZoo environments share: one real `Game` or `Match`, and ways to show it."""

import operator
from collections.abc import Sequence
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

import nard

from . import CUBE_OBSERVATION_HIGH, NUM_ACTIONS, action_mask, apply_action, encode
from ._picture import paint

METADATA: dict[str, Any] = {"render_modes": ["ansi", "human", "rgb_array"], "render_fps": 2}

Frame = str | NDArray[np.uint8] | None
RulesOrRotation = nard.Rules | str | Sequence[nard.Rules | str]


def board_space(env: nard.VecEnv) -> spaces.Space[Any]:
    return spaces.Box(0, np.array(CUBE_OBSERVATION_HIGH[: env.observation_size], np.uint8), dtype=np.uint8)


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
    """A game or a match like those of `model`. Its dice are rolled until somebody has a choice."""

    def __init__(self, model: nard.VecEnv, seed: int, options: dict[str, Any] | None) -> None:
        position = (options or {}).get("position")
        self.match: nard.Match | None = None
        self._model, self._has_cube_encoding = model, model.num_actions > NUM_ACTIONS
        if model.length is None:
            self.game = nard.Game(model.rules, seed=seed, position=position)
        elif position is None:
            self.match = nard.Match(model.rotation, model.length, seed=seed)
            self.game = self.match.next_game()
        else:
            raise nard.MalformedError(
                "a match starts from the usual position here; VecEnv can start from any"
            )
        self.game.roll()

    @property
    def is_over(self) -> bool:
        return self.game.outcome is not None

    def act(self, action: SupportsIndex) -> None:
        if not 0 <= (number := operator.index(action)) < self._model.num_actions:
            raise nard.MalformedError(f"an action is from 0 to {self._model.num_actions - 1}, not {number}")
        apply_action(self.game, number)
        self._go_on()

    def forfeit(self, side: nard.Side) -> None:
        self.game.forfeit(side)
        self._go_on()

    def let_play(self, bot: nard.Bot, opponent: nard.Side) -> None:
        """Has `bot` act until its `opponent` must."""
        while (side := self.game.to_act) is not None and side != opponent:
            if not self._has_cube_encoding and (dice := self.game.dice) is not None:
                self.game.play(bot.choose(self.game.position, dice))
            else:
                action = bot.decide(self.game)
                # No action answers a resignation, so a bot that would resign plays on.
                self.game.apply(side, "roll" if action.name == "resign" else action)
            self._go_on()

    def _go_on(self) -> None:
        if self.is_over and self.match is not None:
            self.match.record(self.game)
            if self.match.winner is None:
                self.game = self.match.next_game()
        may_double = self._model.cube and self.game.can_double
        if self.game.phase in (nard.Phase.OPENING, nard.Phase.ROLL) and not may_double:
            self.game.roll()

    def observation(self, side: nard.Side) -> NDArray[np.uint8]:
        """The state from `side`, which sees dice only on its own turn."""
        return encode(self.game, cube=True, viewer=side)[: self._model.observation_size]

    def mask(self, side: nard.Side) -> NDArray[np.int8]:
        """As int8, which is what `Discrete.sample` takes."""
        legal = action_mask(self.game, cube=self._has_cube_encoding)
        return (legal & (side == self.game.to_act)).astype(np.int8)

    def reward(self, side: nard.Side) -> float:
        outcome = self.game.outcome
        if outcome is None or outcome.winner is None:
            return 0.0
        points = outcome.points if self.match is None else 1
        return float(points if outcome.winner == side else -points)

    def render(self, mode: str | None) -> Frame:
        if mode is None:
            return None
        if mode == "rgb_array":
            return paint(self.game)
        text = f"{self.game.board.diagram()}\n{self._status()}"
        if mode == "ansi":
            return text
        print(text)
        return None

    def _status(self) -> str:
        game = self.game
        duties = {nard.Phase.ROLL: "double or roll", nard.Phase.DOUBLE_OFFERED: "take or drop"}
        duty = duties.get(game.phase, f"play {' '.join(map(str, game.dice_left))}")
        parts = [str(game.outcome or f"{game.to_act} to {duty}")]
        if game.cube.owner is not None:
            parts.append(f"{game.cube.owner} owns the cube at {game.cube.value}")
        if self.match is not None:
            score = self.match.score
            parts.append(f"{score.white}-{score.black} in a match to {score.length}")
        return "; ".join(parts)
