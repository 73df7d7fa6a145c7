import dataclasses
import json
import shutil
import sys
import zlib

import nard
import numpy as np
import pytest
from nard._shards import _run_shard
from nard.cli import main
from nard.rl import selfplay
from nard.rl._dataset import Plan
from support import ROOT

GOLDEN = ROOT / "python/tests/golden/selfplay-1"


def write(folder, *more):
    return main(
        ["selfplay", str(folder), "--rules", "hypergammon", "--level", "random", "--games", "501", *more]
    )


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_the_rows_are_the_turns_of_the_bots_games():
    (data,) = selfplay.generate("backgammon", 3, level="advanced", seed=5)
    for number in range(3):
        env, bot = nard.VecEnv("backgammon", 3, seed=5), nard.Bot("advanced")
        batch = env.reset()
        for row in np.flatnonzero(data["game"] == number):
            turn = env.turns()[number]
            assert np.array_equal(data["observation"][row], batch.observation[number])
            assert np.array_equal(
                data["afterstate"][row], nard.rl.encode(bot.choose(turn.position, turn.dice).result)
            )
            batch = env.play(np.eye(3, dtype=int)[number] * data["choice"][row])
        assert batch.terminated[number]
        assert data["points"][row] == -data["points"][row - 1] == batch.reward[number] > 0


def test_the_command_writes_what_generate_yields_and_finishes_a_stopped_run(tmp_path):
    assert write(tmp_path) == 0
    whole, data = files(tmp_path), selfplay.load(tmp_path)
    shards = list(selfplay.generate("hypergammon", 501, level="random"))
    assert all(np.array_equal(data[name], np.concatenate([shard[name] for shard in shards])) for name in data)
    assert np.unique(data["game"]).tolist() == list(range(501))

    (tmp_path / "games-0000000500.npz").unlink()
    with pytest.raises(nard.MalformedError, match=r"games-0000000500\.npz is missing"):
        selfplay.load(tmp_path)
    assert (write(tmp_path), files(tmp_path)) == (0, whole)


@pytest.mark.parametrize(("level", "plies"), [("novice", 0), ("expert", 1)])
def test_the_targets_are_the_searchs_own(level, plies):
    (data,), bot = selfplay.generate("hypergammon", 2, level=level, seed=1), nard.Bot(level)
    for row, position in enumerate(nard.rl.decode(data["observation"], "hypergammon", data["player"])):
        dice = np.repeat(np.arange(1, 7), data["observation"][row, 244:250])[:2]
        ranked, plays = bot.rank(position, dice)[:16], position.legal_plays(dice)
        padding = 16 - len(ranked)
        assert data["candidates"][row].tolist() == [plays.index(it.play) for it in ranked] + [-1] * padding
        assert data["equities"][row].tolist() == [it.equity for it in ranked] + [-np.inf] * padding
        assert data["plies"][row].tolist() == [it.plies for it in ranked] + [-1] * padding
        assert (data["value"][row], data["chances"][row, 0]) == (ranked[0].equity, ranked[0].win)
    assert data["plies"].max() == plies
    assert (data["choice"] == data["candidates"][:, 0]).all() == (level == "expert")


def hypergammon(folder, games, *more):
    return main(["selfplay", str(folder), "--rules", "hypergammon", "--games", str(games), *more])


def test_an_extended_run_is_the_larger_run_and_opens_if_it_is_stopped(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("nard.rl._dataset.SHARD_GAMES", 4)
    assert hypergammon(tmp_path / "whole", 14) == hypergammon(tmp_path / "data", 6) == 0
    manifest, before = tmp_path / "data/selfplay.json", selfplay.load(tmp_path / "data")
    listing_six = manifest.read_bytes()
    assert hypergammon(tmp_path / "data", 9) == 0
    # As if that extension had been stopped just before its end.
    manifest.write_bytes(listing_six)
    assert all(
        np.array_equal(array, before[name]) for name, array in selfplay.load(tmp_path / "data").items()
    )
    assert hypergammon(tmp_path / "data", 14) == 0
    assert hypergammon(tmp_path / "data", 13) == 2
    assert "holds another run, with games 14" in capsys.readouterr().err
    assert files(tmp_path / "data") == files(tmp_path / "whole")


def test_a_run_is_of_one_net(tmp_path, capsys):
    net = nard.Trainer("hypergammon", 1).net()
    (tmp_path / "own.net").write_bytes(bytes(net))
    assert hypergammon(tmp_path / "data", 1, "--level", f"advanced:{tmp_path / 'own.net'}") == 0
    (expected,) = selfplay.generate("hypergammon", 1, bot=nard.Bot("advanced", net=net))
    assert np.array_equal(selfplay.load(tmp_path / "data")["equities"], expected["equities"])
    assert hypergammon(tmp_path / "data", 2) == 2
    assert "holds another run, with another net" in capsys.readouterr().err


def test_another_release_adds_nothing_to_a_run(tmp_path, capsys):
    folder = shutil.copytree(GOLDEN, tmp_path / "data")
    (folder / "games-0000000000.npz").unlink()
    assert main(["selfplay", str(folder), "--rules=nard", "--games=2", "--level=random", "--seed=1"]) == 2
    assert "was written by nard 0.1.0" in capsys.readouterr().err
    assert list(files(folder)) == ["selfplay.json"]
    with pytest.raises(nard.MalformedError, match=r"again with nard 0\.1\.0"):
        selfplay.load(folder)


def test_a_worker_of_another_release_or_with_another_net_plays_nothing():
    with pytest.raises(nard.Error, match=r"this is nard 0\.1\.0"):
        _run_shard(str, range(1), "0.1.0")
    bot = nard.Bot("advanced")
    plan = dataclasses.replace(Plan.checked("hypergammon", 1, bot, 0), net="0" * 64)
    with pytest.raises(nard.Error, match="another build"):
        plan.play(bot, range(1))


def test_another_runs_folder_is_left_alone(tmp_path):
    folder = shutil.copytree(GOLDEN, tmp_path / "data")
    assert write(folder) == 2
    assert files(folder) == files(GOLDEN)
    (folder / "selfplay.json").unlink()
    assert write(folder) == 2
    assert list(files(folder)) == ["games-0000000000.npz"]


@pytest.mark.parametrize("bad", ["--games=0", "--level=wizard", "--seed=-1", "--rules=chess"])
def test_bad_arguments_write_nothing(tmp_path, capsys, bad):
    assert write(tmp_path / "data", bad) != 0
    assert capsys.readouterr().err.startswith("nard: ") and not list(tmp_path.rglob("*.*"))


def test_without_ray_the_extra_is_named(tmp_path, capsys, monkeypatch):
    monkeypatch.setitem(sys.modules, "ray", None)
    assert write(tmp_path, "--ray", "auto") != 0
    assert "'ray' extra" in capsys.readouterr().err
    assert write(tmp_path, "--ray", " ") != 0
    assert "address is empty" in capsys.readouterr().err


def test_the_golden_folder_opens_whole():
    summary = {
        name: (array.dtype.name, array.shape, zlib.crc32(array))
        for name, array in selfplay.load(GOLDEN).items()
    }
    assert summary == {
        "game": ("uint64", (231,), 2277918847),
        "player": ("int8", (231,), 1429364629),
        "observation": ("uint8", (231, 252), 1688085674),
        "actions": ("int16", (231, 4), 2719958933),
        "choice": ("int16", (231,), 3776976353),
        "afterstate": ("uint8", (231, 252), 2252927235),
        "points": ("float32", (231,), 1709888376),
    }


@pytest.mark.parametrize(
    ("name", "damage", "message"),
    [
        ("games-0000000000.npz", lambda content: content[:-40], "is damaged"),
        ("games-0000000000.npz", lambda content: b"", "is damaged"),
        ("selfplay.json", lambda content: content[:20], "is damaged"),
        (
            "selfplay.json",
            lambda content: json.dumps(json.loads(content) | {"games": 3}).encode(),
            "games 0 to 2",
        ),
        ("selfplay.json", lambda content: b'{"version": 3}', "newer release"),
    ],
)
def test_a_damaged_folder_is_refused(tmp_path, name, damage, message):
    path = shutil.copytree(GOLDEN, tmp_path / "data") / name
    path.write_bytes(damage(path.read_bytes()))
    with pytest.raises(nard.MalformedError, match=message):
        selfplay.load(path.parent)
