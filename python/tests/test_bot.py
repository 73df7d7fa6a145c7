import copy
import pickle
import threading

import nard
import pytest
from support import stopped_by_ctrl_c

START = nard.Rules("backgammon").start


@pytest.mark.parametrize("rules", nard.PRESETS)
def test_bots_finish_a_game_of_every_preset(rules):
    bots = {nard.Side.WHITE: nard.Bot("advanced"), nard.Side.BLACK: nard.Bot("beginner", seed=1)}
    game = nard.Game(rules, seed=3)
    while game.outcome is None:
        bot, known = bots[game.to_act], len(game.history)
        action = bot.decide(game)
        assert len(game.history) == known
        assert bot.act(game)
        assert str(game.history[-1].action).startswith(str(action))
    with pytest.raises(nard.PhaseError, match="over"):
        bot.act(game)


def test_ranking():
    bot = nard.Bot("expert", seed=1)
    ranked = bot.rank(START, (3, 1))
    assert str(ranked[0].play) == "8/5 6/5"
    assert ranked[0].play == bot.choose(START, "31")
    assert {entry.play for entry in ranked} == set(START.legal_plays((3, 1)))
    assert ranked[0].win == ranked[0].chances.win == pytest.approx(1 - ranked[0].chances.lose, abs=1e-5)
    assert ranked[0].equity == pytest.approx(ranked[0].chances.equity)
    game = nard.Game("backgammon cube=off", position=START)
    game.roll((3, 1))
    assert bot.hint(game) == ranked


def test_chances_cube_and_rollout():
    bot = nard.Bot()
    game = nard.Game("backgammon", position="2:2/1:3/b")
    game.roll((2, 1))
    bot.act(game)
    assert bot.evaluate(game.position).win == pytest.approx(26 / 36, abs=0.01)
    advice = bot.cube_advice(game)
    assert (advice.should_double, advice.should_take, advice.should_beaver, advice.double_drop) == (
        True,
        True,
        False,
        1,
    )
    rollout = bot.rollout(game.position, 50)
    assert (rollout.trials, rollout.equity) == (50, pytest.approx(16 / 36, abs=0.01))
    assert bot.match_equity("nardshir", 3, 2, 1) == pytest.approx(0.75)


def test_everything_pickles_and_copies():
    bot = nard.Bot("master", 5, net=nard.Net.built_in("backgammon"), budget=3000, deadline=60)
    arena = nard.Arena("nard", 2, remove_luck=True)
    weak = nard.Bot("beginner"), nard.Bot("random")
    for clone in (copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))):
        twin = clone(bot)
        assert (twin.level, twin.seed, twin.budget, twin.deadline) == (nard.Level.MASTER, 5, 3000, 60)
        assert bytes(twin.net) == bytes(bot.net)
        assert clone(bot.rank(START, "42")) == twin.rank(START, "42")
        assert clone(arena.play(*weak, 2)) == clone(arena).play(*weak, 2)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: nard.Bot("wizard"), "the levels are random"),
        (lambda: nard.Bot(seed=-1), "a seed is"),
        (lambda: nard.Bot(budget=-1), "a count is"),
        (lambda: nard.Bot(deadline=float("nan")), "a deadline is"),
        (lambda: nard.Bot().choose(START, (7, 1)), "a die shows"),
        (lambda: nard.Bot().rollout(START, 0), "at least one"),
        (lambda: nard.Bot().match_equity("backgammon", 0, 0, 0), "need a match"),
        (lambda: nard.Net(b"hello"), "not a net file"),
        (lambda: nard.Net(bytes(nard.Net.built_in("nard"))[:-1]), "cut short"),
        (lambda: nard.Bot(net=nard.Net.built_in("nard")).choose(START, "31"), "is for nard"),
        (lambda: nard.Arena("nard").play(nard.Bot(), nard.Bot(), range(0, 9, 2)), "steps of 1"),
        (lambda: nard.Trainer("nard", 0), "at least one game"),
    ],
)
def test_bad_input_is_refused_with_its_cause(call, cause):
    with pytest.raises(nard.Error, match=cause):
        call()


def test_another_thread_cancels():
    cancel = nard.Cancel()
    bot = nard.Bot("master", cancel=cancel)
    threading.Timer(0.05, cancel.cancel).start()
    assert bot.rollout(START, 10**9).trials < 10**9
    assert bot.rank(START, "43")[0].plies == 0
    cancel.reset()
    assert bot.rank(START, "43")[0].plies == 2


@pytest.mark.parametrize(
    "endless",
    [
        lambda bot: bot.rollout(START, 10**9),
        lambda bot: nard.Arena("backgammon").play(bot, bot, 10**9),
    ],
)
def test_ctrl_c_stops_long_calls(endless):
    with stopped_by_ctrl_c():
        endless(nard.Bot("advanced"))


def test_a_function_takes_a_seat_and_ranges_add_up():
    arena, bot, other = nard.Arena("backgammon", 1), nard.Bot("advanced"), nard.Bot("random")
    whole = arena.play(bot, other, 6)
    assert whole.games == whole.wins + whole.losses == 12
    assert whole.points_per_game > 0
    assert sum((arena.play(bot.choose, other, range(n, n + 2)) for n in (4, 0, 2)), nard.Tally()) == whole
    with pytest.raises(ZeroDivisionError):
        arena.play(lambda position, dice: 1 / 0, bot, 1)
    with pytest.raises(TypeError):
        arena.play(lambda position, dice: "24/18", bot, 1)
