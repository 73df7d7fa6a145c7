"""A PettingZoo AEC environment for two agents. It needs the `pettingzoo` extra."""

import operator
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils import OrderEnforcingWrapper

import nard

from . import ENCODING_VERSION
from ._episode import METADATA, Episode, Frame, RulesOrRotation, board_space, check_choice, new_seed, started

__all__ = ["NardEnv", "env"]

SIDES = {"player_0": nard.Side.WHITE, "player_1": nard.Side.BLACK}
AGENTS = {side: agent for agent, side in SIDES.items()}


class NardEnv(AECEnv):  # type: ignore[misc]
    """One game or match between `player_0`, who is White, and `player_1`.

    `cube` and `length` are those of `nard.VecEnv`. An agent acts once for each step of its turn, and for each
    decision about the cube. The rewards come at the end: the points won and lost, or 1 and -1 for a match.
    An illegal action raises, and changes nothing. `reset(options={"position": ...})` starts a single game
    from a set-up.

    `metadata`, `render_mode`, `possible_agents`, `observation_spaces` and `action_spaces` are as PettingZoo
    defines them.
    """

    metadata = METADATA | {"name": f"nard_v{ENCODING_VERSION}", "is_parallelizable": False}

    def __init__(
        self,
        rules: RulesOrRotation = "long-nardy",
        *,
        cube: bool | None = None,
        length: int | None = None,
        max_steps: int | None = None,
        render_mode: str | None = None,
    ) -> None:
        super().__init__()
        check_choice("render_mode", render_mode, [None, *METADATA["render_modes"]])
        if max_steps is not None and operator.index(max_steps) < 1:
            raise nard.MalformedError(f"max_steps must be at least 1, not {max_steps}")
        self.render_mode = render_mode
        self._model = nard.VecEnv(rules, cube=cube, length=length)
        self.possible_agents = list(SIDES)
        self.action_spaces = {agent: spaces.Discrete(self._model.num_actions) for agent in SIDES}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=board_space(self._model),
                action_mask=spaces.Box(0, 1, (self._model.num_actions,), np.int8),
            )
            for agent in SIDES
        }
        self._max_steps = max_steps
        self._random = np.random.default_rng()
        self._episode: Episode | None = None

    @property
    def game(self) -> nard.Game:
        """The game being played."""
        return started(self._episode).game

    @property
    def match(self) -> nard.Match | None:
        """The match being played, or None for a single game."""
        return started(self._episode).match

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        """The space of the dictionaries that `observe` returns."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        """The space of the action numbers."""
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Starts an episode."""
        if seed is not None:
            self._random = np.random.default_rng(seed)
        self._episode = Episode(self._model, new_seed(self._random), options)
        self._steps = 0
        self.agents = list(SIDES)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in SIDES}
        self._report(self._episode)

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        """The `observation` from the agent's side, and its `action_mask`."""
        episode = started(self._episode)
        return {"observation": episode.observation(SIDES[agent]), "action_mask": episode.mask(SIDES[agent])}

    def step(self, action: SupportsIndex | None) -> None:
        """Makes an action for the selected agent. Once the episode is over, the action must be None."""
        episode = started(self._episode)
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if action is None:
            raise nard.MalformedError(f"{self.agent_selection} must act: None is only for a finished game")
        episode.act(action)
        self._steps += 1
        self._report(episode)

    def render(self) -> Frame:
        """Shows the game as `render_mode` says: as text, printed, or as an array of pixels."""
        return started(self._episode).render(self.render_mode)

    def close(self) -> None:
        """Nothing is held open."""

    def _report(self, episode: Episode) -> None:
        self.rewards = {agent: episode.reward(side) for agent, side in SIDES.items()}
        # Only an episode's last step has a reward, so the running total equals the latest reward.
        self._cumulative_rewards = dict(self.rewards)
        self.terminations = dict.fromkeys(SIDES, episode.is_over)
        self.truncations = dict.fromkeys(SIDES, self._steps == self._max_steps and not episode.is_over)
        self.agent_selection = AGENTS[episode.game.to_act or episode.game.position.to_move]
        if self.render_mode == "human":
            self.render()


def env(
    rules: RulesOrRotation = "long-nardy",
    *,
    cube: bool | None = None,
    length: int | None = None,
    max_steps: int | None = None,
    render_mode: str | None = None,
) -> AECEnv:
    """A `NardEnv` in PettingZoo's usual wrapper, which checks the order of calls."""
    return OrderEnforcingWrapper(
        NardEnv(rules, cube=cube, length=length, max_steps=max_steps, render_mode=render_mode)
    )
