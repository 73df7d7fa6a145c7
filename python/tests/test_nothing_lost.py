"""Kills, full disks, wrong file names and second runs lose nothing."""

import contextlib
import gc
import io
import os
import signal
import subprocess
import sys

import nard
import pytest
from nard.cli import main
from nard.cli.files import write_file
from nard.rl import selfplay
from support import NARD, mid_turn, play_turns, posix_only, run_nard

# Short games, so that training is quick.
HOUSE = "nardshir start=9:2,8:2,3:5,2:6"
TRAIN = ("train", HOUSE, "--games", 1)
SELFPLAY = ("selfplay", "data", "--rules", HOUSE, "--level", "random")
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}


@pytest.fixture(autouse=True)
def in_an_empty_folder(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def cli(capsys, monkeypatch):
    """Runs the command in this process, and returns its status and all that it printed."""

    def run(*args, typed=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        return main([str(arg) for arg in args]), "".join(capsys.readouterr())

    return run


@contextlib.contextmanager
def running(*args):
    """The command in a process of its own, which is killed at the end."""
    with subprocess.Popen([*NARD, *map(str, args)], **PIPES) as process:
        try:
            yield process
        finally:
            process.kill()


def files(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def await_prompt(process):
    while (byte := process.stdout.read(1)) != b">":
        assert byte, process.stderr.read()


@pytest.mark.parametrize("ending", ["kill", "terminate", pytest.param("hang up", marks=posix_only)])
@pytest.mark.parametrize(
    ("contest", "lines"),
    [
        (["long-nardy"], ["1", "1", "save other.json", "1", "undo"]),
        (["long-nardy", "--match", 5], ["1", "resign", "accept"]),
        (["long-nardy", "--match", 5], ["1", "resign", "accept", "", "1"]),
    ],
)
def test_a_killed_game_is_saved_as_one_that_was_left(cli, tmp_path, contest, lines, ending):
    command = ("play", *contest, "--black", "human", "--seed", 1, "--save")
    with running(*command, "killed.json") as process:
        for line in lines:
            await_prompt(process)
            process.stdin.write(f"{line}\n".encode())
            process.stdin.flush()
        await_prompt(process)
        process.send_signal(signal.SIGHUP) if ending == "hang up" else getattr(process, ending)()
    assert cli(*command, "left.json", typed="\n".join([*lines, "quit"]))[0] == 0
    assert (tmp_path / "killed.json").read_text() == (tmp_path / "left.json").read_text()
    assert " play " in (tmp_path / "killed.json").read_text()


KINDS = {
    "game": lambda: mid_turn().save().encode(),
    "match": lambda: nard.Match("nard", 3).save().encode(),
    "match file": lambda: nard.Record(play_turns(nard.Game("backgammon", seed=1))).to_mat().encode(),
    "picture": lambda: b'<?xml version="1.0"?>\n<!-- mine -->\n<svg></svg>',
    "page": lambda: b"<!DOCTYPE html>\n<html><svg></svg></html>",
    "page with a picture of ours": lambda: b"<!doctype html><html>"
    + nard.Situation("24:15/24:15/w").svg().encode(),
    "net": lambda: bytes(nard.Trainer(HOUSE, 1, seed=9).net()),
    "net of another game": lambda: bytes(nard.Net.built_in("backgammon")),
    "net of other options": lambda: bytes(nard.Net.built_in("nardshir")),
    "other JSON": lambda: b'{"mine": 1}',
    "empty": lambda: b"",
}
WRITERS = {
    "game": ("play",),
    "match": ("play", "--match", 3),
    "picture": ("draw", "start", "-o", "target"),
    "page": ("analyse", "in.json", "--level", "advanced", "--html", "target"),
    "net": (*TRAIN, "--out", "target"),
}


@pytest.mark.parametrize("found", KINDS)
@pytest.mark.parametrize("written", WRITERS)
def test_only_force_replaces_a_file_that_the_command_did_not_make(cli, tmp_path, written, found):
    (tmp_path / "in.json").write_text(mid_turn().save())
    (tmp_path / "target").write_bytes(KINDS[found]())
    command, before = WRITERS[written], files(tmp_path)
    status, said = cli(*command, typed="save target")
    if found != "empty":
        assert (status, files(tmp_path)) == (0 if command[0] == "play" else 2, before)
        assert "target " in said and "--force" in said
        status, said = (
            cli(*command, typed="save --force target") if command[0] == "play" else cli(*command, "--force")
        )
    assert status == 0, said
    assert (tmp_path / "target").read_bytes() != before["target"]


@pytest.mark.parametrize("written", ["picture", "page", "net"])
def test_a_command_replaces_what_it_made_before(cli, tmp_path, written):
    (tmp_path / "in.json").write_text(mid_turn().save())
    assert [cli(*WRITERS[written])[0] for _ in range(2)] == [0, 0]


def test_more_training_replaces_only_the_net_that_it_goes_on_from(cli, tmp_path):
    more = (*TRAIN, "--out", "a.net", "--games")
    assert cli(*more, 1)[0] == 0
    # As if a longer run had been killed after its first round.
    stopped = nard.Trainer(HOUSE, 1000)
    stopped.resume("a.net.checkpoint")
    stopped.advance()
    stopped.save_checkpoint("a.net.checkpoint")
    del stopped
    assert (cli(*more, 130)[0], nard.Net.load("a.net").games) == (0, 130)
    assert cli(*more, 131, "--from", "a.net")[0] == 0
    (tmp_path / "a.net").write_bytes(KINDS["net"]())
    before = files(tmp_path)
    assert (cli(*more, 132)[0], files(tmp_path)) == (2, before)


@pytest.mark.parametrize(
    ("first", "second", "difference"),
    [
        ((), ("--wide",), "is not wide"),
        (("--wide",), ("--wide", "--phases"), "has no phases"),
        ((), ("--from", "1.net"), "began from nothing"),
        (("--from", "1.net"), ("--from", "1.net", "--deep"), "is not deep"),
        (("--from", "1.net"), ("--from", "2.net"), "began from another net"),
    ],
)
def test_a_checkpoint_that_lacks_what_is_asked_for_is_refused(cli, tmp_path, first, second, difference):
    for seed in (1, 2):
        nard.Trainer(HOUSE, 1, seed=seed).save_net(f"{seed}.net")
    assert cli(*TRAIN, "--out", "a.net", *first)[0] == 0
    before = files(tmp_path)
    status, said = cli(*TRAIN, "--out", "a.net", *second)
    assert (status, difference in said, files(tmp_path)) == (2, True, before)
    assert "Resuming" in cli(*TRAIN, "--out", "a.net", *first)[1]


def test_force_lets_the_save_option_replace_a_file(cli, tmp_path):
    (tmp_path / "notes").write_text("mine")
    assert cli("play", "--save", "notes")[0] == 2
    assert cli("play", "--save", "notes", "--force")[0] == 0
    assert nard.Game.load((tmp_path / "notes").read_text()).history


def test_force_starts_another_training_over_the_old_checkpoint(cli, tmp_path):
    assert cli(*TRAIN, "--out", "a.net")[0] == 0
    before = files(tmp_path)
    assert sorted(before) == ["a.net", "a.net.checkpoint"]
    status, said = cli(*TRAIN, "--out", "a.net", "--seed", 1)
    assert (status, "another training" in said, files(tmp_path)) == (2, True, before)
    assert "Resuming" in cli(*TRAIN, "--out", "a.net", "--force")[1]
    assert cli("train", "nard", "--games", 1, "--out", "a.net", "--force")[0] == 0
    assert nard.Net.load("a.net").rules == nard.Rules("nard")


def test_a_second_trainer_is_refused_until_the_first_is_killed(cli, tmp_path):
    with running("train", HOUSE, "--games", 10**9, "--every", 0, "--threads", 1, "--out", "a.net") as first:
        assert b" games" in first.stderr.readline()
        for names in (
            ("--out", "a.net", "--force"),
            ("--out", "a.net", "--checkpoint", "own"),
            ("--out", "own", "--checkpoint", tmp_path / "a.net.checkpoint"),
        ):
            status, said = cli(*TRAIN, *names)
            assert (status, "another run is using it" in said) == (1, True)
        second = nard.Trainer(HOUSE, 1)
        second.resume("a.net.checkpoint")
        for save, name in ((second.save_checkpoint, "a.net.checkpoint"), (second.save_net, "a.net")):
            with pytest.raises(nard.Error, match="another run"):
                save(name)
    status, said = cli(*TRAIN, "--out", "a.net")
    assert (status, "Resuming" in said) == (0, True)
    assert sorted(files(tmp_path)) == ["a.net", "a.net.checkpoint"]


@pytest.mark.parametrize(
    "write", [lambda path: nard.Trainer(HOUSE, 1).save_net(path), lambda path: write_file(path, "new")]
)
def test_a_file_is_replaced_although_another_program_is_reading_it(write, tmp_path):
    path = tmp_path / "busy"
    path.write_bytes(b"old")
    read_slowly = "import time; file = open('busy'); print(flush=True); time.sleep(1)"
    with subprocess.Popen([sys.executable, "-c", read_slowly], **PIPES) as reader:
        assert reader.stdout.readline()
        write(path)
    assert path.read_bytes() != b"old"


def test_a_deleted_trainer_lets_go_of_its_files(tmp_path):
    first, second = nard.Trainer(HOUSE, 1), nard.Trainer(HOUSE, 1, seed=1)
    first.save_checkpoint("shared")
    with pytest.raises(nard.Error, match="another run"):
        second.save_checkpoint("shared")
    del first
    gc.collect()
    second.save_checkpoint("shared")


def test_a_second_selfplay_is_refused_until_the_first_is_killed(cli, tmp_path):
    manifest = tmp_path / "data/selfplay.json"
    with running(*SELFPLAY, "--games", 10**7) as first:
        while not manifest.exists():
            with pytest.raises(subprocess.TimeoutExpired):
                first.wait(0.02)
        for games in (10**7, 1):
            status, said = cli(*SELFPLAY, "--games", games)
            assert (status, "another run is using it" in said) == (1, True)
    assert '"games": 10000000' in manifest.read_text()
    # A plan that the test can finish, and what a kill in the middle of a write leaves.
    manifest.write_text(manifest.read_text().replace("10000000", "500"))
    (tmp_path / "data/.nard-0123.tmp").write_text("half a shard")
    assert cli(*SELFPLAY, "--games", 500)[0] == 0
    assert selfplay.load("data")["game"][-1] == 499
    assert not [name for name in files(tmp_path / "data") if name.startswith(".")]


def on_a_full_disk(*args, room=100, **options):
    import resource

    def fill():
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))

    return run_nard(*args, preexec_fn=fill, env={**os.environ, "PYTHONDONTWRITEBYTECODE": "1"}, **options)


@posix_only
@pytest.mark.parametrize(
    ("first", "again", "name"),
    [
        ((*TRAIN, "--out", "a.net"), ("--games", 2), "a.net.checkpoint"),
        (WRITERS["picture"], (), "target"),
        (WRITERS["page"], (), "target"),
        (("play", "--resume", "in.json", "--save", "in.json"), (), "in.json"),
    ],
)
def test_a_full_disk_keeps_the_last_good_file_and_leaves_no_other(cli, tmp_path, first, again, name):
    (tmp_path / "in.json").write_text(mid_turn().save())
    assert cli(*first)[0] == 0
    before = files(tmp_path)
    status, _, errors = on_a_full_disk(*first, *again)
    assert (status, files(tmp_path)) == (1, before)
    assert f"{name}: File too large" in errors


@posix_only
def test_a_full_disk_leaves_a_selfplay_folder_that_can_be_finished(cli, tmp_path):
    status, _, errors = on_a_full_disk(*SELFPLAY, "--games", 5, room=500)
    assert (status, list(files(tmp_path))) == (1, ["data/selfplay.json"])
    assert "games-0000000000.npz: File too large" in errors
    assert cli(*SELFPLAY, "--games", 5)[0] == 0


@posix_only
def test_a_disk_that_fills_during_a_game_is_told_once_and_the_game_goes_on(tmp_path):
    room = len(nard.Session(save=nard.Game(seed=1)).save()) + 200
    status, story, errors = on_a_full_disk(
        "play", "--seed", 1, "--save", "game.json", room=room, typed=b"1\n" * 300
    )
    assert (status, story.count("Not saved: cannot write"), " wins " in story) == (1, 1, True)
    assert "game.json: File too large" in errors
    (save,) = files(tmp_path).values()
    assert nard.Game.load(save).history


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize("command", [("rules",), ("draw", "start")])
def test_output_to_a_full_disk_is_one_message_and_status_1(command):
    with open("/dev/full", "wb") as full:
        done = subprocess.run([*NARD, *command], stdout=full, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (1, b"nard: No space left on device\n")
