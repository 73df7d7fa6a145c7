"""Chance nodes, decoding and batches."""

import pickle

import nard
import numpy as np
import pytest
from nard import rl

START = rl.encode([nard.Position("24:2,13:5,8:3,6:5/24:2,13:5,8:3,6:5/w", "backgammon")])


@pytest.mark.parametrize("rules", nard.PRESETS)
def test_positions_and_their_observations_expand_alike_and_decode_to_the_plays(rules):
    env = nard.VecEnv(rules, 3, seed=5)
    for _ in range(25):
        batch = env.play([0, 0, 0])
    positions = env.positions()
    assert rl.decode(batch.observation, rules, batch.player) == positions
    assert rl.decode(batch.observation[1], rules, batch.player[1]) == positions[1]
    assert np.array_equal(rl.encode(env.turns()), batch.observation)

    node = pickle.loads(pickle.dumps(rl.expand(positions)))
    for observations in (batch.observation, np.asfortranarray(batch.observation.astype(np.float32))):
        assert np.array_equal(rl.expand(observations, rules).features, node.features)
    for index, position in enumerate(positions):
        for roll, dice in enumerate(rl.ROLLS):
            rows = node.features[slice(*node.offsets[21 * index + roll :][:2])]
            results = [play.result for play in position.legal_plays(dice)]
            assert rl.decode(rows, rules, position.to_move.opponent) == results
            assert node.weights[index, roll] == pytest.approx(len(set(dice)) / 36)


def test_empty_batches_give_empty_arrays():
    node = rl.expand(rl.encode([]), "nard")
    assert (node.features.shape, node.weights.shape, len(node.expectation([]))) == ((0, 252), (0, 21), 0)


def test_afterstates_take_observations():
    assert rl.afterstates(START, (6, 5), "backgammon").offsets.tolist() == [0, 7]


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: rl.expand(START), "give the rules"),
        (lambda: rl.expand(START, "hypergammon"), "row 0: the observation is no position of hypergammon"),
        (lambda: rl.expand(START / 15, "backgammon"), "not scaled"),
        (lambda: rl.expand(START + 256.0, "backgammon"), "whole numbers"),
        (lambda: rl.expand(START[:, :244], "backgammon"), r"not \(1, 244\)"),
        (lambda: rl.expand(START + (np.arange(252) == 251), "backgammon"), "middle of a turn"),
        (lambda: rl.expand(START, "backgammon").expectation([0]), "447 scores"),
        (lambda: rl.expand(START, "backgammon").expectation([np.nan] * 447), "NaN"),
        (lambda: rl.decode(START, "backgammon", [0, 1]), "each of 1 rows"),
        (lambda: rl.decode(START, "backgammon", 2), "0 for White"),
    ],
)
def test_bad_input_is_refused_with_its_cause(call, cause):
    with pytest.raises(nard.MalformedError, match=cause):
        call()


def test_a_bot_evaluates_observations_as_their_positions():
    bot, rows = nard.Bot(), rl.expand(START, "backgammon").features[::40]
    one_by_one = [bot.evaluate(position).equity for position in rl.decode(rows, "backgammon")]
    assert bot.evaluate(rows, "backgammon").equity == pytest.approx(one_by_one)
