"""The cube, matches and opponents in `VecEnv` and the arena."""

import copy
import json
import pickle

import nard
import numpy as np
import pytest
from nard import rl
from nard.cli import main

RACE = nard.Situation("2:2/1:1/w", "backgammon")


def first_play(position, dice):
    return position.legal_plays(dice)[0]


def never(situation):
    return False


def always(situation):
    return True


def test_a_match_has_the_wider_arrays_and_pays_one_point():
    env, rewards = nard.VecEnv("hypergammon", 8, seed=0, cube=True, length=5), set()
    for _ in range(400):
        batch = env.step(env.sample())
        assert np.array_equal(batch.observation[:, 252:], rl.encode(env.situations(), cube=True)[:, 252:])
        assert (batch.observation <= rl.CUBE_OBSERVATION_HIGH).all()
        assert [turn is None for turn in env.turns()] == batch.mask[:, rl.NO_DOUBLE :].any(axis=1).tolist()
        rewards |= set(batch.reward[batch.terminated])
    assert (batch.observation.shape, batch.mask.shape, rewards) == ((8, 264), (8, 156), {1, -1})
    assert (env.cube, env.length, env.observation_size, env.num_actions) == (True, 5, 264, 156)


def test_a_match_has_the_cube_if_its_rules_do_unless_told_otherwise():
    assert nard.VecEnv("backgammon", length=5).cube
    assert (nard.VecEnv("tavli", length=5).cube, nard.VecEnv("tavli", length=5).rotation) == (False, "tavli")
    env = nard.VecEnv("backgammon", 8, seed=0, cube=False, length=5)
    assert not any(env.step(env.sample()).mask[:, rl.DOUBLE].any() for _ in range(20))


def test_the_jacoby_rule_counts_wherever_a_reward_is_given():
    won = "1:1/23:15/w"
    for rules, points in [("backgammon", 3), ("backgammon jacoby=on", 1)]:
        env = nard.VecEnv(rules, seed=0)
        env.reset(positions=won)
        assert env.afterstates().reward.tolist() == env.step(env.sample()).reward.tolist() == [points]
        assert set(rl.afterstates(won, "21", rules).reward) == set(rl.expand(won, rules).reward) == {points}
    env = nard.VecEnv("backgammon jacoby=on", seed=0, cube=True)
    env.reset(positions=nard.Situation(won, "backgammon", cube=2, cube_owner="black"))
    assert env.step(env.sample()).reward.tolist() == [6]


def test_a_situation_is_decoded_and_can_be_started_from():
    situation = nard.Situation(RACE.position, cube=2, cube_owner="white", length=7, points=(3, 2))
    env = nard.VecEnv("backgammon", seed=0, length=7)
    batch = env.reset(positions=situation)
    assert env.situations() == [situation]
    decoded = rl.decode(batch.observation, "backgammon")
    assert decoded == [nard.Situation(RACE.position, cube=2, cube_owner="white", length=5, points=(1, 0))]
    env.reset(positions=decoded)
    assert env.situations() == [situation]
    assert env.step([rl.DOUBLE]).player == [1]
    batch = env.step([rl.DROP])
    assert (batch.reward, batch.terminated) == (0, False)
    assert (env.situations()[0].score.white, env.situations()[0].cube.value) == (5, 1)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: nard.VecEnv("long-nardy", cube=True), "played without the cube"),
        (lambda: nard.VecEnv("tavli"), "give a length"),
        (lambda: nard.VecEnv("backgammon", length=0), "from 1 to 255, not 0"),
        (lambda: nard.Arena("backgammon", length=-1), "from 1 to 255, not -1"),
        (lambda: nard.VecEnv(opponent="wizard"), "wizard"),
        (lambda: nard.VecEnv("backgammon", length=3).reset(positions=RACE), "money play"),
        (lambda: nard.VecEnv("backgammon").reset(positions=nard.Situation(RACE.position, cube=2)), "past 1"),
        (lambda: nard.VecEnv("backgammon", cube=True).reset(positions=RACE, dice="21"), "its own dice"),
        (lambda: nard.VecEnv("backgammon").step([rl.DOUBLE]), "from 0 to 150"),
        (lambda: nard.VecEnv("backgammon", cube=True).step([rl.DOUBLE]), "must play the dice"),
        (lambda: nard.VecEnv.load(nard.VecEnv().save(), "novice"), "has no opponent"),
        (lambda: rl.expand(rl.encode([RACE], cube=True), "tavla"), "row 0: .* another game"),
        (lambda: rl.expand(rl.encode([RACE], cube=True)), "give the rules"),
        (lambda: rl.expand(rl.encode([RACE], cube=True), "backgammon cube=off"), "without the cube"),
        (lambda: rl.decode(rl.encode(RACE, cube=True) | (np.arange(264) == 256), "backgammon"), "contradict"),
        (lambda: rl.encode(nard.Situation(RACE.position, length=300), cube=True), "255 at most"),
        (lambda: rl.afterstates(RACE.position), "with their dice"),
        (lambda: nard.Player(double=never), "needs a base"),
    ],
)
def test_bad_arguments_are_refused_with_their_cause(call, cause):
    with pytest.raises(nard.Error, match=cause):
        call()


@pytest.mark.parametrize("opponent", ["casual", nard.Bot("casual"), nard.Player(first_play, double=always)])
def test_a_copy_keeps_its_opponent(opponent):
    env = nard.VecEnv("hypergammon", 4, seed=1, length=3, opponent=opponent)
    twin = pickle.loads(pickle.dumps(env))
    assert env.opponent == copy.copy(env).opponent == env.branch().opponent == opponent
    for _ in range(50):
        assert not env.step(env.sample()).player.any()
        twin.step(twin.sample())
    assert env.save() == twin.save()


@pytest.mark.parametrize("threads", [1, 2])
@pytest.mark.parametrize("seat", [lambda fail: nard.Bot(evaluator=fail), lambda fail: nard.Player(play=fail)])
def test_an_opponents_exception_is_passed_on_and_changes_nothing(seat, threads):
    env = nard.VecEnv.load(
        nard.VecEnv("hypergammon", 4, threads=threads, opponent="random").save(), seat(lambda _: 1 / 0)
    )
    before = env.save()
    for _ in range(2):
        with pytest.raises(ZeroDivisionError):
            env.play([0] * 4)
    assert env.save() == before


def test_a_player_makes_its_own_cube_decisions_and_leaves_the_rest_to_its_base():
    arena, bot = nard.Arena("hypergammon beavers=on max-cube=4", 1, cube=True), nard.Bot("advanced")
    assert (
        arena.play(
            nard.Player(bot, double=always), nard.Player(bot, double=never, take=never), 5
        ).points_per_game
        == 1
    )
    assert arena.play(nard.Player(bot), first_play, 5) == arena.play(
        bot, nard.Player(first_play, double=never, take=always), 5
    )
    cubes = set()
    watcher = nard.Player(
        play=lambda it: cubes.add(it.cube.value) or first_play(it.position, it.dice), take=lambda _: "beaver"
    )
    arena.play(nard.Player(bot, double=always), watcher, 2)
    assert cubes == {1, 4}
    for player in (
        nard.Player(bot, double=lambda _: None),
        nard.Player(bot, double=never, take=lambda _: 0.7),
    ):
        with pytest.raises(TypeError, match="True"):
            arena.play(nard.Player(bot, double=always), player, 5)


def test_an_evaluator_doubles_by_its_own_values():
    doubles = []
    taker = nard.Player(first_play, take=lambda situation: doubles.append(situation) or True)
    arena = nard.Arena("hypergammon", cube=True)
    arena.play(nard.Bot("advanced", evaluator=lambda rows: np.zeros(len(rows))), taker, 2)
    assert not doubles
    arena.play(nard.Bot("advanced", evaluator=lambda rows: np.full(len(rows), 0.6)), taker, 2)
    assert len(doubles) == 4


@pytest.mark.parametrize("cube", [False, True])
def test_a_policy_sees_as_a_player_what_it_sees_in_the_environment(cube):
    def policy(observation, mask):
        seen.append((observation.tobytes(), mask.tobytes()))
        return np.flatnonzero(mask)[-1] if observation[:48].sum() % 2 else mask.argmax()

    seen, options = [], {"seed": 2, "length": 5 if cube else None}
    env = nard.VecEnv("hypergammon", opponent=rl.player(policy, cube=cube), **options)
    seen.clear()
    batch = env.reset()
    for _ in range(300):
        batch = env.step([policy(batch.observation[0], batch.mask[0])])
    # A player is not asked to make a pass.
    as_player, seen = [it for it in seen if not it[1][rl.PASS]], []
    env = nard.VecEnv("hypergammon", **options)
    batch = env.reset()
    for _ in range(300):
        batch = env.step([policy(batch.observation[0], batch.mask[0])])
    assert as_player[:200] == [it for it in seen if not it[1][rl.PASS]][:200]
    with pytest.raises(nard.IllegalError, match="the policy chose action 150"):
        nard.Arena("backgammon").play(rl.player(lambda observation, mask: rl.PASS), first_play, 1)


def test_tallies_of_matches_add_and_pickle():
    arena, players = nard.Arena("tavli", 1, length=2), (nard.Bot("novice"), nard.Bot("random"))
    tally = nard.Tally() + arena.play(*players, 1) + copy.copy(arena).play(*players, range(1, 2))
    assert pickle.loads(pickle.dumps(tally)) == arena.play(*players, 2)
    assert (tally.length, tally.win_rate, tally.win_rate_interval) == (2, tally.wins / 4, tally.interval / 2)
    with pytest.raises(nard.MalformedError, match="one length"):
        tally + nard.Arena("portes").play(*players, 1)


def test_the_arena_command_plays_for_money_and_matches(capsys):
    def result(*options):
        assert (
            main(
                ["arena", "advanced", "novice", "--rules", "hypergammon", "--games", "12", "--json", *options]
            )
            == 0
        )
        return json.loads(capsys.readouterr().out)

    players = nard.Bot("advanced", 0), nard.Bot("novice", 1)
    assert (
        result("--cube")["points_per_game"]
        == nard.Arena("hypergammon", cube=True).play(*players, 6).points_per_game
    )
    matches = result("--match", "3")
    assert (matches["matches"], matches["win_rate"]) == (
        12,
        nard.Arena("hypergammon", length=3).play(*players, 6).win_rate,
    )
    assert main(["arena", "novice", "novice", "--cube"]) == 2
    assert "played without the cube" in capsys.readouterr().err
