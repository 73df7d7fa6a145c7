"""eXtreme Gammon's files. `test_records_outside.py` has another program read the same ones."""

import random
import zlib

import nard
import pytest
import xg_files as xg
from nard import Side

XGID = "XGID=-B-CBBB---a---A---ABcbbbd-:1:-1:-1:21:3:6:0:7:10"
BACKGAMMON = nard.Rules("backgammon")


def plays(game):
    """The history without its throws, since a file does not say which die fell first."""
    return [it for it in game.history if it.action.name not in ("opening", "roll")]


def short_match():
    return xg.random_match(nard.Match("backgammon", 1, seed=1), random.Random(1))


@pytest.mark.parametrize("length", [0, 3, 7])
@pytest.mark.parametrize("rules", ["backgammon jacoby=on beavers=raccoons", "nackgammon", "hypergammon"])
def test_a_match_is_read_play_for_play(rules, length):
    for seed in range(4):
        match = xg.random_match(nard.Match(rules, length, seed=seed), random.Random(seed))
        record = nard.Record.read(xg.archive(xg.match_entries(match, white="Аня: 1", black="<\nb>")))
        assert (record.score, record.problems, record.date) == (match.score, [], "2024-05-12")
        assert [record.player(side) for side in Side] == ["Аня: 1", "<\\nb>"]
        assert [plays(it.game) for it in record.games] == [plays(game) for game in match.games]
        assert nard.Record.read(record.to_mat()).score == match.score


def test_the_records_are_found_however_they_are_stored():
    entries = xg.match_entries(short_match())
    expected = nard.Record.read(xg.archive(entries)).to_mat()
    for storage in ({"has_index": False}, {"is_compressed": False}, {"comes_first": False}):
        assert nard.Record.read(xg.archive(entries, **storage)).to_mat() == expected


def test_an_old_file_has_its_names_in_a_code_page():
    file = xg.archive([xg.header(BACKGAMMON, 5, at_552=20, at_9=b"\3" + "Аня".encode("cp1251"))])
    assert nard.Record.read(file, "cp1251").player("white") == "Аня"


def test_a_position_is_its_roll_or_else_its_cube(run, tmp_path):
    rolled, waiting = nard.Situation(XGID), nard.Situation(XGID.replace(":21:", ":00:"))
    entries = [xg.header(BACKGAMMON, 7), xg.game_header(rolled), xg.cube_entry(waiting, 1, [1])]
    best = rolled.position.legal_plays(rolled.dice)[0]
    for situation, more in ((waiting, []), (rolled, [xg.play_entry(rolled, best.result, best.steps)])):
        (tmp_path / "position.xgp").write_bytes(xg.archive(entries + more))
        assert nard.read_mat(tmp_path / "position.xgp").games[0].game.situation == situation
        assert run("hint", tmp_path / "position.xgp") == run("hint", situation.xgid())


def test_the_board_tells_an_illegal_play_that_the_listed_moves_hide():
    first = nard.Situation(BACKGAMMON.start, dice="31")
    listed = first.position.read_play("31", "8/5 6/5")
    second = nard.Situation("24:2,14:1,13:4,8:2,6:4,5:2/24:2,13:5,8:3,6:5/b", "backgammon", dice="42")
    reply = second.position.read_play("42", "8/4 6/4")
    entries = [
        xg.header(BACKGAMMON, 0),
        xg.game_header(first, automatic_doubles=1),
        xg.play_entry(first, second.position, listed.steps, is_illegal=True),
        xg.play_entry(second, reply.result, reply.steps),
        xg.entry(4, {12: 0, 16: 2, 24: -1, 28: 2, 32: 101}),
    ]
    read = nard.Record.read(xg.archive(entries))
    assert [(it.line, it.reason) for it in read.problems] == [(3, "bad-play")]
    for record in (read, nard.Record.read(read.to_mat())):
        last = record.games[0].parts[-1]
        assert (last.position, last.cube.value, record.score.black) == (reply.result, 2, 2)


def test_a_match_that_is_given_up_scores_its_length_and_not_the_marker():
    entries = xg.match_entries(xg.random_match(nard.Match("backgammon", 7, seed=1), random.Random(1), 1))[:6]
    record = nard.Record.read(xg.archive([*entries, xg.entry(4, {24: 1, 28: 1998, 32: 104})]))
    assert (record.score.white, record.problems) == (7, [])


def test_damage_is_refused_with_its_cause():
    entries = xg.match_entries(short_match())
    whole, bare = xg.archive(entries), xg.archive(entries[:1], has_index=False)
    start = whole.index(b"\xff\xd9") + 2
    for content, cause in [
        (whole[:100], "cut off within its header"),
        (whole[: start + 500], "cut off within its games"),
        (whole[: start + 500] + b"\xff" * 9 + whole[start + 509 :], "damaged|cut off"),
        (bare[:start] + zlib.compress(bytes(100 << 20), 1), "limit of 64 MiB"),
        (xg.archive([bytes(2560)]), "some other Windows game"),
        (xg.archive([entries[0], b"half a record"]), "cut off within record 2"),
        (xg.archive([*entries[:2], entries[2][:10] + b"\x7f" + entries[2][11:], *entries[3:]]), "record 3"),
    ]:
        with pytest.raises(nard.MalformedError, match=cause):
            nard.Record.read(content)


def test_no_damage_to_a_record_causes_a_panic():
    rng, plain, refused = random.Random(1), b"".join(xg.match_entries(short_match())[:12]), 0
    for _ in range(1500):
        damaged = bytearray(plain)
        for _ in range(3):
            damaged[rng.randrange(12) * 2560 + rng.randrange(8, 136)] = rng.choice([0, 1, 2, 127, 128, 255])
        try:
            nard.Record.read(xg.archive([bytes(damaged)], is_compressed=False)).to_mat()
        except nard.Error:
            refused += 1
    assert 0 < refused < 1500
