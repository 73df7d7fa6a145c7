"""Gymnasium environments, single and vector, against a built-in bot. They need the `gymnasium` extra.

Importing this module registers them as `nard/Nard-v1`, where 1 is the version of the encoding.
"""

from typing import Any, Literal

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

import nard

from . import ENCODING_VERSION
from ._episode import METADATA, Episode, Frame, RulesOrRotation, board_space, check_choice, new_seed, started

__all__ = ["NardEnv", "NardVectorEnv"]


class NardEnv(gymnasium.Env[NDArray[np.uint8], np.int64 | int]):
    """One game or match against `opponent`, a level or a `nard.Bot`, which replies within `step`.

    `cube` and `length` are those of `nard.VecEnv`.

    The agent is White or, after `reset(options={"position": ...})`, that position's side to move. Its reward
    comes at the end: the points won or lost, or 1 or -1 for a match. The legal actions are in
    `info["action_mask"]`.

    Gymnasium's tools send actions without a look at the mask, so by default an illegal one forfeits the game,
    and `info["illegal"]` says why. With `on_illegal="raise"` it raises, and changes nothing.

    `metadata`, `render_mode`, `observation_space` and `action_space` are as Gymnasium defines them.
    """

    metadata = METADATA

    def __init__(
        self,
        rules: RulesOrRotation = "long-nardy",
        opponent: nard.Bot | str = "intermediate",
        *,
        cube: bool | None = None,
        length: int | None = None,
        on_illegal: Literal["forfeit", "raise"] = "forfeit",
        render_mode: str | None = None,
    ) -> None:
        check_choice("on_illegal", on_illegal, ["forfeit", "raise"])
        check_choice("render_mode", render_mode, [None, *METADATA["render_modes"]])
        self.render_mode = render_mode
        self._model = nard.VecEnv(rules, cube=cube, length=length)
        self.observation_space = board_space(self._model)
        self.action_space = gymnasium.spaces.Discrete(self._model.num_actions)
        self._opponent = opponent
        self._bot = opponent if isinstance(opponent, nard.Bot) else nard.Bot(opponent)
        self._on_illegal = on_illegal
        self._side = nard.Side.WHITE
        self._episode: Episode | None = None

    @property
    def game(self) -> nard.Game:
        """The game being played."""
        return started(self._episode).game

    @property
    def match(self) -> nard.Match | None:
        """The match being played, or None for a single game."""
        return started(self._episode).match

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.uint8], dict[str, Any]]:
        """Starts an episode, and returns the agent's first observation and the info."""
        super().reset(seed=seed)
        episode = self._episode = Episode(self._model, new_seed(self.np_random), options)
        if not isinstance(self._opponent, nard.Bot):
            self._bot = nard.Bot(self._opponent, seed=new_seed(self.np_random))
        self._side = nard.Side.WHITE if episode.game.setup is None else episode.game.setup.to_move
        return self._reply(episode)

    def step(self, action: np.int64 | int) -> tuple[NDArray[np.uint8], float, bool, bool, dict[str, Any]]:
        """Makes the agent's action, and lets the opponent reply if the turn has passed to it."""
        episode, fault = started(self._episode), {}
        try:
            episode.act(action)
        except (nard.IllegalError, nard.PhaseError) as error:
            if self._on_illegal == "raise" or episode.is_over:
                raise
            episode.forfeit(self._side)
            fault = {"illegal": str(error)}
        observation, info = self._reply(episode)
        return observation, episode.reward(self._side), episode.is_over, False, info | fault

    def action_masks(self) -> NDArray[np.bool_]:
        """The legal actions, under the name that maskable algorithms look for."""
        return started(self._episode).mask(self._side).astype(np.bool_)

    def render(self) -> Frame:
        """Shows the game as `render_mode` says: as text, printed, or as an array of pixels."""
        return started(self._episode).render(self.render_mode)

    def _reply(self, episode: Episode) -> tuple[NDArray[np.uint8], dict[str, Any]]:
        episode.let_play(self._bot, self._side)
        if self.render_mode == "human":
            self.render()
        return episode.observation(self._side), {"action_mask": episode.mask(self._side)}


class NardVectorEnv(VectorEnv[NDArray[np.uint8], ArrayLike, NDArray[Any]]):
    """Many of `NardEnv` in one `nard.VecEnv`, which is what `gymnasium.make_vec` gives.

    As in Gymnasium's own vector environments, the step after an episode's last ignores its action and starts
    the next episode. With `opponent=None` the agent plays both sides: `info["player"]` is the side to act,
    and a reward is to the side that just acted.

    `metadata`, `num_envs`, `observation_space`, `action_space`, `single_observation_space` and
    `single_action_space` are as Gymnasium defines them.
    """

    metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP, "render_modes": []}  # noqa: RUF012

    def __init__(
        self,
        num_envs: int = 1,
        rules: RulesOrRotation = "long-nardy",
        opponent: nard.Bot | nard.Player | str | None = "intermediate",
        *,
        cube: bool | None = None,
        length: int | None = None,
        on_illegal: Literal["forfeit", "raise"] = "forfeit",
        max_episode_steps: int | None = None,
        threads: int = 1,
        render_mode: None = None,
    ) -> None:
        check_choice("on_illegal", on_illegal, ["forfeit", "raise"])
        if render_mode is not None:
            raise nard.MalformedError(
                'the native vector environment does not render: give vectorization_mode="sync"'
            )
        self._env = nard.VecEnv(
            rules,
            num_envs,
            max_steps=max_episode_steps,
            threads=threads,
            cube=cube,
            length=length,
            opponent=opponent,
        )
        self.num_envs = self._env.num_envs
        self.single_observation_space = board_space(self._env)
        self.single_action_space = gymnasium.spaces.Discrete(self._env.num_actions)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self._forfeits = on_illegal == "forfeit"
        # The games whose episodes ended on the last step. There is no array before the first reset.
        self._ended: NDArray[np.bool_] | None = None

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.uint8], dict[str, Any]]:
        """Starts an episode in every environment, and returns the observations and the info."""
        if unknown := set(options or {}) - {"position"}:
            raise nard.MalformedError(
                f'the only option of reset is "position", not {", ".join(sorted(unknown))}'
            )
        super().reset(seed=seed)
        batch = self._env.reset(seed=new_seed(self.np_random), positions=(options or {}).get("position"))
        self._ended = np.zeros(self.num_envs, np.bool_)
        return batch.observation, self._info(batch)

    def step(
        self, actions: ArrayLike
    ) -> tuple[NDArray[np.uint8], NDArray[np.float32], NDArray[np.bool_], NDArray[np.bool_], dict[str, Any]]:
        """Makes one action in each environment."""
        if self._ended is None:
            raise nard.PhaseError("there is no game yet: call reset() first", nard.Reason.WRONG_PHASE)
        batch, illegal = self._env._step_leniently(actions, self._ended, self._forfeits)
        self._ended, info = batch.terminated | batch.truncated, self._info(batch)
        if illegal:
            info["illegal"] = info["_illegal"] = np.isin(np.arange(self.num_envs), illegal)
        return batch.final_observation, batch.reward, batch.terminated, batch.truncated, info

    def _info(self, batch: nard.Batch) -> dict[str, Any]:
        # Gymnasium pairs each entry with a mask of the games that have it.
        every = np.ones(self.num_envs, np.bool_)
        return {
            "action_mask": batch.mask.view(np.int8),
            "_action_mask": every,
            "player": batch.player,
            "_player": every,
        }


gymnasium.register(
    f"nard/Nard-v{ENCODING_VERSION}",
    entry_point=f"{__name__}:NardEnv",
    vector_entry_point=f"{__name__}:NardVectorEnv",
)
