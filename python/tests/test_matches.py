"""Matches of several games, and files too long to be read."""

import pickle

import nard
import pytest
from support import play_turns


@pytest.mark.parametrize(
    "rules", ["tavli", "Portes+Plakoto + fevga", ["portes", nard.Rules("plakoto"), "fevga"]]
)
def test_tavli_is_pickled_written_read_and_analysed(rules):
    match = nard.Match(rules, length=7, seed=1)
    for _ in range(3):
        match.record(play_turns(match.next_game()))
        match = pickle.loads(pickle.dumps(match))
    record = pickle.loads(pickle.dumps(nard.Record(match)))
    assert (match.rotation, record.rotation, record.problems) == ("tavli", "tavli", [])
    assert [it.game.rules.preset for it in record.games] == ["portes", "plakoto", "fevga"]
    assert record.to_match().score == match.score
    analysis = nard.analyse(record, nard.Bot("advanced"))
    alone = nard.analyse(match.games[2], nard.Bot("advanced"))
    assert analysis.games[2] == alone.games[0] and "tavli, match to 7" in analysis.to_html()


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: nard.Match([]), "rotation is empty"),
        (lambda: nard.Match(["nard"] * 1_000_000), "limit of 16 games"),
        (lambda: nard.Match("tavli cube=on"), "takes no overrides"),
        (lambda: nard.Game("tavli"), "only a match takes"),
        (lambda: nard.VecEnv("portes+fevga"), "only a match takes"),
    ],
)
def test_a_bad_rotation_is_refused(make, cause):
    with pytest.raises(nard.MalformedError, match=cause):
        make()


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
