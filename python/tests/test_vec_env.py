import copy
import os
import pickle
import subprocess
import sys
import threading
import zlib

import nard
import numpy as np
import pytest
from nard import rl

FIELDS = ("observation", "mask", "reward", "terminated", "truncated", "player", "final_observation")


def arrays(batch):
    return {name: getattr(batch, name) for name in FIELDS}


def contents(batch):
    return [array.tobytes() for array in arrays(batch).values()]


def opening(games=3):
    env = nard.VecEnv("long-nardy", games, seed=0)
    return env, env.reset(positions="24:15/24:15/w", dice=(1, 2))


def test_a_batch_has_the_documented_shapes_and_types():
    batch = nard.VecEnv("nard", num_envs=5, seed=0).reset()
    assert [(array.shape, array.dtype.name) for array in arrays(batch).values()] == [
        ((5, 252), "uint8"),
        ((5, 151), "bool"),
        ((5,), "float32"),
        ((5,), "bool"),
        ((5,), "bool"),
        ((5,), "int8"),
        ((5, 252), "uint8"),
    ]


@pytest.mark.parametrize("preset", nard.PRESETS)
def test_the_mask_equals_legal_steps_at_every_step_of_real_games(preset):
    env = nard.VecEnv(preset, 4, seed=1)
    batch, finished = env.reset(), 0
    games = [nard.Game(position=position) for position in env.positions()]
    while finished < 8:
        for game, turn, mask, observation in zip(
            games, env.turns(), batch.mask, batch.observation, strict=True
        ):
            if game.dice is None:
                game.roll(turn.dice)
            steps = {(step.origin, step.die) for step in game.legal_steps()}
            assert {rl.action_to_step(action) for action in np.flatnonzero(mask)} == (steps or {None})
            assert np.array_equal(mask, rl.action_mask(game))
            assert observation.tobytes() == rl.encode(game).tobytes() == rl.encode(turn).tobytes()
        actions = env.sample()
        batch = env.step(actions)
        for index, game in enumerate(games):
            rl.apply_action(game, actions[index])
            assert batch.terminated[index] == (game.outcome is not None)
            if game.outcome is not None:
                assert batch.reward[index] == game.outcome.points
                assert np.array_equal(batch.final_observation[index], rl.encode(game.position))
                games[index], finished = nard.Game(position=env.positions()[index]), finished + 1


@pytest.mark.parametrize("threads", [1, 3])
def test_a_seeded_run_has_the_values_that_rust_pins(threads):
    env, checksum = nard.VecEnv("long-nardy", 8, seed=2, threads=threads), 0
    for _ in range(1000):
        batch = env.step(env.sample())
        for name in ("observation", "final_observation", "mask", "terminated", "reward", "player"):
            checksum = zlib.crc32(getattr(batch, name), checksum)
    assert (rl.ENCODING_VERSION, checksum) == (1, 2181407378)


def test_without_a_seed_one_is_drawn_and_can_be_read():
    env = nard.VecEnv(num_envs=16)
    assert env.seed != nard.VecEnv().seed
    assert contents(env.reset()) == contents(nard.VecEnv(num_envs=16).reset(seed=env.seed))
    assert (env.threads, env.max_steps, env.rules) == (1, None, nard.Rules())


def test_max_steps_truncates():
    env = nard.VecEnv(num_envs=2, seed=0, max_steps=3)
    assert [env.step(env.sample()).truncated.all() for _ in range(6)] == [False, False, True] * 2


def test_reset_takes_one_position_and_roll_for_each_game():
    env = nard.VecEnv("backgammon", 2, seed=0)
    positions = [nard.Position("6:2/5:1/b", "backgammon"), "bar:1/6:2/w"]
    for dice in ([(6, 5), "11"], np.array([[6, 5], [1, 1]], np.uint8)):
        assert env.reset(positions=positions, dice=dice).player.tolist() == [1, 0]
        assert [(str(turn.position), turn.dice) for turn in env.turns()] == [
            ("6:2/5:1/b", (6, 5)),
            ("bar:1/6:2/w", (1, 1)),
        ]
    for arguments, message in [
        ({"positions": positions[:1]}, "2 positions are needed"),
        ({"positions": ["6:2/5:1/b", "6:99/5:1/b"]}, "^game 1: "),
        ({"positions": ["6:2/5:1/b", "-/5:1/b"]}, "^game 1: the game is over"),
        ({"positions": positions, "dice": [(1, 2), (0, 7)]}, "^game 1: a die shows"),
        ({"dice": (1, 2)}, "only with positions"),
    ]:
        with pytest.raises(nard.Error, match=message):
            env.reset(**arguments)


def test_afterstates_are_the_results_of_legal_plays():
    env = nard.VecEnv("backgammon", 16, seed=3)
    for _ in range(30):
        turns, after = env.turns(), env.afterstates()
        plays = [turn.position.legal_plays(turn.dice) for turn in turns]
        assert np.diff(after.offsets).tolist() == [len(own) for own in plays]
        assert np.array_equal(after.features, [rl.encode(play.result) for own in plays for play in own])
        given = rl.afterstates(env.positions(), [turn.dice for turn in turns])
        assert np.array_equal(pickle.loads(pickle.dumps(given)).features, after.features)
        assert not env.play(after.argmax(np.arange(len(after.reward)))).terminated.any()
        assert env.positions() == [own[-1].result for own in plays]
    with pytest.raises(nard.MalformedError, match="scores are needed"):
        after.argmax([1.0])
    with pytest.raises(nard.MalformedError, match=r"^game 15: a choice"):
        env.play([0] * 15 + [5000])


def test_an_illegal_action_names_the_game_and_the_reason_and_advances_none():
    env, _ = opening()
    env.step([23] * 3)
    before = env.save()
    with pytest.raises(nard.IllegalError, match=r"^game 2: action 48, a 2 from 24, .* the head") as raised:
        env.step([47, 47, 48])
    assert (raised.value.reason, env.save()) == (nard.Reason.HEAD_RULE, before)


@pytest.mark.parametrize(
    "actions",
    [
        *(
            np.array([23, 48, 23], kind)
            for kind in ("i1", "u1", "i2", "u2", "i4", "u4", "i8", "u8", ">i8", "O")
        ),
        np.array([23, 0, 48, 0, 23])[::2],
        np.array([[23, 0], [48, 0], [23, 0]])[::-1, 0],
        np.frombuffer(b"\0" + np.array([23, 48, 23], np.int64).tobytes(), np.int64, offset=1),
        (23, np.uint64(48), np.int8(23)),
    ],
    ids=repr,
)
def test_any_integers_will_do(actions):
    assert contents(opening()[0].step(actions)) == contents(opening()[0].step([23, 48, 23]))


@pytest.mark.parametrize(
    ("actions", "error", "message"),
    [
        ([23, 23], nard.MalformedError, "3 actions are needed, one for each game, not 2"),
        ([], nard.MalformedError, "3 actions are needed"),
        (np.full((3, 1), 23), nard.MalformedError, r"shape \(3, 1\)"),
        ([23, [23], 23], nard.MalformedError, "ragged"),
        ([23, 151, 23], nard.MalformedError, "game 1: an action is from 0 to 150, not 151"),
        ([23, 23, -1], nard.MalformedError, "game 2: an action is from 0 to 150, not -1"),
        ([23, 2**63, 23], nard.MalformedError, "game 1: .* not 9223372036854775808"),
        ([23, 10**50, 23], nard.MalformedError, "game 1: .* so large"),
        (np.array([23, 2**64 - 1, 23], np.uint64), nard.MalformedError, "not 18446744073709551615"),
        (np.full(3, 23.0), TypeError, "must be integers, not float64"),
        ([23, 23.5, 23], TypeError, "must be integers, not float"),
        ([23, None, 23], TypeError, "must be integers, not NoneType"),
        (np.ones(3, bool), TypeError, "must be integers, not bool"),
        (["23"] * 3, TypeError, "must be integers"),
        (23, TypeError, "as an array or a list, not int"),
    ],
)
def test_bad_actions_get_a_clear_error(actions, error, message):
    env, _ = opening()
    before = env.save()
    with pytest.raises(error, match=message):
        env.step(actions)
    assert env.save() == before


@pytest.mark.parametrize(
    "hold", [lambda array: array, lambda array: array[1:], memoryview, np.from_dlpack], ids=range(4)
)
def test_returned_arrays_never_change(hold):
    env, held = nard.VecEnv(num_envs=4, seed=4), []
    for _ in range(20):
        view = hold(env.step(env.sample()).observation)
        held.append((view, view.tobytes()))
        del view
        env.step(env.sample())
    assert all(view.tobytes() == original for view, original in held)


def test_what_a_caller_does_to_its_arrays_affects_nothing():
    env, twin = (nard.VecEnv(num_envs=4, seed=5) for _ in range(2))
    for _ in range(5):
        batch = env.step(env.sample())
        assert contents(batch) == contents(twin.step(twin.sample()))
        assert batch.mask.flags.writeable
        batch.observation[:], batch.reward[:] = 9, 9
        batch.mask.flags.writeable = False
        del batch


def test_own_buffers_are_filled():
    env, twin = (nard.VecEnv(num_envs=4, seed=6) for _ in range(2))
    rollout = {name: np.stack([array] * 3) for name, array in arrays(twin.reset()).items()}
    for index in range(3):
        out = nard.Batch(**{name: array[index] for name, array in rollout.items()})
        assert env.step(env.sample(), out=out) is out
        assert contents(out) == contents(twin.step(twin.sample()))


def test_unfit_buffers_are_refused():
    env, batch = opening()
    before = env.save()
    for unfit, error, message in [
        ({"reward": np.zeros(3)}, TypeError, "out.reward must be a NumPy array of float32"),
        ({"mask": np.zeros((151, 3), bool)}, nard.Error, r"out.mask must have the shape \(3, 151\)"),
        ({"mask": np.zeros((3, 151), bool, order="F")}, nard.Error, "contiguous"),
        ({"player": np.frombuffer(bytes(3), np.int8)}, nard.Error, "writable"),
        ({"truncated": batch.terminated}, nard.Error, "share no memory"),
    ]:
        with pytest.raises(error, match=message):
            env.step([23] * 3, out=nard.Batch(**arrays(batch) | unfit))
    assert env.save() == before


@pytest.mark.parametrize(
    "arguments", [{"num_envs": 0}, {"num_envs": -1}, {"threads": 0}, {"max_steps": 0}, {"seed": -1}]
)
def test_bad_arguments_are_named(arguments):
    with pytest.raises(nard.MalformedError, match=next(iter(arguments))):
        nard.VecEnv(**arguments)


@pytest.mark.skipif(sys.platform != "linux", reason="limits the address space")
@pytest.mark.slow
def test_a_batch_too_big_for_memory_is_an_error():
    script = """if True:
        import resource, nard, numpy
        resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
        for games in (2**62, 10**10, 5_000_000, 1_500_000):
            try:
                nard.VecEnv(num_envs=games).reset()
            except nard.Error as error:
                print(error.reason)
    """
    environment = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    assert (
        subprocess.check_output([sys.executable, "-c", script], env=environment).split()
        == [b"out-of-memory"] * 4
    )


@pytest.mark.parametrize("clone", [copy.copy, copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
def test_a_copy_goes_on_alike(clone):
    env = nard.VecEnv("nardshir", 4, seed=7, max_steps=40, threads=2)
    for _ in range(25):
        batch = env.step(env.sample())
    twin = clone(env)
    assert contents(clone(batch)) == contents(batch)
    assert all(contents(env.step(env.sample())) == contents(twin.step(twin.sample())) for _ in range(50))


def test_other_threads_run_during_a_step():
    env, stepping, seen = nard.VecEnv(num_envs=20_000, seed=0), threading.Lock(), threading.Event()
    batch, interval = env.reset(), sys.getswitchinterval()

    def watch():
        while not seen.wait(0.0001):
            if stepping.locked():
                seen.set()

    # Now the watcher gets the GIL only where this thread gives it up.
    sys.setswitchinterval(1000)
    threading.Thread(target=watch).start()
    try:
        for _ in range(1000):
            actions = env.sample()
            with stepping:
                env.step(actions, out=batch)
            if seen.is_set():
                return
        pytest.fail("the GIL was never released")
    finally:
        seen.set()
        sys.setswitchinterval(interval)
