"""A Gymnasium environment against a built-in bot. It needs the `gymnasium` extra.

Importing this module registers it as `nard/Nard-v1`, where 1 is the version of the encoding.
"""

from typing import Any, Literal

import gymnasium
import numpy as np
from numpy.typing import NDArray

import nard

from . import ENCODING_VERSION, NUM_ACTIONS
from ._episode import METADATA, Episode, Frame, board_space, check_choice, new_seed, started

__all__ = ["NardEnv"]


class NardEnv(gymnasium.Env[NDArray[np.uint8], np.int64 | int]):
    """One game without the cube against `opponent`, a level or a `nard.Bot`, which replies within `step`.

    The agent is White or, after `reset(options={"position": ...})`, that position's side to move. Its reward
    is the points won or lost, at the end. The legal actions are in `info["action_mask"]`.

    Gymnasium's tools send actions without a look at the mask, so by default an illegal one forfeits the game,
    and `info["illegal"]` says why. With `on_illegal="raise"` it raises, and changes nothing.
    """

    metadata = METADATA

    def __init__(
        self,
        rules: nard.Rules | str = "long-nardy",
        opponent: nard.Bot | str = "intermediate",
        *,
        on_illegal: Literal["forfeit", "raise"] = "forfeit",
        render_mode: str | None = None,
    ) -> None:
        check_choice("on_illegal", on_illegal, ["forfeit", "raise"])
        check_choice("render_mode", render_mode, [None, *METADATA["render_modes"]])
        self.render_mode = render_mode
        self.observation_space = board_space()
        self.action_space = gymnasium.spaces.Discrete(NUM_ACTIONS)
        self._rules = nard.Rules(rules)
        self._opponent = opponent
        self._bot = opponent if isinstance(opponent, nard.Bot) else nard.Bot(opponent)
        self._on_illegal = on_illegal
        self._side = nard.Side.WHITE
        self._episode: Episode | None = None

    @property
    def game(self) -> nard.Game:
        """The game being played."""
        return started(self._episode).game

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.uint8], dict[str, Any]]:
        super().reset(seed=seed)
        episode = self._episode = Episode(self._rules, new_seed(self.np_random), options)
        if not isinstance(self._opponent, nard.Bot):
            self._bot = nard.Bot(self._opponent, seed=new_seed(self.np_random))
        self._side = nard.Side.WHITE if episode.game.setup is None else episode.game.setup.to_move
        return self._reply(episode)

    def step(self, action: np.int64 | int) -> tuple[NDArray[np.uint8], float, bool, bool, dict[str, Any]]:
        episode, fault = started(self._episode), {}
        try:
            episode.act(action)
        except nard.IllegalError as error:
            if self._on_illegal == "raise":
                raise
            episode.game.forfeit(self._side)
            fault = {"illegal": str(error)}
        observation, info = self._reply(episode)
        return observation, episode.points(self._side), episode.is_over, False, info | fault

    def action_masks(self) -> NDArray[np.bool_]:
        """The legal actions, under the name that maskable algorithms look for."""
        return started(self._episode).mask(self._side).astype(np.bool_)

    def render(self) -> Frame:
        return started(self._episode).render(self.render_mode)

    def _reply(self, episode: Episode) -> tuple[NDArray[np.uint8], dict[str, Any]]:
        episode.let_play(self._bot, self._side)
        if self.render_mode == "human":
            self.render()
        return episode.observation(self._side), {"action_mask": episode.mask(self._side)}


gymnasium.register(f"nard/Nard-v{ENCODING_VERSION}", entry_point=f"{__name__}:NardEnv")
