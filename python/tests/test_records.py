"""Match files, identifiers, pictures and analysis, through the package and the command."""

import copy
import json
import os
import pickle
import random
import subprocess
from xml.etree import ElementTree

import nard
import pytest
from nard import Side
from support import NARD, ROOT, play_turns, posix_only, run_nard

CLEAN = ROOT / "core/tests/golden/clean.mat"
XGID = "XGID=-B-CBBB---a---A---ABcbbbd-:1:-1:1:21:3:6:0:7:10"
GNUBG_ID = "b9sBCIC5bYDQAA:QQnlAGAAGAAE"
QUICK = ("--level", "advanced")


def test_a_file_gives_games_and_problems(tmp_path):
    path = tmp_path / "faulty.mat"
    path.write_bytes(
        CLEAN.read_text().replace("13/7* 8/7", "12/6 8/7").replace("Ani", "Аня").encode("cp1251")
    )
    record = nard.read_mat(path, encoding="cp1251")
    assert (record.player("white"), record.length, record.tags) == ("Аня", 5, {"Site": "The kitchen table"})
    assert [(it.line, it.is_whole, it.outcome.points) for it in record.games] == [
        (5, False, 1),
        (12, True, 2),
        (19, True, 4),
    ]
    assert [(it.line, it.reason) for it in record.problems] == [(8, nard.Reason.NO_MAN)]
    assert "encoding" in nard.read_mat(str(path)).problems[0].message

    for clone in (pickle.loads(pickle.dumps(record)), copy.deepcopy(record)):
        assert (clone.to_mat(), clone.problems) == (record.to_mat(), record.problems)
    assert pickle.loads(pickle.dumps(record.games[1])).game.history == record.games[1].game.history
    assert pickle.loads(pickle.dumps(record.problems)) == record.problems


def test_a_file_over_the_limit_is_refused_unread(tmp_path):
    with (tmp_path / "huge.mat").open("wb") as file:
        file.truncate(1 << 36)
    with pytest.raises(nard.MalformedError, match="16 MiB") as refusal:
        nard.read_mat(tmp_path / "huge.mat")
    assert refusal.value.reason == nard.Reason.TOO_LONG


@pytest.mark.parametrize("preset", nard.PRESETS)
def test_a_match_is_written_with_its_game_in_progress(preset):
    match = nard.Match(preset, 100, seed=4)
    match.record(play_turns(match.next_game()))
    game = play_turns(match.next_game(), 3)
    record = nard.Record.read(nard.Record(match, white="Ani").to_mat())
    read = record.to_match()
    assert (read.games[0].history, read.next_game().history) == (match.games[0].history, game.history)
    assert (read.score, record.player(Side.WHITE), record.problems) == (match.score, "Ani", [])


def test_a_situation_is_the_same_from_each_identifier_and_from_its_parts():
    position = nard.Position.from_gnubg_id(GNUBG_ID)
    built = nard.Situation(position, dice=(2, 1), cube=2, cube_owner="black", length=7, points=(3, 6))
    assert built == nard.Situation(XGID) == nard.Situation(GNUBG_ID) == pickle.loads(pickle.dumps(built))
    assert (built.xgid(), built.gnubg_id()) == (XGID, f"{position.gnubg_id()}:{built.match_id()}")
    assert eval(repr(built), vars(nard)) == built
    with pytest.raises(nard.MalformedError, match="power of two"):
        nard.Situation(position, cube=3)


@pytest.mark.parametrize("preset", nard.PRESETS)
def test_every_picture_is_well_formed_and_a_name_stays_text(preset):
    game, choose = nard.Game(preset, seed=1), random.Random(1).choice
    while game.outcome is None:
        game.roll()
        play = choose(game.legal_plays())
        svg = game.situation.svg(viewer=choose(list(Side)), play=play, white="<script>&\x00\n\ufffe")
        picture = ElementTree.fromstring(svg)
        assert len(picture.findall("{*}g[@class='arrow']")) == len(play.steps)
        assert "<script>&" in "".join(picture.itertext()) and "NaN" not in svg
        game.play(play)
    for drawable in (game, game.position, game.situation, nard.Record(game).games[0]):
        assert ElementTree.fromstring(drawable._repr_svg_()).tag.endswith("svg")


def test_commands_take_identifiers(tmp_path):
    expected = "".join(f"{play}\n" for play in nard.Situation(XGID).position.legal_plays((2, 1)))
    for arguments in ([XGID], [GNUBG_ID], [GNUBG_ID[:14], "--rules", "backgammon", "2", "1"]):
        assert run_nard("plays", *arguments) == (0, expected, "")
    assert "roll is missing" in run_nard("plays", GNUBG_ID[:14])[2]

    status, _, errors = run_nard("play", "--position", XGID, "--save", tmp_path / "game.json")
    game, given = nard.Game.load((tmp_path / "game.json").read_text()), nard.Situation(XGID)
    assert (game.setup, game.dice, game.cube, game.score) == (
        given.position,
        given.dice,
        given.cube,
        given.score,
    )
    assert (status, errors) == (0, "")


def test_draw_writes_a_picture_or_nothing(tmp_path):
    path, picture = (
        tmp_path / "board.svg",
        nard.Situation(XGID).svg(play="14/11", viewer="black", white="Аня"),
    )
    arguments = ("draw", XGID, "--viewer", "Black", "--white", "Аня", "--play")
    assert run_nard(*arguments, "14/11")[:2] == (0, picture + "\n")
    assert run_nard(*arguments, "14/11", "-o", path)[0] == 0
    assert run_nard(*arguments, "14/8", "-o", path)[0] == 2
    assert path.read_text(encoding="utf-8") == picture + "\n"


def test_analysis_reports_progress_and_stops_when_that_raises():
    record, steps = nard.read_mat(CLEAN), []
    analysis = nard.analyse(record, "advanced", lambda *step: steps.append(step))
    total = sum(len(it.game.history) for it in record.games)
    assert steps == [(done, total) for done in range(1, total + 1)]
    assert pickle.loads(pickle.dumps(analysis)).games == analysis.games

    own = [it for game in analysis.games for it in game.decisions if it.side == Side.WHITE]
    assert analysis.summary("white").error_rate == pytest.approx(1000 * sum(it.loss for it in own) / len(own))
    assert analysis.mistakes("white")[0][1].loss == max(it.loss for it in own)
    with pytest.raises(ZeroDivisionError):
        nard.analyse(record, "advanced", lambda done, total: 1 / (3 - done))


def test_analyse_takes_files_and_saves_and_goes_on_past_bad_ones(tmp_path):
    (tmp_path / "empty.mat").touch()
    (tmp_path / "game.json").write_text(play_turns(nard.Game("nard", seed=1), 12).save())
    (tmp_path / "match.json").write_text(nard.Match("long-nardy", 3).save())
    files = ["empty.mat", CLEAN, "missing.mat", "game.json", "match.json"]
    status, output, errors = run_nard("analyse", *files, "--json", "--html", "all.html", *QUICK, cwd=tmp_path)
    assert status == 2 and "empty.mat: the file is empty" in errors and "missing.mat" in errors

    report = json.loads(output)
    assert [it["rules"] for it in report["files"]] == ["backgammon", "nard", "long-nardy"]
    assert [it["file"] for it in report["failures"]] == ["empty.mat", "missing.mat"]
    summary = nard.analyse(nard.read_mat(CLEAN), "advanced").summary("black")
    black = report["files"][0]["players"]["black"]
    assert (black["name"], black["points"]) == ("Boris", 6)
    assert all(
        black[field] == getattr(summary, field) for field in ("decisions", "loss", "error_rate", "luck")
    )
    decision = report["files"][0]["games"][0]["decisions"][0]
    assert (decision["made"], nard.Situation(decision["xgid"]).dice) == ("play 8/5 6/5", (3, 1))
    assert (tmp_path / "all.html").read_text(encoding="utf-8").count("<article>") == 3

    output = run_nard("analyse", *files, *QUICK, cwd=tmp_path)[1]
    for part in ("Worst decisions of Ani", f"{summary.error_rate:.1f}", "All files", "nard's own bot"):
        assert part in output


def test_the_page_never_replaces_a_match(tmp_path):
    first = tmp_path / "first.mat"
    first.write_text("kept")
    assert run_nard("analyse", "--html", first, CLEAN)[0] == 2
    assert first.read_text() == "kept"


@posix_only
def test_names_cannot_drive_the_terminal(tmp_path):
    path = tmp_path / "[bold]\x1b[5n.mat"
    path.write_text(CLEAN.read_text().replace("Ani", "\x1b[5n[/red]") + "\x1b[5n\n")
    screen, terminal = os.openpty()
    command, environment = [*NARD, "analyse", path, *QUICK], {**os.environ, "TERM": "xterm"}
    with subprocess.Popen(command, stdout=terminal, stderr=terminal, env=environment) as process:
        os.close(terminal)
        shown = b""
        while b"small ones" not in b" ".join(shown.split()):
            shown += os.read(screen, 4096)
    os.close(screen)
    assert process.returncode == 0 and b"\x1b[5n" not in shown
    assert b"\\u{1b}[5n[/red]" in shown and b"100%" in shown
