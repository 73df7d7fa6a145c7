"""Matches of several games, and files too long to be read."""

import pickle

import nard
import pytest


def test_a_match_too_long_to_load_is_neither_saved_nor_pickled():
    match = nard.Match(supplied_dice=True)
    for _ in range(16_000):
        game = match.next_game()
        for side in nard.Side:
            game.add_entropy(side, bytes(1024))
        game.forfeit("white")
        match.record(game)
    with pytest.raises(nard.MalformedError, match=r"64 MiB, or about \d+ games"):
        pickle.dumps(match)


def test_the_longest_game_is_saved_but_is_too_long_for_a_match_file():
    game = nard.Game()
    while game.history_length < nard.MAX_ACTIONS:
        game.resign()
        game.decline()
    with pytest.raises(nard.MalformedError, match="1000000 actions"):
        game.resign()
    assert pickle.loads(pickle.dumps(game)).state_hash() == game.state_hash()
    for write in (nard.Record.to_mat, pickle.dumps):
        with pytest.raises(nard.MalformedError, match="too long to be read back"):
            write(nard.Record(game))
