"""`Host` and `Client` as Python sees them. The crate's tests hold them to their rules."""

import copy
import json
import pickle

import nard
import pytest
from nard import Side


def settle(host, clients, now_ms=0):
    """Passes texts until there are none, and returns what Black was told."""
    told = []
    while texts := [(seat, text) for seat, client in clients.items() for text in client.outgoing()]:
        for seat, text in texts:
            for to, reply in host.receive(seat, text, now_ms):
                for side in Side if to == "everyone" else [seat]:
                    notices = clients[side].receive(reply, now_ms)
                    told += notices if side == Side.BLACK else []
    return told


def seated():
    """A table at which White is to play its first roll."""
    host = nard.Host("long-nardy", 3, clock=(10_000, 60_000), seed=1)
    for key in range(99):
        table = copy.copy(host)
        clients = {side: nard.Client(key=f"{key:064}") for side in Side}
        for client in clients.values():
            client.connect()
        settle(table, clients)
        if table.game.to_act == Side.WHITE:
            clients[Side.WHITE].act("roll")
            settle(table, clients)
            return table, clients
    raise AssertionError


def test_steps_are_seen_live():
    host, clients = seated()
    white = clients[Side.WHITE]
    step = white.step(24, white.game.dice[0])
    assert white.undo() == step == white.move_man(24, step.target).steps[0]
    told = settle(host, clients)
    assert [(notice.name, notice.side, notice.step) for notice in told] == [
        (name, Side.WHITE, step) for name in ("stepped", "undone", "stepped")
    ]
    while steps := white.game.legal_steps():
        white.step(steps[0].origin, steps[0].die)
    play = white.end_turn()
    assert not white.can_act
    assert str(settle(host, clients)[-1]) == f"white play {play}"
    assert clients[Side.BLACK].can_act and host.is_waiting_for("black")


def test_the_clock():
    host, clients = seated()
    black = clients[Side.BLACK]
    assert black.terms == host.terms == nard.Terms("long-nardy", 3, nard.Clock(10_000, 60_000))
    assert black.time_left("white", 15_000) == nard.Clock(0, 55_000)
    host.resume(1000)
    assert (host.deadline, host.tick(70_999)) == (71_000, [])
    over = black.receive(host.tick(71_000)[0].text)[-1]
    assert (over.name, over.outcome.ending, black.series.winner) == ("over", "timed-out", "black")


def test_both_ends_and_their_values_pickle():
    host, clients = seated()
    notices = clients[Side.BLACK].receive(host.abandon("white", 0)[0].text)
    for end in (host, *clients.values()):
        assert pickle.loads(pickle.dumps(end)).save() == end.save()
    values = [*notices, host.terms, nard.Host.refusal("no-table", "none")]
    assert pickle.loads(pickle.dumps(values)) == values


def test_a_false_host_raises():
    host, clients = seated()
    message = json.loads(host.abandon("white", 0)[0].text)
    message["update"]["facts"][-1] = {"secret": "0" * 64}
    with pytest.raises(nard.IllegalError, match="cannot be trusted"):
        clients[Side.BLACK].receive(json.dumps(message))
    assert clients[Side.BLACK].fault.reason == nard.Reason.DICE_MISMATCH


@pytest.mark.parametrize("text", ["\ud800", b"\xff", "x" * 10_000_000], ids=range(3))
def test_a_bad_text_is_refused_by_both_ends(text):
    (message,) = nard.Host().receive("white", text, 0)
    assert nard.Client().receive(message.text)[0].error.reason in ("bad-message", "too-long")
    with pytest.raises(nard.MalformedError):
        nard.Client().receive(text)


def test_bad_arguments():
    for make in (lambda: nard.Host(length=-1), lambda: nard.Host(clock=(0, 0)), lambda: nard.Host().tick(-1)):
        with pytest.raises(nard.MalformedError):
            make()
    with pytest.raises(TypeError):
        nard.Host().receive("white", {}, 0)


def test_a_game_and_a_match_can_be_left():
    match = nard.Match("backgammon", 7, seed=1)
    game = match.next_game()
    game.resign(2, "black")
    assert (game.to_act, game.history[0].action.points) == ("white", 2)
    match.abandon("white")
    assert (match.winner, game.outcome.ending) == ("black", "abandoned")
    game = nard.Game("backgammon")
    game.time_out("black")
    assert (game.outcome.points, game.outcome.ending) == (3, "timed-out")


def test_a_log_gives_back_a_table_that_bots_have_played():
    host = nard.Host("hypergammon", clock=nard.TurnClock(5000), stand_in=True, rematch=True, seed=1)
    assert nard.Host.from_terms(host.terms_json).terms == ("hypergammon", 0, nard.TurnClock(5000, 3))
    follower, bot = nard.Host.load(host.save()), nard.Bot("beginner", 1)

    def store(messages):
        assert follower.follow(host.last_change, 0) == messages and follower.number == host.number

    store(host.set_name("white", "Ani", 0))
    for side in Side:
        store(host.hand_over(side, "beginner", 0))
    while (side := host.wants_bot) is not None:
        store(host.act_for(side, bot.decide(host.game), 0))
    result = follower.result
    assert (result.winner, result.bot_actions) == (host.outcome.winner, result.actions)
    host.revert()
    assert host.result is None and host.bot("white") == "beginner"


def test_an_absence_and_an_outage_are_told():
    host, clients = seated()
    black = clients[Side.BLACK]
    assert [notice.name for notice in black.receive(host.disconnect("white", 0)[0].text)] == ["left"]
    assert not black.is_present("white") and not host.is_present("white") and host.has_joined("white")
    black.receive(host.resume(500_000, 60_000, "white")[0].text, 0)
    assert (host.deadline, black.clock_starts_in("white", 0)) == (540_000, 30_000)
    with pytest.raises(nard.Error, match="who is away"):
        black.claim()
    with pytest.raises(nard.Error, match="give stopped_ms"):
        host.resume(0, seat="white")
