"""What `hint`, `rollout`, `draw` and `convert` take: the game, the score, the cube, and files."""

import json

import nard
import pytest
from support import ROOT, play_turns

INPUTS = ROOT / "core/tests/inputs"
TYPED = "8:2,6:4,5:3,4:2,3:2,2:2/24:2,6:4,5:3,4:2,3:2,2:2/w"
RACE = ("6:2,5:2/6:3,5:2/w", "--rules", "long-nardy-sport")
COMMANDS = [("hint",), ("rollout", "--trials", 2), ("draw",)]


@pytest.mark.parametrize("command", COMMANDS)
def test_the_game_is_named_and_never_guessed_among_several(run, command):
    refusal = run(*command, TYPED, 61, status=2)
    assert all(word in refusal for word in ("long-nardy", "backgammon", "--rules"))
    assert "Backgammon (backgammon): White on roll" in run(*command, TYPED, 61, "--rules", "backgammon")
    assert "Long Nardy (long-nardy)" in run(*command, "start", 61)
    assert "Fevga (fevga)" in run(*command, "fevga/24:15/24:15/w/dice=61")


def test_the_score_and_the_cube_reach_the_bot(run):
    stakes = ("--match", 7, "--score", "3-1", "--cube", 2, "--owner", "white")
    situation = nard.Situation(RACE[0], RACE[2], length=7, points=(3, 1), cube=2, cube_owner="white")
    shown = json.loads(run("hint", *RACE, *stakes, "--json"))
    assert shown["double_take"] == nard.Bot("master").cube_advice_at(situation).double_take
    assert shown != json.loads(run("hint", *RACE, "--json"))
    rolled_out = run("rollout", *RACE, *stakes, "--trials", 2)
    assert rolled_out == run("rollout", situation, "--trials", 2)
    assert "3-1 in a match to 7, White owns the cube at 2" in rolled_out


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (("--score", "3-1"), "--match"),
        (("--cube", 2), "--owner"),
        (("--cube", 3, "--owner", "white"), "power of two"),
        (("--match", 3, "--score", "3-1"), "has won"),
        (("--match", 7, "--crawford"), "Crawford"),
        (("--rules", "long-nardy", "--cube", 2, "--owner", "white"), "has no cube"),
    ],
)
def test_impossible_stakes_are_refused(run, options, cause):
    assert cause in run("hint", *RACE, *options, status=2)


@pytest.mark.parametrize("command", COMMANDS[:2])
@pytest.mark.parametrize(
    ("options", "ban"),
    [
        (("--cube", 2, "--owner", "black"), "black owns the cube"),
        (("--match", 5, "--score", "4-0", "--crawford"), "Crawford game"),
        (("--rules", "long-nardy"), "Long Nardy"),
    ],
)
def test_the_chances_are_given_where_doubling_is_illegal(run, command, options, ban):
    shown = run(*command, "2:2/1:1/w", "--rules", "backgammon", *options)
    assert shown.startswith("White wins 72.2% of the time") and ban in shown


def test_plies_sets_the_depth_of_the_cube_and_of_the_chances(run):
    for rules in ("backgammon", "tavla"):
        asked = ("hint", "start", "--rules", rules, "--json", "--plies")
        glance, deeper = (json.loads(run(*asked, plies))["chances"]["win"] for plies in (0, 1))
        assert glance == nard.Bot("advanced").evaluate(nard.Rules(rules).start).win != deeper
        assert "at most 4" in run(*asked, 5, status=2)


def test_a_file_or_an_ogid_stands_for_a_position(run):
    assert "6-3 in a match to 7, after the Crawford game" in run("hint", INPUTS / "position.sgf")
    assert run("plays", "11ccccchhhjjjjj:66666888dddddoo:N0N:13:B") == run("plays", "4HPwATDgc/ABMA", 13)
    assert "missing.xgp" in run("hint", "missing.xgp", status=1)


def test_convert_writes_any_save_or_record_and_replaces_nothing(run, tmp_path):
    game, written = play_turns(nard.Game("plakoto", seed=1), 9), tmp_path / "game.mat"
    (tmp_path / "game.json").write_text(game.save())
    run("convert", tmp_path / "game.json", "-o", written)
    assert nard.read_mat(written).games[0].game.history == game.history

    assert "--force" in run("convert", INPUTS / "beaver.sgf", "-o", written, status=2)
    assert nard.read_mat(written).rules.preset == "plakoto"
    assert nard.Record.read(run("convert", INPUTS / "beaver.sgf")).score.black == 8
    assert "BGBlitz" in run("convert", INPUTS / "header-only.bgf", status=2)
