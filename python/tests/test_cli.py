"""The `nard` command, as a person or a script drives it."""

import contextlib
import io
import json
import os
import signal
import subprocess

import nard
import pytest
from nard.cli import main
from nard.cli.terminal import board
from nard.cli.terminal.language import Language
from support import NARD, mid_turn, play_turns, posix_only, run_nard

TWO_PEOPLE = ("--black", "human")
AT_THE_START = ("--position", "24:15/24:15/w", "--seed", 1)


@pytest.fixture
def cli(capsys, monkeypatch, tmp_path):
    """Runs the command in this process and an empty folder, typing the lines given."""
    monkeypatch.chdir(tmp_path)
    for name in ("FORCE_COLOR", "TTY_COMPATIBLE"):
        monkeypatch.delenv(name, raising=False)

    def run(*args, typed=(), status=0):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        actual = main([str(arg) for arg in args])
        out, err = capsys.readouterr()
        assert actual == status, err
        return err if status else out

    return run


@pytest.fixture
def play(cli):
    return lambda *args, **options: cli("play", "--black", "random", *args, **options)


def saved(tmp_path, name="game.json", kind=nard.Game):
    return kind.load((tmp_path / name).read_bytes())


def test_plays(cli):
    assert cli("plays", "24:15/24:15/w", "65") == cli("plays", "start", 6, 5) == "24/13\n"
    assert cli("plays", "bar:1/6:2,5:2/w", "6-5", "--rules", "backgammon") == "pass\n"
    assert cli("plays", "-/6:15/b", "65") == ""
    (play,) = json.loads(cli("plays", "start", "65", "--json"))
    assert (play["play"], play["result"], play["steps"][1]["target"]) == ("24/13", "24:14,13:1/24:15/b", 13)


def test_rules(cli):
    listing = cli("rules")
    assert all(name in listing for name in (*nard.PRESETS, *(option.name for option in nard.RULE_OPTIONS)))
    assert "dice=most" in cli("rules", "nard", "dice=most")


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["plays", "start", "70"], "1 to 6"),
        (["plays", "start", "-1", "3"], "1 to 6"),
        (["plays", "24:16/24:15/w", "65"], "15"),
        (["plays", "start", "65", "--rules", "nard head=free"], "head"),
        (["play", "chess"], "accepted"),
        (["play", "--seed", "-1"], "seed"),
        (["play", "--match", "99999"], "32767"),
        (["play", "--score", "3-1"], "--match"),
        (["play", "nard", "--resume", "game.json"], "--resume"),
    ],
)
def test_bad_arguments(cli, args, cause):
    assert cause in cli(*args, status=2)


@pytest.mark.parametrize("preset", nard.PRESETS)
def test_watching_a_game(play, preset):
    story = play(preset, "--white", "random", "--seed", 4)
    assert "wins" in story.splitlines()[-1] or "drawn" in story.splitlines()[-1]
    assert story == play(preset, "--white", "random", "--seed", 4)


@pytest.mark.parametrize("opponent", [(), TWO_PEOPLE])
def test_a_person_plays_a_whole_game(play, opponent):
    assert " wins " in play("--seed", 2, *opponent, typed=["1"] * 300).splitlines()[-1]


def test_a_mistake_gets_its_reason_and_another_try(play, tmp_path):
    game = nard.Game(position="24:15/24:15/w", seed=1)
    high, low = sorted(game.roll(), reverse=True)
    mistakes = [
        f"24/{24 - high} 24/{24 - low}",
        "xyzzy",
        "99",
        "24/",
        "double",
        "pass",
        "roll 66",
        "7" * 5000,
    ]
    story = play(*AT_THE_START, "--save", "game.json", typed=[*mistakes, game.legal_plays()[0]])
    assert story.count("\nNo: ") == len(mistakes)
    assert "No more men may leave the head" in story
    assert saved(tmp_path).history[1].action == nard.Action(game.legal_plays()[0])


def test_undo_gives_the_same_dice(play, tmp_path):
    play("--seed", 1, "--save", "straight.json", typed=["1", "1", "1"])
    story = play("--seed", 1, "--save", "game.json", typed=["undo", "1", "1", "undo", "undo", "1", "1", "1"])
    assert "nothing to take back" in story
    assert saved(tmp_path).history == saved(tmp_path, "straight.json").history


def test_a_resumed_game_goes_on_as_it_would_have(play, tmp_path):
    play("--seed", 1, "--save", "straight.json", typed=["1"] * 6)
    story = play("--seed", 1, typed=["1", "1", "1", "save my game.json", "quit", "1"])
    assert ('--resume "my game.json"' if os.name == "nt" else "--resume 'my game.json'") in story
    play("--resume", "my game.json", typed=["1", "1", "1", "save"])
    assert saved(tmp_path, "my game.json").history == saved(tmp_path, "straight.json").history


def test_a_bare_save_takes_a_new_name(play, tmp_path):
    (tmp_path / "nard-1.json").write_text("older")
    assert "--resume nard-2.json" in play(typed=["save", "save"])
    assert sorted(path.name for path in tmp_path.iterdir()) == ["nard-1.json", "nard-2.json"]
    assert (tmp_path / "nard-1.json").read_text() == "older"


def test_the_cube_crawford_and_resuming_a_match(play, tmp_path):
    match = ("long-nardy-sport", "--match", 3, "--seed", 1, *TWO_PEOPLE)
    story = play(
        *match, typed=["1", "double", "take", "resign", "decline", "resign 1", "accept", "save m.json"]
    )
    assert "take or drop the cube at 2" in story
    assert "accept or decline 2 points" in story
    assert saved(tmp_path, "m.json", nard.Match).score.crawford

    story = play("--resume", "m.json", *TWO_PEOPLE, typed=["1", "double", "resign 2", "accept"])
    assert "Crawford game: no doubling" in story
    assert "or double?" not in story


def test_watching_a_match_and_resuming_it_finished(play):
    story = play("backgammon", "--match", 5, "--white", "random", "--seed", 1, "--save", "m.json")
    assert story.splitlines()[-2] == play("--resume", "m.json").splitlines()[-2]
    assert "wins the match" in story


def test_resuming_in_mid_turn_or_after_the_end(play, tmp_path):
    (tmp_path / "mid.json").write_text(mid_turn().save(), encoding="utf-8-sig")
    assert " and plays " in play("--resume", "mid.json", *TWO_PEOPLE, typed=["1"])
    (tmp_path / "over.json").write_text(play_turns(nard.Game(seed=1)).save())
    assert " wins " in play("--resume", "over.json")


def test_saves_that_cannot_be_resumed(play, tmp_path):
    (tmp_path / "cut.json").write_text(mid_turn().save()[:-9])
    (tmp_path / "view.json").write_text(mid_turn().view().save())
    assert "cut.json: the save is empty or cut off" in play("--resume", "cut.json", status=2)
    assert "no dice" in play("--resume", "view.json", status=2)
    cause = "Invalid argument" if os.name == "nt" else "No such file"
    assert f"nard: \\x1b.json: {cause}" in play("--resume", "\x1b.json", status=1)


def test_a_failed_save_lets_the_game_go_on(play, tmp_path):
    (tmp_path / "folder").mkdir()
    story = play("--seed", 1, typed=["save no/such.json", "save folder", "save a\0b", "save game.json"])
    assert story.count("Not saved") == 3
    assert saved(tmp_path).phase == nard.Phase.MOVE


def test_a_save_file_that_cannot_be_written_is_refused_before_the_game(cli):
    refusal = cli("play", "--save", "no/such.json", typed=["1"], status=1)
    assert f"cannot write no{os.sep}such.json: " in refusal and "(os error 2)" in refusal


def test_the_save_option_spares_an_older_game(play, tmp_path):
    (tmp_path / "game.json").write_text(mid_turn().save())
    assert "exists" in play("--save", "game.json", status=2)
    play("--resume", "game.json", "--save", "game.json", *TWO_PEOPLE, typed=["1"])
    earlier = mid_turn().history
    assert saved(tmp_path).history[: len(earlier) + 1][:-1] == earlier


@posix_only
def test_a_full_disk_leaves_the_old_save_whole(tmp_path):
    import resource

    def fill_the_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    (tmp_path / "game.json").write_text(old := mid_turn().save())
    environment = {**os.environ, "PYTHONDONTWRITEBYTECODE": "1"}
    typed = b"save --force game.json\n"
    status, out, _ = run_nard("play", typed=typed, cwd=tmp_path, preexec_fn=fill_the_disk, env=environment)
    assert (status, "Not saved: cannot write game.json" in out) == (0, True)
    assert [path.read_text() for path in tmp_path.iterdir()] == [old]


@posix_only
def test_saving_keeps_a_link_and_the_mode(play, tmp_path):
    (tmp_path / "game.json").touch(0o600)
    (tmp_path / "link").symlink_to("game.json")
    play(typed=["save link"])
    assert (tmp_path / "link").is_symlink()
    assert (saved(tmp_path).outcome, (tmp_path / "game.json").stat().st_mode & 0o777) == (None, 0o600)


def test_stray_bytes_and_escapes_stay_text():
    status, out, err = run_nard("play", typed=b"\xff\xfe\r\n\x1b[2J\r\nHELP\r\n")
    assert (status, err, out.count("\nNo: ")) == (0, "", 2)
    assert "\x1b" not in out
    assert "take back" in out


def test_pipes_carry_utf_8_whatever_the_code_page(tmp_path):
    typed, environment = "\ufeffsave партия.json\n".encode(), {**os.environ, "PYTHONIOENCODING": "cp1252"}
    assert "партия.json" in run_nard("play", typed=typed, cwd=tmp_path, env=environment)[1]
    assert saved(tmp_path, "партия.json").outcome is None


@posix_only
def test_ctrl_c_leaves_cleanly_and_saves(tmp_path):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(
        [*NARD, "play", "--save", tmp_path / "game.json"],
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        **pipes,
    ) as process:
        while process.stdout.read(1) not in (b">", b""):
            pass
        # Python misses a signal that comes between writing a prompt and starting to read.
        for patience in (0.3, 10, 60):
            with contextlib.suppress(subprocess.TimeoutExpired):
                process.wait(patience)
            process.send_signal(signal.SIGINT)
        assert (process.poll(), process.stderr.read().strip()) == (130, b"")
    assert saved(tmp_path).phase == nard.Phase.MOVE


def test_a_reader_that_leaves_gets_no_traceback():
    reader, writer = os.pipe()
    os.close(reader)
    for command in (["rules"], ["play", "--white", "random"]):
        assert subprocess.run([*NARD, *command], stdout=writer, stderr=subprocess.PIPE).stderr == b""
    os.close(writer)


@pytest.mark.parametrize("preset", nard.PRESETS)
def test_the_coloured_board_shows_every_man(preset):
    game = nard.Game(preset, seed=6)
    for _ in range(60):
        play_turns(game, 1)
        for cell in game.position.cells():
            marks = [mark.plain for mark in board.stack(cell, None)]
            sizes = [int(mark) for mark in marks if mark.strip().isdigit()]
            assert len(marks) <= board.ROWS
            assert set(sizes) <= {cell.white, cell.black}
            assert sizes or len(marks) == cell.white + cell.black
            assert ("(●)" in marks) == bool(cell.pinned)
    lines = board.draw(
        game, nard.Side.BLACK, dict.fromkeys(nard.Side, "Name"), Language(nard.Words("en"))
    ).plain.splitlines()
    assert lines[0].split() == game.position.diagram("black").splitlines()[0].split()
    assert max(map(len, lines)) < 80


def test_tavli_is_a_match_of_games_in_turn(cli, play, tmp_path):
    output = play("tavli", "--white", "random", "--seed", 1, "--save", "tavli.json")
    match = saved(tmp_path, "tavli.json", nard.Match)
    assert (match.rotation, match.score.length) == ("tavli", 5) and match.winner
    assert output.index("Portes") < output.index("Plakoto") < output.index("Fevga")
    assert output.count("won the last game, and leads") == len(match.games) - 1
    (file,) = json.loads(cli("analyse", "tavli.json", "--json", "--level", "advanced"))["files"]
    assert (file["rules"], file["games"][1]["rules"]) == ("tavli", "plakoto")
    assert "Match to 3" in play("nard", "+", "fevga", "--match", 3, "--white", "random")
    assert "takes no overrides" in play("tavli", "cube=on", status=2)
    assert "only a match takes" in cli("plays", "start", "65", "--rules", "tavli", status=2)


def test_a_dead_cube_is_not_offered(play):
    for length, is_offered in ((1, False), (2, True)):
        output = play("backgammon", "--match", length, "--seed", 1, typed=["1"] * 3)
        assert ("or double?" in output) == is_offered


def test_a_resumed_file_goes_on_being_saved_and_knows_its_players(cli, play, tmp_path):
    play("--seed", 1, "--save", "straight.json", *TWO_PEOPLE, typed=["1"] * 6)
    story = play("--seed", 1, "--save", "game.json", *TWO_PEOPLE, typed=["1"] * 3)
    assert story.endswith("play with --resume game.json\n")
    assert "Black to play" in cli("play", "--resume", "game.json", typed=["1"] * 3)
    assert saved(tmp_path).history == saved(tmp_path, "straight.json").history


def test_a_game_is_played_from_a_score_and_a_cube(play, tmp_path):
    stakes = ("--match", 7, "--score", "3-1", "--cube", 2, "--owner", "white")
    story = play("long-nardy-sport", *AT_THE_START, *stakes, "--save", "game.json")
    assert "Match to 7 points: White 3, Black 1. Cube at 2, White's." in story and "or double?" in story
    assert (saved(tmp_path).cube.value, saved(tmp_path).score.white) == (2, 3)
