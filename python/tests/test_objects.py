"""What Python users expect of any object: pickles, copies, hashes, reprs and docstrings."""

import copy
import inspect
import pickle
import subprocess
import sys

import nard
import pytest
from support import ROOT, mid_turn, play_turns

PINNED = nard.Position("24:14,7:p/24:14,18:1/b", "nard scoring=single")
# A board that only a turn can pass through: as a position, it holds a forbidden block.
BLOCKED = nard.Turn(nard.Position("24:9,23:1,22:1,21:1,20:2/24:15/w", "long-nardy block=end-of-turn"), "11")
BLOCKED.step(20, 1)


def last_events():
    game = nard.Game(position="1:1/6:15/w")
    game.roll((2, 1))
    return game.apply("white", "play 1/off")


VALUES = [
    nard.Rules("backgammon jacoby=on start=24:15"),
    nard.RULE_OPTIONS[3],
    PINNED,
    BLOCKED.board,
    PINNED.cells()[6],
    PINNED.legal_plays((6, 5))[0],
    nard.Position("bar:1/6:2,5:2/w", "backgammon").legal_plays((6, 5))[0],
    PINNED.legal_steps((6, 5))[0],
    nard.Turn(PINNED, (6, 5)).routes(18)[-1],
    nard.Action("play 24/18*/13"),
    nard.Entry("black roll 65"),
    *last_events(),
    last_events()[-1].outcome,
    nard.Game().cube,
    nard.Match(length=5).score,
    nard.Side.BLACK,
    nard.Phase.DOUBLE_OFFERED,
    nard.Reason.HEAD_RULE,
    nard.Ending.DRAW,
]
COPIERS = [copy.copy, copy.deepcopy] + [
    lambda value, protocol=protocol: pickle.loads(pickle.dumps(value, protocol))
    for protocol in (0, pickle.HIGHEST_PROTOCOL)
]
each_copier = pytest.mark.parametrize("copier", COPIERS, ids=["copy", "deepcopy", "pickle0", "pickle"])


@each_copier
@pytest.mark.parametrize("value", VALUES, ids=lambda value: type(value).__name__)
def test_a_value_comes_back_equal(value, copier):
    twin = copier(value)
    assert (twin, hash(twin), str(twin), repr(twin)) == (value, hash(value), str(value), repr(value))
    assert sum(twin == other for other in VALUES) == 1
    assert " object at " not in repr(value)


@each_copier
def test_a_copied_game_is_its_own_and_has_the_same_dice(copier):
    game = mid_turn()
    twin, before = copier(game), game.save()
    assert twin.save() == before
    play_turns(twin)
    assert game.save() == before
    assert play_turns(game).history == twin.history


@each_copier
def test_a_copied_turn_is_its_own(copier):
    twin = copier(BLOCKED)
    assert (twin.board, twin.dice_left, twin.legal_steps()) == (
        BLOCKED.board,
        (1, 1, 1),
        BLOCKED.legal_steps(),
    )
    assert twin.undo() == BLOCKED.steps[0]


@each_copier
def test_a_copied_match_has_its_own_game_in_progress(copier):
    match = nard.Match("backgammon", 5, seed=1)
    match.record(play_turns(match.next_game()))
    play_turns(match.next_game(), 3)
    twin, before = copier(match), match.save()
    assert twin.save() == before
    twin.record(play_turns(twin.next_game()))
    assert match.save() == before


@pytest.mark.parametrize("copier", COPIERS[1:])
def test_a_match_and_its_game_copied_together_stay_together(copier):
    match = nard.Match(length=3)
    twin, game = copier((match, match.next_game()))
    assert twin.next_game() is game


@each_copier
@pytest.mark.parametrize("text", ["24/18 24/19", "24/"])
def test_an_error_keeps_its_class_and_reason(copier, text):
    with pytest.raises(nard.Error) as caught:
        nard.Rules().start.read_play((6, 5), text)
    error, twin = caught.value, copier(caught.value)
    assert isinstance(twin, ValueError)
    assert (type(twin), str(twin), twin.reason) == (type(error), str(error), error.reason)


def test_a_stored_pickle_still_opens():
    stored = pickle.loads((ROOT / "python/tests/golden/values.pickle").read_bytes())
    assert stored[: len(VALUES)] == VALUES
    turn, game, match = stored[len(VALUES) :]
    assert turn.board == BLOCKED.board
    assert (len(game.history), len(game.steps), game.rules.preset) == (9, 1, "backgammon")
    assert (match.score.length, len(match.next_game().history)) == (5, 2)


@pytest.mark.parametrize("value", [VALUES[0], PINNED, nard.Action("resign 2"), nard.Entry("white take")])
def test_a_repr_that_looks_like_a_call_is_one(value):
    assert eval(repr(value), vars(nard)) == value


def test_values_are_immutable():
    with pytest.raises(AttributeError):
        PINNED.to_move = nard.Side.WHITE


def test_enums_are_their_text():
    assert (str(nard.Side.WHITE), f"{nard.Phase.DOUBLE_OFFERED:>15}") == ("white", " double-offered")
    assert nard.Side("black") is nard.Side.WHITE.opponent
    assert {"head-rule": 1}[nard.Reason.HEAD_RULE] == 1


def test_everything_compiled_is_public_and_documented():
    for name, value in vars(nard._native).items():
        if name.startswith("_") or not inspect.isclass(value):
            continue
        assert value.__doc__, name
        if value.__module__ == "nard":
            assert name in nard.__all__
        for member, attribute in vars(value).items():
            if not member.startswith("_") and not isinstance(attribute, value | staticmethod):
                assert attribute.__doc__, f"{name}.{member}"


def test_importing_loads_nothing_heavy():
    script = "import sys, nard, nard.cli; nard.cli.build_parser(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "nard._native" in loaded
    assert not {"numpy", "rich", "gymnasium", "pettingzoo"} & set(loaded)
