"""Ratings, the JSON, and the moves that the page holds."""

import base64
import gzip
import json
import re

import nard
import pytest
from support import ROOT, play_turns, run_nard

CLEAN = ROOT / "core/tests/golden/clean.mat"
BOT = nard.Bot("advanced")


def matches_in(page):
    return [
        json.loads(gzip.decompress(base64.b64decode(it))) for it in re.findall(r'data-match="(.*?)"', page)
    ]


def test_the_rating_is_500_times_the_mean_loss_of_plays_and_of_the_cube_and_adds_up_over_files(tmp_path):
    (tmp_path / "short.mat").write_text(
        "1 point match\nGame 1\nBoris : 0   Vera : 0\n1) 31: 6/3 3/2   42: 8/4 6/4\n\n"
    )
    arguments = ("analyse", CLEAN, tmp_path / "short.mat", "--level", "advanced")
    report = json.loads(run_nard(*arguments, "--json")[1])
    own = [
        decision
        for file, side in zip(report["files"], ["black", "white"], strict=True)
        for game in file["games"]
        for decision in game["decisions"]
        if decision["side"] == side and decision["is_rated"]
    ]

    def rating(*kinds):
        losses = [it["loss"] for it in own if it["kind"] in kinds]
        return pytest.approx(500 * sum(losses) / len(losses), abs=0.05)

    ani, boris, vera = report["players"]
    assert (report["version"], ani["name"], boris["name"], vera["name"]) == (1, "Ani", "Boris", "Vera")
    assert (boris["plays"]["rating"], boris["cube"]["rating"]) == (rating("play"), rating("double", "take"))
    assert boris["rating"] == rating("play", "double", "take") and boris["rating"] > 1
    figures = [f"{it['rating']:.1f}" for it in (boris, boris["plays"], boris["cube"])]
    assert ["Boris", *figures] in [
        line.split()[:4] for line in run_nard(*arguments)[1].split("All files")[1].splitlines()
    ]
    for it in own:
        assert (it["made"] in [f"play {choice['play']}" for choice in it["candidates"]]) == (
            it["cube_advice"] is None
        )


@pytest.mark.parametrize("rules", nard.PRESETS)
def test_the_page_holds_every_play_of_any_game_with_the_forced_ones(rules):
    game = play_turns(nard.Game(rules, seed=2), 150)
    ((held,),) = (match["games"] for match in matches_in(nard.analyse(game, BOT).to_html()))
    plays = [move for move in held["moves"] if move["kind"] == "play"]
    made = [entry.action.notation for entry in game.history if entry.action.notation]
    assert [move["choices"][move["made"]][0] for move in plays] == made
    assert [move["turn"] for move in plays] == list(range(1, len(made) + 1))


def test_the_page_gives_cube_decisions_from_the_side_that_chooses():
    (match,) = matches_in(nard.analyse(nard.read_mat(CLEAN), BOT).to_html())
    double, answer = match["games"][0]["moves"][-2:]
    assert double["choices"][double["made"]][0].startswith("double")
    assert answer["choices"][answer["made"]][:3] == ["drop", [], -1000]
    # The wrong drop is looked into more deeply than the double, so their figures differ a little.
    assert answer["choices"][0][2] == pytest.approx(-double["choices"][1][2], abs=20)
    assert answer["choices"][0][3] + double["choices"][0][3] == pytest.approx(1000, abs=20)
    assert nard.Situation(answer["identifier"]).doubled


def test_a_typed_game_is_judged_by_the_rules_given_and_a_guess_is_called_one(tmp_path):
    (tmp_path / "typed.txt").write_text("6:5 24-13  5:3 24-16")
    for given, used in [((), "long-nardy"), (("--rules", "fevga"), "fevga")]:
        _, output, errors = run_nard("analyse", "typed.txt", "--level", "advanced", *given, cwd=tmp_path)
        assert f"({used}, " in output and ("a guess" in errors) == (not given)
    status, _, errors = run_nard("analyse", "typed.txt", "--rules", "chess", cwd=tmp_path)
    assert status == 2 and "chess" in errors
