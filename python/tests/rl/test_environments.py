import subprocess
import sys

import gymnasium
import nard
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from nard import rl
from nard.rl import pettingzoo as aec
from nard.rl.gymnasium import NardEnv, NardVectorEnv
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


@pytest.mark.parametrize(("jacoby", "points"), [("off", 2), ("on", 1)])
def test_pettingzoo_pays_both_sides_at_the_end(jacoby, points):
    env = aec.env(f"long-nardy-sport jacoby={jacoby}")
    env.reset(seed=0, options=NEARLY_WON)
    assert not env.observe("player_0")["action_mask"].any()
    log = []
    for agent in env.agent_iter():
        observation, reward, terminated, _, _ = env.last()
        log.append((agent, reward))
        env.step(None if terminated else first_legal(observation["action_mask"]))
    assert log == [("player_1", 0), ("player_1", 0), ("player_0", -points), ("player_1", points)]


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


CONTESTS = [
    {"rules": "hypergammon", "cube": True},
    {"rules": "hypergammon", "length": 5},
    {"rules": "tavli", "length": 3},
]


@pytest.mark.filterwarnings("ignore:Observation .*(is not a NumPy array|probably should be)")
@pytest.mark.parametrize("contest", CONTESTS)
def test_both_kinds_pass_their_own_tests_with_the_cube_and_in_matches(contest):
    api_test(aec.env(**contest), num_cycles=400)
    seed_test(lambda: aec.env(**contest), num_cycles=100)
    check_env(gymnasium.make("nard/Nard-v1", **contest).unwrapped)


def test_pettingzoo_plays_a_match_through_its_crawford_game():
    env, log = aec.env("backgammon", length=3, render_mode="ansi"), []
    env.reset(seed=0)
    for agent in env.agent_iter():
        observation, reward, terminated, _, _ = env.last()
        mask = observation["action_mask"]
        if terminated:
            log.append((agent, reward))
            env.step(None)
            continue
        assert not (mask[rl.DOUBLE] and env.unwrapped.match.score.crawford)
        wanted = rl.DOUBLE if agent == "player_0" else rl.DROP
        env.step(wanted if mask[wanted] else first_legal(mask))
    assert sorted(log) == [("player_0", 1), ("player_1", -1)]
    assert [game.outcome.ending for game in env.unwrapped.match.games[:3]] == [
        "dropped",
        "dropped",
        "borne-off",
    ]
    assert "in a match to 3" in env.render()


def test_gymnasium_pays_for_a_match_and_an_illegal_action_forfeits_one_game():
    env = NardEnv("backgammon", nard.Bot("advanced", resigns=True), length=7)
    env.reset(seed=0)
    results = [env.step(rl.BEAVER)[1:3] for _ in range(3)]
    assert (results, env.match.score.black) == ([(0, False), (0, False), (-1, True)], 9)
    with pytest.raises(nard.MalformedError, match="from 0 to 150"):
        (env := NardEnv("backgammon")).reset()
        env.step(rl.DOUBLE)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("contest", [{"rules": "hypergammon"}, *CONTESTS[:2]])
def test_make_vec_is_native_and_starts_an_episode_on_the_step_after_the_last(contest):
    def play(seed):
        env = gymnasium.make_vec("nard/Nard-v1", 4, opponent="novice", on_illegal="raise", **contest)
        assert type(env) is NardVectorEnv
        assert env.single_observation_space == NardEnv(**contest).observation_space
        env = gymnasium.wrappers.vector.RecordEpisodeStatistics(env)
        (observation, info), ended, returns = env.reset(seed=seed), np.zeros(4, bool), []
        while len(returns) < 12:
            actions = np.where(ended, rl.PASS, info["action_mask"].argmax(axis=1))
            observation, reward, terminated, truncated, info = env.step(actions)
            assert observation in env.observation_space and not truncated.any()
            assert not (
                reward[ended].any() or terminated[ended].any() or observation[ended][:, [241, 243, 251]].any()
            )
            assert ((reward != 0) == terminated).all()
            # The agent sees the end too, so a win without a double shows all his men off.
            assert (observation[reward > 0, 241] == 3).all()
            returns += info["episode"]["r"][terminated].tolist() if terminated.any() else []
            ended = terminated
        return returns

    assert play(1) == play(1) != play(2)


def test_an_illegal_action_in_a_vector_costs_what_it_does_alone():
    env, options = NardVectorEnv(2, max_episode_steps=1), {"position": "6:15/6:15/b"}
    mask = env.reset(seed=0, options=options)[1]["action_mask"]
    with pytest.raises(nard.MalformedError, match="game 1: an action is from 0 to 150"):
        env.step([rl.PASS, 151])
    _, reward, terminated, truncated, info = env.step([rl.PASS, first_legal(mask[1])])
    (single := NardEnv()).reset(options=options)
    assert reward.tolist() == [single.step(rl.PASS)[1], 0] == [-2, 0]
    assert terminated.tolist() == info["illegal"].tolist() == (~truncated).tolist() == [True, False]
    (env := NardVectorEnv(2, on_illegal="raise")).reset()
    with pytest.raises(nard.IllegalError, match="game 0"):
        env.step([rl.PASS] * 2)


def test_a_plain_import_loads_no_extra():
    script = "import sys, nard.cli; nard.cli.build_parser(); nard.VecEnv().reset(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"gymnasium", "pettingzoo", "ray"} & set(loaded)
