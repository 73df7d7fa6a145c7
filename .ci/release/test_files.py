"""Joins the release's own tests, to open the files for which it has none in Python."""

import json
import re
import zlib

import nard
import pytest
from support import ROOT, run_nard

GOLDEN = ROOT / "core/tests/golden"


def test_a_games_save():
    game = nard.Game.load((GOLDEN / "game-v1.json").read_text())
    assert str(game.board) == "24:2,13:5,6:3,5:1,3:3,2:1/24:1,18:1,13:5,8:1,6:4,3:1,2:2/b"


def test_a_matchs_save():
    match = nard.Match.load((GOLDEN / "match-v1.json").read_text())
    assert (len(match.games), match.next_game().state_hash()) == (1, 0xA8DCA72693D0FD37)


def test_a_match_file():
    record = nard.read_mat(GOLDEN / "record-v1.mat")
    assert not record.problems
    assert [game.outcome and game.outcome.points for game in record.games] == [2, 2, None]


@pytest.mark.parametrize("name", ["long-nardy", "nard", "nardshir", "todas-tablas", "backgammon"])
def test_a_net(name):
    net = nard.Net.load(ROOT / f"bot/nets/{name}.net")
    arena = nard.Arena(name, 0)
    assert net.rules == nard.Rules(name)
    assert arena.play(nard.Bot("advanced", net=net), nard.Bot("random"), 20).points_per_game > 0.7


def test_a_checkpoint(tmp_path):
    packed = (ROOT / "bot/tests/data/version-1.checkpoint.zlib").read_bytes()
    (tmp_path / "checkpoint").write_bytes(zlib.decompress(packed))
    trainer = nard.Trainer("nardshir start=9:2,8:2,3:5,2:6", 3, 1, threads=1)
    trainer.resume(tmp_path / "checkpoint")
    assert trainer.games == 2
    trainer.advance()
    assert trainer.games == 3


def test_an_environments_save():
    save = (ROOT / "rl/tests/golden/env-1.json").read_text()
    assert json.loads(nard.VecEnv.load(save).save()) == json.loads(save)


def test_the_words_typed_in_a_game():
    table = (ROOT / "docs/cli.md").read_text("utf-8").split("| Type | To |")[1].split("\n\n")[0]
    words = set(re.findall(r"`([a-z]+)[` ]", " ".join(row.split("|")[1] for row in table.splitlines()[1:])))
    status, output, _ = run_nard("play", "backgammon", "--seed", 1, typed=b"help\n")
    assert len(words) == 16
    assert status == 0 and words <= set(re.findall(r"\w+", output))
