"""What the binding offers beyond the corpus."""

import hashlib
import json

import nard
import pytest
from nard import Side
from support import mid_turn, play_turns, stopped_by_ctrl_c


@pytest.mark.parametrize("preset", nard.PRESETS)
def test_a_game_by_clicks_is_the_game_by_plays(preset):
    by_plays, by_clicks = nard.Game(preset, seed=3), nard.Game(preset, seed=3)
    while by_plays.outcome is None:
        assert by_plays.roll() == by_clicks.roll()
        play = by_plays.play(by_plays.legal_plays()[0])
        assert tuple(by_clicks.step(step.origin, step.die) for step in play.steps) == by_clicks.steps
        assert by_clicks.can_end_turn
        assert by_clicks.end_turn() == play
    assert (by_clicks.outcome, by_clicks.to_act, by_clicks.phase) == (by_plays.outcome, None, nard.Phase.OVER)


def test_games_without_a_seed_differ():
    assert nard.Game().secret != nard.Game().secret


def test_a_game_takes_the_rules_of_its_position():
    position = nard.Rules("backgammon dice=most").start
    assert nard.Game(position=position).rules == nard.Rules("backgammon dice=most")
    assert nard.Game("nardshir", position=position).position.rules == nard.Rules("nardshir")


@pytest.mark.parametrize("dice", [(6, 5), [5, 6], "65", "6-5", range(5, 7), bytes([6, 5])])
def test_dice_in_any_form(dice):
    assert [str(play) for play in nard.Rules().start.legal_plays(dice)] == ["24/13"]


@pytest.mark.parametrize("preset", nard.PRESETS)
def test_rules_properties_agree_with_their_options(preset):
    rules = nard.Rules(preset)
    assert list(rules.options) == [option.name for option in nard.RULE_OPTIONS if option.applies_to(rules)]
    for name, text in list(rules.options.items())[1:]:
        value = getattr(rules, name.replace("-", "_"))
        assert text == ({True: "on", False: "off"}[value] if isinstance(value, bool) else str(value))


@pytest.mark.parametrize("preset", nard.PRESETS)
def test_men_cells_and_points_agree(preset):
    position = play_turns(nard.Game(preset, seed=2), 30).position
    rules, cells = position.rules, position.cells()
    for side in Side:
        for point in range(1, 25):
            cell = rules.cell(side, point)
            assert rules.point(side, cell) == point
            assert getattr(cells[cell - 1], side) == position.men(side)[point]
            assert (cells[cell - 1].pinned == side) == (point in position.pinned(side))
    pins = {f"{side}_pinned": position.pinned(side) for side in Side}
    assert nard.Position.from_men(*map(position.men, Side), position.to_move, rules, **pins) == position


def test_a_play_that_is_kept_never_changes():
    # The objects of plays that were let go of are used again.
    position = nard.Rules("backgammon").start
    kept = []
    for index in range(2000):
        plays = position.legal_plays((index % 6 + 1, index // 6 % 6 + 1))
        if index % 7 == 0:
            kept += [(play, str(play), play.result) for play in plays[:: index % 5 + 1]]
        assert len(set(plays)) == len(plays)
    assert all((str(play), play.result) == (text, result) for play, text, result in kept)


def test_a_very_long_list_holds_distinct_plays():
    men = ",".join(f"{point}:1" for point in range(24, 9, -1))
    plays = nard.Position(f"{men}/24:1/w", "backgammon").legal_plays((1, 1))
    assert len({str(play.result) for play in plays}) == len(plays) > 500


def test_a_turn_outside_a_game():
    turn = nard.Turn(nard.Rules().start, (5, 6))
    assert [str(route) for route in turn.routes(24)] == ["24/18", "24/19", "24/18/13"]
    assert (turn.move_man(24, 19).target, turn.dice_left, turn.is_complete) == (19, (6,), False)
    assert [str(step) for step in turn.legal_steps()] == ["19/13"]
    turn.step(19, 6)
    assert turn.finish().result == turn.board.with_to_move(Side.BLACK)


def test_events_tell_steps_then_the_entry_then_the_end():
    game = nard.Game(position="2:1,1:1/6:15/w")
    game.roll((2, 1))
    *steps, acted, ended = game.apply(Side.WHITE, game.position.read_play((2, 1), "2/off 1/off"))
    assert [(event.side, event.step.bears_off, event.entry) for event in steps] == [("white", True, None)] * 2
    assert (acted.entry, acted.step, acted.outcome) == (game.history[-1], None, None)
    assert (ended.outcome, ended.outcome.ending, ended.side) == (game.outcome, nard.Ending.BORNE_OFF, None)


def test_a_client_follows_its_host_and_checks_the_dice():
    host = nard.Game("backgammon")
    host.add_entropy(Side.BLACK, b"mine")
    client = nard.Game.load(host.view().save())
    for entry in play_turns(host).history:
        client.apply(entry.side, entry.action)
    assert (client.state_hash(), client.secret, client.entropy(Side.BLACK)) == (
        host.state_hash(),
        None,
        b"mine",
    )
    assert hashlib.sha256(bytes.fromhex(host.secret)).hexdigest() == client.commitment
    client.verify_dice(host.secret)
    assert play_turns(host.replay(1)).history == host.history


def test_a_save_opens_as_editors_leave_it():
    game = mid_turn()
    reformatted = json.dumps(json.loads(game.save()), indent=2, sort_keys=True).replace("\n", "\r\n")
    assert nard.Game.load(reformatted.encode("utf-8-sig")).save() == game.save()


def test_a_match_saves_the_game_it_handed_out():
    match = nard.Match("long-nardy-sport", length=7, seed=1)
    game = play_turns(match.next_game(), 5)
    assert match.next_game() is game
    assert nard.Match.load(match.save()).next_game().save() == game.save()
    assert game.secret not in match.view().save()
    assert match.view().next_game().history == game.history

    with pytest.raises(nard.PhaseError):
        match.record(game)
    match.record(play_turns(game))
    assert match.score.points(game.outcome.winner) == game.outcome.points
    assert nard.Match.load(match.save()).next_game().history == []
    with pytest.raises(nard.IllegalError):
        match.record(game)


def test_perft_lets_threads_run_and_obeys_ctrl_c():
    with stopped_by_ctrl_c():
        nard.Rules("backgammon").start.perft(12)
