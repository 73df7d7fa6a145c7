"""Backgammon plays against those of GNU Backgammon's engine."""

from collections import Counter

import nard
import pytest
from gnubg_boards import TASTES, board, turns


@pytest.mark.slow
def test_100_000_turns_have_the_same_results():
    import gnubg_nn

    seen = Counter()
    for position, dice in turns(100_000, list(TASTES), seed=2):
        side, plays = position.to_move, position.legal_plays(dice)
        ours = [board(play.result, side) for play in plays if not play.is_pass]
        keys = gnubg_nn.moves(board(position, side), *dice)
        theirs = [[list(half) for half in gnubg_nn.board_from_position_key(key)] for key in keys]
        assert sorted(ours) == sorted(theirs), f"{position} {dice}"

        steps = [step for play in plays for step in play.steps]
        hits, bears_off = any(step.hits for step in steps), any(step.bears_off for step in steps)
        enemy = position.men(side.opponent)
        seen.update(
            turns=1,
            plays=len(plays),
            hit=hits,
            bar=position.men(side)[nard.BAR] > 0,
            bear_off=bears_off,
            bear_off_in_contact=bears_off and any(enemy[19:]),
            passes=plays[0].is_pass,
            one_die=dice[0] != dice[1] and len(plays[0].steps) == 1,
        )
    print(dict(seen))
    assert seen["turns"] == 100_000
    assert min(seen["hit"], seen["bar"], seen["bear_off"]) > 8_000
    assert min(seen["bear_off_in_contact"], seen["passes"], seen["one_die"]) > 1_000
