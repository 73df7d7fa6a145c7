"""`nard analyse` over a folder: what it remembers, whom it counts, and what it exports."""

import io
import json
import re
import sqlite3
import zipfile

import nard
import pytest
from nard.cli import main
from support import ROOT, play_turns

CLEAN = (ROOT / "core/tests/golden/clean.mat").read_text()
INPUTS = ROOT / "core/tests/inputs"


def dated(name, date):
    return f'; [EventDate "{date}"]\n{CLEAN.replace("Ani", name)}'


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "club/2024").mkdir(parents=True)
    (tmp_path / "club/2024/may.mat").write_text(dated("lasse", "2024.05.12"))
    (tmp_path / "club/june.MAT").write_text(dated("Lasse", "2024.06.01").replace("8/5 6/5", "6/3 3/2"))
    nardy = nard.Record(play_turns(nard.Game("long-nardy", seed=1), 30), white="LASSE", black="Boris")
    (tmp_path / "club/nardy.txt").write_text(nardy.to_mat())
    return tmp_path / "club"


@pytest.fixture
def analyse(capsys):
    """Gives the output and the errors."""

    def analyse(*arguments, status=0):
        assert main(["analyse", "--level", "advanced", *map(str, arguments)]) == status
        return capsys.readouterr()

    return analyse


def players(output):
    return {(it["name"], it["game"]): it for it in json.loads(output)["players"]}


def test_a_player_is_one_a_match_counts_once_and_games_are_rated_apart(folder, analyse):
    alone = players(analyse(folder, "--json").out)
    assert {key: it["matches"] for key, it in alone.items() if key[0] == "lasse"} == {
        ("lasse", "backgammon"): 2,
        ("lasse", "long-nardy"): 1,
    }
    (folder / "the same.txt").write_text(nard.read_mat(folder / "june.MAT").to_mat())
    output, errors = analyse(folder, folder / "nardy.txt", "--json")
    assert players(output) == alone and errors.count("the same match as") == 2

    analyses = [nard.analyse(nard.read_mat(path), "advanced") for path in sorted(folder.rglob("*.*"))]
    totals = nard.analysis.totals(analyses)
    assert totals["lasse (backgammon)"].rating == pytest.approx(alone["lasse", "backgammon"]["rating"])
    assert list(nard.analysis.totals(analyses[:2])) == ["lasse", "Boris"]


def test_names_can_be_joined(folder, analyse):
    (folder / "online.mat").write_text(dated("lm_99", "2024.07.01"))
    joined = players(analyse(folder, "--json", "--same", "Lasse M", "lasse", "--same", "lasse", "LM_99").out)
    assert joined["Lasse M", "backgammon"]["matches"] == 3 and len(joined) == 4


def test_dates_and_kinds_are_in_the_json_the_text_and_the_page(folder, analyse):
    report = json.loads(analyse(folder, "--json", "--html", "report.html").out)
    assert [it["date"] for it in report["files"]] == ["2024-05-12", "2024-06-01", None]
    lasse, may = report["players"][0], report["files"][0]["players"]["white"]
    assert lasse["days"]["2024-05-12"]["rating"] == pytest.approx(may["rating"])
    assert lasse["months"]["2024-06"]["rating"] > may["rating"]
    assert sum(it["loss"] for it in lasse["kinds"].values()) == pytest.approx(lasse["loss"])
    assert {"opening", "cube"} <= set(lasse["kinds"]) <= set(nard.analysis.POSITION_KINDS)

    page, text = (folder.parent / "report.html").read_text(encoding="utf-8"), analyse(folder).out
    assert f"2024-05-12: PR {may['rating']:.1f}" in page and "<td>opening</td>" in page
    assert (
        re.search(rf"2024-05-12 +{may['rating']:.1f} +#", text) and "Where lasse loses at backgammon" in text
    )


def test_a_second_run_judges_only_what_is_new_and_gives_the_same(folder, analyse, monkeypatch):
    first = analyse(folder, "--json")
    assert first.err.count("analysing") == 3
    again = analyse(folder, "--json", "--threads", 1)
    assert again.out == first.out and "analysing" not in again.err

    (folder / "2024/may.mat").write_text(dated("lasse", "2024.05.12").replace("21: 6/3", "21: 13/10"))
    assert re.findall("analysing .*[/\\\\](.*)", analyse(folder).err) == ["may.mat"]
    for options in (["--level", "expert"], ["--no-cache"]):
        assert analyse(folder, *options).err.count("analysing") == 3
    monkeypatch.setattr(nard, "__version__", "another")
    assert analyse(folder).err.count("analysing") == 3


def test_a_damaged_cache_costs_only_time(folder, analyse, tmp_path):
    expected = analyse(folder, "--cache", "kept").out
    with sqlite3.connect(tmp_path / "kept/judged-games.sqlite") as database:
        database.execute("UPDATE games SET verdicts = substr(verdicts, 1, 20)")
    database.close()
    assert analyse(folder, "--cache", "kept").out == expected
    (tmp_path / "kept/judged-games.sqlite").write_text("no database" * 100)
    output, errors = analyse(folder, "--cache", "kept")
    assert output == expected and "not remembered" in errors


def test_a_folder_may_hold_other_things_but_a_damaged_match_is_a_failure(folder, analyse, tmp_path):
    for name, text in {
        "notes.txt": "Buy dice.",
        "settings.json": "{}",
        "._may.mat": "\0",
        "photo.jpg": "",
    }.items():
        (folder / name).write_text(text)
    assert analyse(folder).err.count("holds no match") == 2
    (folder / "cut.sgf").write_text((INPUTS / "beaver.sgf").read_text("utf-8")[:150], "utf-8")
    assert "cut.sgf: the SGF file is cut off" in analyse(folder, status=2).err
    (tmp_path / "empty").mkdir()
    assert "has no file" in analyse("empty", status=2).err


def test_galaxys_game_to_16_can_be_judged_as_money(analyse, tmp_path):
    path = tmp_path / "galaxy.txt"
    path.write_text(CLEAN[: CLEAN.index(" Game 2")].replace("5 point", "16 point"))
    assert "--money" in analyse(path).err
    output, errors = analyse(path, "--money")
    assert "money play" in output and "16 point" not in errors


def test_the_exported_identifiers_are_the_filtered_mistakes_and_hint_takes_each_whole(folder, analyse, run):
    filters = ("--player", "LASSE", "--kind", "opening", "--kind", "head", "--min-loss", "mistake")
    report = json.loads(analyse(folder, *filters, "--json", "--ids", "ids.txt").out)
    decisions = [it for file in report["files"] for game in file["games"] for it in game["decisions"]]
    wanted = [
        it
        for it in decisions
        if it["side"] == "white" and it["position_kind"] in ("opening", "head") and it["loss"] >= 0.06
    ]
    identifiers = (folder.parent / "ids.txt").read_text().splitlines()
    assert identifiers == list(
        dict.fromkeys(it["identifier"] for it in sorted(wanted, key=lambda it: -it["loss"]))
    )
    assert {it[:5] for it in identifiers} == {"XGID=", "long-"}
    for it in wanted:
        assert (
            f"play {json.loads(run('hint', it['identifier'], '--level', 'advanced', '--json'))[0]['play']}"
            == it["best"]
        )

    assert "--force" in analyse(folder, "--ids", "ids.txt", status=2).err
    assert "the players are Boris, lasse" in analyse(folder, "--player", "Vera", status=2).err


def test_the_anki_deck_has_a_card_for_each_position_and_names_stay_text(folder, analyse, tmp_path):
    name = r"<img src=x>[latex]{{Front}}\(x\)"
    (folder / "june.MAT").write_text(dated(name, "2024.06.01").replace("8/5 6/5", "6/3 3/2"))
    analyse(folder, "--anki", "deck.apkg", "--ids", "ids.txt")
    zipfile.ZipFile(io.BytesIO((tmp_path / "deck.apkg").read_bytes())).extract("collection.anki2")
    database = sqlite3.connect("collection.anki2")
    notes = [fields.split("\x1f") for (fields,) in database.execute("SELECT flds FROM notes ORDER BY id")]
    database.close()
    assert [it[0] for it in notes] == (tmp_path / "ids.txt").read_text().splitlines()
    assert all(it[1].startswith("<svg") and len(it) == 5 for it in notes)
    (opening,) = (it for it in notes if "was 6/2," in it[4])
    assert (
        "to play 3-1" in opening[2] and "<b>8/5 6/5</b>" in opening[4] and "&lt;img src=x&gt;" in opening[4]
    )
    assert not any(active in str(notes) for active in ("<img", "[latex]", "{{", "\\("))
