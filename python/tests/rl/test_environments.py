import subprocess
import sys

import gymnasium
import nard
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from nard import rl
from nard.rl import pettingzoo as aec
from nard.rl.gymnasium import NardEnv
from pettingzoo.test import api_test, render_test, seed_test

# Two steps from a mars for Black, with any roll.
NEARLY_WON = {"position": "12:15/1:2/b"}


def first_legal(mask):
    return np.flatnonzero(mask)[0]


@pytest.mark.filterwarnings("ignore:Observation .*(is not a NumPy array|probably should be)")
@pytest.mark.parametrize("preset", nard.PRESETS)
def test_pettingzoo_passes_its_own_tests(preset):
    api_test(aec.env(preset), num_cycles=400)
    seed_test(lambda: aec.env(preset), num_cycles=200)


def test_pettingzoo_renders():
    render_test(aec.env)


def test_pettingzoo_pays_both_sides_at_the_end():
    env = aec.env("long-nardy-sport jacoby=on")
    env.reset(seed=0, options=NEARLY_WON)
    assert not env.observe("player_0")["action_mask"].any()
    log = []
    for agent in env.agent_iter():
        observation, reward, terminated, _, _ = env.last()
        log.append((agent, reward))
        env.step(None if terminated else first_legal(observation["action_mask"]))
    assert log == [("player_1", 0), ("player_1", 0), ("player_0", -2), ("player_1", 2)]


def test_pettingzoo_refuses_an_illegal_action_and_truncates():
    env = aec.env(max_steps=3)
    env.reset(seed=0)
    api_test(aec.env(max_steps=3))
    for _ in range(3):
        assert not any(env.truncations.values())
        with pytest.raises(nard.IllegalError):
            env.step(0)
        env.step(first_legal(env.last()[0]["action_mask"]))
    assert all(env.truncations.values()) and not any(env.terminations.values())


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("preset", nard.PRESETS)
def test_gymnasium_passes_its_own_checks(preset):
    check_env(gymnasium.make("nard/Nard-v1", rules=preset).unwrapped)


@pytest.mark.parametrize("preset", nard.PRESETS)
def test_gymnasium_plays_whole_games_that_follow_from_the_seed(preset):
    def play(seed):
        env = NardEnv(preset, "beginner", on_illegal="raise")
        (observation, info), terminated = env.reset(seed=seed), False
        while not terminated:
            assert env.game.to_act == "white" and np.array_equal(observation, rl.encode(env.game))
            assert np.array_equal(env.action_masks(), rl.action_mask(env.game))
            observation, reward, terminated, _, info = env.step(first_legal(info["action_mask"]))
        outcome = env.game.outcome
        assert reward == (outcome.points if outcome.winner == "white" else -outcome.points)
        return env.game.history

    assert play(1) == play(1) != play(2)


def test_gymnasium_starts_from_a_position_as_its_side_to_move():
    env = NardEnv(opponent=nard.Bot("random", seed=1))
    env.reset(seed=0, options=NEARLY_WON)
    assert [env.step(first_legal(env.action_masks()))[1:3] for _ in range(2)] == [(0, False), (2, True)]
    with pytest.raises(nard.PhaseError):
        env.step(rl.PASS)


def test_an_illegal_action_forfeits_or_raises():
    env = NardEnv()
    env.reset(seed=0)
    _, reward, terminated, _, info = env.step(rl.PASS)
    assert (reward, terminated) == (-2, True) and "the roll must be played" in info["illegal"]
    env = NardEnv(on_illegal="raise")
    env.reset(seed=0)
    with pytest.raises(nard.IllegalError):
        env.step(0)
    assert env.game.outcome is None


def test_both_kinds_of_frame_show_each_step():
    for mode in ("ansi", "rgb_array"):
        env = NardEnv("nard", render_mode=mode)
        env.reset(seed=0)
        before = env.render()
        env.step(first_legal(env.action_masks()))
        assert not np.array_equal(before, env.render())


@pytest.mark.parametrize(
    "arguments", [{"opponent": "wizard"}, {"render_mode": "3d"}, {"on_illegal": "ignore"}]
)
def test_bad_arguments_are_named(arguments):
    with pytest.raises(nard.MalformedError, match=next(iter(arguments.values()))):
        NardEnv(**arguments)


def test_a_plain_import_loads_no_extra():
    script = "import sys, nard.cli; nard.cli.build_parser(); nard.VecEnv().reset(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"gymnasium", "pettingzoo", "ray"} & set(loaded)
