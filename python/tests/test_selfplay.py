import json
import shutil
import sys
import zlib

import nard
import numpy as np
import pytest
from nard.cli import main
from nard.rl import selfplay
from support import ROOT

GOLDEN = ROOT / "python/tests/golden/selfplay-1"


def write(folder, *more):
    return main(
        ["selfplay", str(folder), "--rules", "nardshir", "--level", "random", "--games", "501", *more]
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
    shards = list(selfplay.generate("nardshir", 501, level="random"))
    assert all(np.array_equal(data[name], np.concatenate([shard[name] for shard in shards])) for name in data)
    assert np.unique(data["game"]).tolist() == list(range(501))

    (tmp_path / "games-0000000500.npz").unlink()
    with pytest.raises(nard.MalformedError, match=r"games-0000000500\.npz is missing"):
        selfplay.load(tmp_path)
    assert (write(tmp_path), files(tmp_path)) == (0, whole)


def test_another_runs_folder_is_left_alone(tmp_path, capsys):
    folder = shutil.copytree(GOLDEN, tmp_path / "data")
    assert write(folder) == 2
    assert "holds another run, with rules nard, games 2" in capsys.readouterr().err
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
        ("selfplay.json", lambda content: b'{"version": 2}', "newer release"),
    ],
)
def test_a_damaged_folder_is_refused(tmp_path, name, damage, message):
    path = shutil.copytree(GOLDEN, tmp_path / "data") / name
    path.write_bytes(damage(path.read_bytes()))
    with pytest.raises(nard.MalformedError, match=message):
        selfplay.load(path.parent)
