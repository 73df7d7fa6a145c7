"""Words, facts and taps in Python, and `nard play` in other languages."""

import io
import pickle
import re

import nard
import pytest


@pytest.fixture
def play(run, monkeypatch):
    def play(*arguments, typed=(), status=0):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        return run("play", "--seed", 1, *arguments, status=status)

    return play


def test_a_refusal_keeps_its_facts_even_through_pickle():
    turn = nard.Turn(nard.Position("24:14,18:1/24:15/w", "long-nardy"), (6, 1))
    with pytest.raises(nard.IllegalError) as raised:
        turn.tap_route(12)
    error = pickle.loads(pickle.dumps(raised.value))
    assert error.facts == {"side": "white", "point": 18, "target": 12, "die": 6}
    assert nard.Words("el").refusal(error) == "Η θέση 12 είναι πόρτα"


def test_taps():
    game = nard.Game("long-nardy", position="6:1,5:1/1:15/w")
    game.roll((6, 5))
    assert str(game.tap_route(nard.OFF)) == "6/off" and game.position.is_race()
    assert {str(step) for step in game.race_steps()} == {"6/off", "5/off"}
    assert not game.is_forced()  # 6/1 5/off is legal too
    game.step(6, 6)
    assert game.is_forced() and [str(step) for step in game.forced_steps()] == ["5/off"]


@pytest.mark.parametrize("language", nard.LANGUAGES)
def test_every_level_has_a_name(language):
    assert len({nard.Words(language).text(f"level-{level}") for level in nard.Level}) == len(nard.Level)


def test_wrong_arguments():
    words = nard.Words("en")
    for call in (
        lambda: words.text("points", points=1.5),
        lambda: words.refusal(KeyError()),
        lambda: words.add(b""),
    ):
        with pytest.raises(TypeError):
            call()
    with pytest.raises(nard.MalformedError, match="64 bits"):
        words.text("points", points=1 << 70)


@pytest.mark.parametrize("language", ["ru", "fa", "el", "ar"])
@pytest.mark.parametrize("rules", ["backgammon", "tavli"])
def test_a_match_is_told_without_english(play, language, rules):
    told = play(rules, "--language", language, "--white", "casual", "--black", "novice", "--match", 3)
    assert set(re.findall("[A-Za-z]{2,}", told)) == set()
    assert "\u2068" not in told


def test_a_person_is_answered_in_the_locales_language(play, monkeypatch):
    monkeypatch.setenv("LC_ALL", "ru_RU.UTF-8")
    typed = ["24/1", "nonsense", "rules", "help", "1", "hint", "1", "undo", "resign 2"]
    told = play("--position", "24:15/24:15/w", typed=typed)
    for part in (
        "так не пойти.",
        "нет такого действия",
        "Шанс на победу",
        "С головы",
        "Ход возвращён",
        "Партия сдана",
    ):
        assert part in told
    assert "White to play" in play("--position", "24:15/24:15/w", "--language", "xx")


def test_a_catalogue_of_ones_own(play, tmp_path):
    catalogue = tmp_path / "de.ftl"
    catalogue.write_text("title-long-nardy = Lange Nardy\n", encoding="utf-8-sig")
    assert play("--language", "de", "--words", catalogue).startswith("Lange Nardy: White (you)")
    for damaged, cause in ((b"a = 1\nb = {", "line 2"), (b"a = \xff", "utf-8")):
        catalogue.write_bytes(damaged)
        assert re.search(f"de.ftl.*{cause}", play("--words", catalogue, status=2))
