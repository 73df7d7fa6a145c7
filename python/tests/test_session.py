"""`nard.Session`, and the corpus of sessions that every binding plays alike."""

import copy
import json
import pickle

import nard
import pytest
from support import ROOT, rows, stopped_by_ctrl_c


def written(value):
    if isinstance(value, list):
        return ", ".join(written(item) for item in value if item != "") or "none"
    return "none" if value in (None, "") else value if isinstance(value, str) else json.dumps(value)


@pytest.mark.parametrize("path", sorted(ROOT.glob("corpus/sessions/*.tsv")), ids=lambda path: path.stem)
def test_the_corpus(path):
    for command, argument, expected in rows(path):
        try:
            got = "ok"
            if command == "new":
                session = nard.Session(**json.loads(argument))
            elif command == "reload":
                session = nard.Session.load(session.save())
            elif command == "language":
                session.words = nard.Words(argument)
            elif command == "settle":
                session.settle()
            elif command == "view":
                got = session.view
                for key in argument.split("/")[1:]:
                    got = got[int(key) if key.isdigit() else key]
            else:
                got = [event[{"send": "type", "hear": "text"}[command]] for event in session.send(argument)]
        except nard.Error as error:
            got = f"refused {error.reason}"
        assert written(got) == expected, (command, argument)


def test_a_match_is_played_from_the_view_alone():
    session = nard.Session("tavli", length=3, white="person", black=nard.Level.NOVICE, seed=1)
    while session.match.winner is None:
        view = session.view
        session.send(f"tap {view.movable[0]}" if view.movable else f"press {view.buttons[0]}")
        session.settle()
    assert session.view.result.last and session.wanted.type == "nothing"
    assert nard.Match.load(session.save()).score == session.match.score


def test_a_bot_of_ones_own_answers_for_its_seat():
    session = nard.Session("hypergammon", white="bot", black="random", seed=1)
    session.settle()
    assert (session.wanted.type, session.wanted.side) == ("bot", "white")
    with pytest.raises(nard.MalformedError, match="your own"):
        session.answer()
    while not session.view.result:
        session.answer(nard.Bot(skill=0.5))
        session.settle()


def test_a_set_up_takes_the_librarys_own_values():
    game = nard.Game("backgammon", seed=1)
    puzzle = nard.Session(game.rules, position=game.position, cube={"value": 2, "owner": nard.Side.WHITE})
    assert puzzle.game.cube.value == 2
    assert nard.Session(save=puzzle.game, black="expert").view.cube.owner == "white"
    with pytest.raises(nard.MalformedError, match="unknown field `lenght`"):
        nard.Session(lenght=3)
    with pytest.raises(AttributeError, match="buttons"):
        _ = puzzle.view.butons


@pytest.mark.parametrize("twin", [copy.copy, copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
def test_a_copy_is_alike_and_apart(twin):
    session = nard.Session("backgammon", language="ru", white_name="Анна")
    other = twin(session)
    assert other.view == session.view
    other.send({"type": "press", "button": "roll"})
    assert other.game.history and not session.game.history


def test_a_long_match_between_bots_obeys_ctrl_c():
    session = nard.Session("backgammon", 30_000, white="advanced", black="advanced")
    with stopped_by_ctrl_c():
        session.settle()
    assert session.game.history or session.match.games
