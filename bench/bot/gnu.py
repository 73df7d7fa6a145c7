"""GNU Backgammon's nets as an opponent, through PyPI's gnubg-nn. It is only ever measured against."""

from collections.abc import Callable

import gnubg_nn
import nard

Dice = tuple[int, int]


def board(position: nard.Position) -> list[list[int]]:
    """The side that waits and the side on roll, each as its points 1 to 24 and the bar."""
    return [list(position.men(side)[1:]) for side in (position.to_move.opponent, position.to_move)]


def player(plies: int) -> Callable[[nard.Position, Dice], nard.Play]:
    def choose(position: nard.Position, dice: Dice) -> nard.Play:
        plays = position.legal_plays(dice)
        if len(plays) == 1:
            return plays[0]
        _, key = gnubg_nn.best_move(board(position), *dice, n=plies, b=True)
        result = [list(side) for side in gnubg_nn.board_from_position_key(key)]
        return next(play for play in plays if board(play.result) == result)

    return choose


def equity(position: nard.Position) -> float:
    """The points that its net expects for the side to move, with no search and no cube."""
    win, gammon, backgammon, lose_gammon, lose_backgammon = gnubg_nn.probabilities(board(position), 0)
    return 2 * win - 1 + gammon + backgammon - lose_gammon - lose_backgammon
