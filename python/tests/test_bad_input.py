"""Bad input gets an error that names the cause, and changes nothing."""

import json

import nard
import pytest
from nard import Reason
from support import mid_turn, play_turns

START = nard.Rules().start
HUGE = [2**31, 2**32 + 6, 2**64 + 6, -(2**70), 10**5000]
BAD_DICE = [pytest.param(die, id=f"die{index}") for index, die in enumerate([0, 7, -1, 257, 262, *HUGE])]


def refused(call, reason, cause="", kind=nard.Error, game=None):
    before = game and game.save()
    with pytest.raises(kind, match=cause or None) as caught:
        call()
    assert caught.value.reason is reason
    assert len(str(caught.value)) < 500
    assert str(caught.value).isprintable()
    assert before == (game and game.save())


@pytest.mark.parametrize("die", BAD_DICE)
def test_a_die_out_of_range(die):
    opening, rolling, moving = nard.Game(seed=1), nard.Game(position=START, seed=1), mid_turn()
    for game, call in [
        (None, lambda: START.legal_plays((die, 1))),
        (None, lambda: START.legal_steps([1, die])),
        (None, lambda: START.read_play((die, 1), "24/22")),
        (None, lambda: nard.Turn(START, (die, die))),
        (opening, lambda: opening.throw_opening((6, die))),
        (rolling, lambda: rolling.roll((die, 3))),
        (moving, lambda: moving.step(13, die)),
    ]:
        cause = f"1 to 6, not {die}" if abs(die) < 2**100 else "1 to 6"
        refused(call, Reason.BAD_DIE, cause, nard.MalformedError, game)


@pytest.mark.parametrize("dice", [(), (6,), (6, 5, 4), [1] * 1000, "", "6", "655", "70", "six five"])
def test_not_two_dice(dice):
    refused(lambda: START.legal_plays(dice), Reason.BAD_DIE)


@pytest.mark.parametrize(
    ("text", "rules", "cause"),
    [
        ("24:16/24:15/w", "long-nardy", "15"),
        ("24:7,24:8/24:15/w", "long-nardy", "twice"),
        ("-/-/w", "long-nardy", ""),
        ("24:14,12:1/24:15/w", "long-nardy", "12"),
        ("bar:1,24:14/24:15/w", "long-nardy", "bar"),
        ("24:14,7:p/24:15/w", "nard", "pinned"),
        ("24:15/24:15/x", "long-nardy", "x"),
        ("24:15", "long-nardy", ""),
        ("\x1b[2J\0\udcff", "long-nardy", ""),
    ],
)
def test_an_impossible_position(text, rules, cause):
    refused(lambda: nard.Position(text, rules), Reason.BAD_POSITION, cause, nard.MalformedError)
    refused(lambda: nard.Game(rules, position=text), Reason.BAD_POSITION, cause)


@pytest.mark.parametrize("white", [[0] * 25, [0] * 25 + [16], [0] * 25 + [257], [0] * 25 + [-1]])
def test_impossible_counts(white):
    refused(lambda: nard.Position.from_men(white, START.men("black"), "white"), Reason.BAD_POSITION)


def test_a_position_of_another_game():
    refused(lambda: nard.Game("backgammon", position=START), Reason.BAD_POSITION, "long-nardy")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("chess", "long-nardy"),
        ("long-nardy colour=red", "first-turn"),
        ("long-nardy head=3", "free"),
        ("backgammon head=free", "head"),
        ("nard dice=all dice=most", "dice"),
        ("", ""),
    ],
)
def test_unknown_rules(text, cause):
    for take in (nard.Rules, nard.Game, nard.Match, lambda rules: nard.Position(str(START), rules)):
        refused(lambda take=take: take(text), Reason.BAD_RULES, cause, nard.MalformedError)


def test_calls_in_the_wrong_phase():
    opening, moving, over = nard.Game("backgammon", seed=1), mid_turn(), play_turns(nard.Game(seed=1))
    answers = ["take", "drop", "beaver", "accept", "decline", "offer_double"]
    for game, reason, names in [
        (opening, Reason.WRONG_PHASE, [*answers, "legal_plays", "undo", "end_turn"]),
        (moving, Reason.WRONG_PHASE, [*answers, "roll", "throw_opening"]),
        (over, Reason.GAME_OVER, [*answers, "roll", "legal_plays", "end_turn", "resign"]),
    ]:
        for name in names:
            refused(getattr(game, name), reason, str(game.phase), nard.PhaseError, game)
    refused(lambda: moving.apply(moving.to_act.opponent, "roll"), Reason.WRONG_SIDE, game=moving)
    refused(opening.take_back, Reason.NOTHING_TO_UNDO, game=opening)
    refused(opening.view().roll, Reason.NO_SECRET)


def test_a_refused_play_keeps_the_steps_made():
    game = mid_turn()
    refused(lambda: game.play("24/1"), Reason.NO_MAN, kind=nard.IllegalError, game=game)
    refused(lambda: game.play("24/"), Reason.BAD_PLAY, kind=nard.MalformedError, game=game)
    refused(lambda: game.apply(game.to_act, "jump"), Reason.BAD_ACTION, "jump", game=game)
    refused(lambda: game.apply("green", "roll"), Reason.BAD_ARGUMENT, "white, black", game=game)
    assert len(game.steps) == 1


def test_a_play_from_another_position():
    game = nard.Game(position="24:14,20:1/24:15/w")
    game.roll((6, 5))
    refused(lambda: game.play(START.legal_plays((6, 5))[0]), Reason.WRONG_POSITION, game=game)


def test_an_ambiguous_play_names_both_readings():
    position = nard.Position("24:1,6:14/7:1,3:14/w", "backgammon")
    refused(lambda: position.read_play((6, 5), "24/13"), Reason.AMBIGUOUS, r"24/18\*/13", nard.IllegalError)


@pytest.mark.parametrize("number", [-1, 2**64 + 24, 2**200])
def test_numbers_out_of_range(number):
    game = mid_turn()
    for call in [
        lambda: nard.Game(seed=number),
        lambda: nard.Match(length=number),
        lambda: START.perft(number),
        lambda: START.rules.cell("white", number),
        lambda: game.step(number, 1),
        lambda: game.routes(number),
        lambda: game.move_man(13, number),
        lambda: game.replay(number),
    ]:
        refused(call, Reason.BAD_ARGUMENT, str(number)[:20] if number < 2**100 else "large", game=game)
    refused(lambda: game.resign(number), Reason.RESIGNATION_SIZE, game=game)


def test_two_sources_of_dice():
    refused(lambda: nard.Game(seed=1, supplied_dice=True), Reason.BAD_ARGUMENT, "only one")
    refused(lambda: nard.Match(secret="abc"), Reason.BAD_ARGUMENT, "64 hexadecimal")


@pytest.mark.parametrize("saved", [mid_turn(), nard.Match(length=3, seed=1)], ids=["game", "match"])
def test_damaged_saves(saved):
    save, load = saved.save(), type(saved).load
    for length in range(len(save)):
        refused(lambda length=length: load(save[:length]), Reason.BAD_SAVE, "cut off", nard.MalformedError)
    refused(lambda: load(b"\xff" + save.encode()), Reason.BAD_SAVE, "UTF-8")
    refused(lambda: load(json.dumps({**json.loads(save), "version": 99})), Reason.NEWER_VERSION, "newer")
    refused(lambda: load(json.dumps({**json.loads(save), "rules": "nardshir"})), Reason.BAD_SAVE)


def test_text_past_its_limit():
    game, long = mid_turn(), "1" * (nard.MAX_TEXT_BYTES + 1)
    for read in (nard.Rules, nard.Position, nard.Action, START.legal_plays, game.play):
        refused(lambda read=read: read(long), Reason.TOO_LONG, str(nard.MAX_TEXT_BYTES), game=game)
    refused(lambda: nard.Game.load(" " * (nard.MAX_SAVE_BYTES + 1)), Reason.TOO_LONG, "limit")
    refused(lambda: nard.Game().add_entropy("white", bytes(1025)), Reason.TOO_LONG, "1024")


@pytest.mark.parametrize(
    "call",
    [
        lambda: START.legal_plays(65),
        lambda: START.legal_plays((6.0, 5)),
        lambda: START.legal_plays(None),
        lambda: START.legal_plays({"a": 6, "b": 5}),
        lambda: START.pips(0),
        lambda: nard.Position(None),
        lambda: nard.Rules(3),
        lambda: nard.Game(seed="7"),
        lambda: nard.Game.load(None),
        lambda: mid_turn().play(3),
        lambda: nard.Match().record("game"),
    ],
)
def test_a_wrong_type_is_a_type_error(call):
    with pytest.raises(TypeError):
        call()
