"""Joins the release's own tests, to open the stored data for which it has none in Python.

Its golden files include those of the first release, unchanged. That release's nets are unpacked beside it.
"""

import json
import zlib

import nard
import pytest
from support import ROOT, rows

GOLDEN = ROOT / "core/tests/golden"
NETS = [*(ROOT.parent / "first/bot/nets").iterdir(), *ROOT.glob("bot/nets/*.net")]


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


def test_a_table_goes_on_from_its_saves_and_messages():
    (_, request), (_, reply) = rows(GOLDEN / "table-v1.tsv")[-2:]
    host = nard.Host.load((GOLDEN / "host-v1.json").read_text())
    client = nard.Client.load((GOLDEN / "client-v1.json").read_text())
    host.resume(12_000)
    host.receive("black", request, 12_000)
    client.receive(reply)
    assert host.outcome == client.outcome and (host.outcome.winner, host.outcome.ending) == (
        "white",
        "abandoned",
    )


@pytest.mark.parametrize("path", [path for path in NETS if path.suffix == ".net"])
def test_a_net(path):
    net = nard.Net.load(path)
    assert net.rules == nard.Rules(path.stem)
    result = nard.Arena(path.stem, 0).play(nard.Bot("advanced", net=net), nard.Bot("random"), 20)
    assert result.points_per_game > 0.4


@pytest.mark.parametrize("version", [1, 2])
def test_a_checkpoint(tmp_path, version):
    packed = (ROOT / f"bot/tests/data/version-{version}.checkpoint.zlib").read_bytes()
    (tmp_path / "checkpoint").write_bytes(zlib.decompress(packed))
    trainer = nard.Trainer("nardshir start=9:2,8:2,3:5,2:6", 3, 1, threads=1)
    trainer.resume(tmp_path / "checkpoint")
    assert trainer.games == 2
    trainer.advance()
    assert trainer.games == 3


def test_an_environments_save():
    save = (ROOT / "rl/tests/golden/env-1.json").read_text()
    stored, again = json.loads(save), json.loads(nard.VecEnv.load(save).save())
    assert {name: again[name] for name in stored} == stored
