import io
import json
import subprocess
import sys

import nard
import pytest

# Short games, so that training is quick.
HOUSE = "nardshir start=9:2,8:2,3:5,2:6"


def test_hint(run):
    lines = run("hint", "start", "3", "1", "--rules", "backgammon", "--top", 2).splitlines()
    assert len(lines) == 4
    assert lines[1].startswith("  1. 8/5 6/5")
    listed = json.loads(run("hint", "start", "33", "--level", "advanced", "--json"))
    ranked = nard.Bot("advanced").rank(nard.Rules().start, "33")
    assert [(entry["play"], entry["equity"]) for entry in listed] == [(str(r.play), r.equity) for r in ranked]
    assert "over" in run("hint", "6:1/-/w", "21", "--rules", "fevga", status=2)


def test_hint_with_no_roll_is_about_the_cube(run):
    # White is off in one roll 26 times in 36, and Black always.
    last_roll = ("hint", "2:2/1:1/w", "--rules", "backgammon")
    assert run(*last_roll).startswith("Double, take.\nWhite wins 72.2%")
    assert json.loads(run(*last_roll, "--json"))["no_double"] == pytest.approx(16 / 36, abs=0.01)
    assert "the roll is missing" in run("hint", "start", "--play", "24/13", status=2)


def test_hint_plays_to_the_score_of_an_identifier(run):
    # A certain gammon is worth no more than any win to a side that needs one point.
    for points, equity in (((0, 0), 2), ((6, 0), 1)):
        situation = nard.Situation("1:1/13:15/w", "backgammon", dice="21", length=7, points=points)
        best = json.loads(run("hint", situation.xgid(), "--json"))[0]
        assert best["equity"] == pytest.approx(equity, abs=0.15)


def test_arena_is_the_same_on_any_number_of_threads(run):
    command = "arena", "advanced", "beginner", "--games", 23, "--json"
    result = json.loads(run(*command, "--threads", 1))
    assert result == json.loads(run(*command, "--threads", 3))
    assert result["games"] == 24
    assert result["points_per_game"] > 0
    assert result["interval"] > 0
    assert "points a game (95%) over 2 games" in run("arena", "beginner", "random", "--games", 1)


def test_a_bad_net_is_refused(run, tmp_path):
    path = tmp_path / "nard.net"
    path.write_bytes(bytes(nard.Net.built_in("nard")))
    assert "is for nard, and cannot play long-nardy" in run("arena", f"expert:{path}", "random", status=2)
    path.write_bytes(path.read_bytes()[:999])
    assert "nard.net: the net file is cut short" in run(
        "hint", "start", 21, f"--level=expert:{path}", status=2
    )


def test_a_killed_training_resumes_and_gives_the_same_net(run, tmp_path):
    command = ["train", HOUSE, "--games", "500", "--every", "0", "--out"]
    killed, whole = tmp_path / "killed.net", tmp_path / "whole.net"
    with subprocess.Popen(
        [sys.executable, "-m", "nard", *command, killed], stderr=subprocess.PIPE
    ) as process:
        assert process.stderr.readline().startswith(b"128/500 games")
        process.kill()
    assert "Resuming" in run(*command, killed)
    run(*command, whole)
    assert killed.read_bytes() == whole.read_bytes()
    assert "advanced:" in run("arena", f"advanced:{whole}", "random", "--rules", HOUSE, "--games", 2)


def test_training_spoils_no_other_file(run, tmp_path):
    out, other = tmp_path / "house.net", tmp_path / "notes.txt"
    other.write_text("mine")
    assert "not a training checkpoint" in run("train", HOUSE, "--out", out, "--checkpoint", other, status=2)
    assert "different files" in run("train", HOUSE, "--out", other, "--checkpoint", other, status=2)
    assert "Cannot write" in run("train", HOUSE, "--out", tmp_path / "none" / "house.net", status=1)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_play_faces_a_bot_and_gives_hints(run, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.StringIO("hint\n1\nhint\nquit\n"))
    shown = run("play", "backgammon", "--seed", 1, "--position", nard.Rules("backgammon").start)
    assert "casual" in shown
    assert "+0.000  Chance of winning" in shown
    assert "\nRoll " in shown and "\nDouble " in shown
