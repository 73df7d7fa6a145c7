"""PyPI's bgsage as an opponent and a judge. It is only ever measured against."""

from collections.abc import Callable

import bgsage
import nard


def board(position: nard.Position, side: nard.Side) -> list[int]:
    """As `side` sees it: the other's bar, the 24 points with the other's men negative, and its own bar."""
    own, other = position.men(side), position.men(side.opponent)
    return [other[25], *(own[point] - other[25 - point] for point in range(1, 25)), own[25]]


def player() -> Callable[[nard.Position, tuple[int, int]], nard.Play]:
    """Its net with no search, which it calls one ply."""
    engine = bgsage.BgBotAnalyzer(eval_level="1ply", cubeful=False)

    def choose(position: nard.Position, dice: tuple[int, int]) -> nard.Play:
        plays, side = position.legal_plays(dice), position.to_move
        if len(plays) == 1:
            return plays[0]
        result = list(engine.checker_play(board(position, side), *dice).moves[0].board)
        return next(play for play in plays if board(play.result, side) == result)

    return choose


def rolled_out(position: nard.Position, trials: int) -> float:
    """The points that the side to move wins without the cube, in whole games played by its net."""
    engine = bgsage.BgBotAnalyzer(eval_level="rollout", cubeful=False, n_trials=trials, parallel_threads=1)
    return -engine.post_move_analytics(board(position, position.to_move.opponent)).cubeless_equity


def loss(engine: bgsage.BgBotAnalyzer, situation: nard.Situation, made: nard.Action) -> float:
    """What a play, a double, a roll without one, a take or a drop loses."""
    position, side, score, owner = (
        situation.position,
        situation.position.to_move,
        situation.score,
        situation.cube.owner,
    )
    points = (score.white, score.black) if side == "white" else (score.black, score.white)
    away = [score.length - own if score.length else 0 for own in points]
    terms = {
        "cube_value": situation.cube.value,
        "cube_owner": "centered" if owner is None else "player" if owner == side else "opponent",
        "away1": away[0],
        "away2": away[1],
        "is_crawford": score.crawford,
        "jacoby": "jacoby=on" in str(situation.rules),
        "beaver": False,
    }
    if situation.dice:
        result = board(position.read_play(situation.dice, str(made).removeprefix("play ")).result, side)
        moves = engine.checker_play(
            board(position, side), *situation.dice, force_boards=[result], **terms
        ).moves
        return abs(next(move.equity_diff for move in moves if list(move.board) == result))
    cube = engine.cube_action(board(position, side), **terms)
    gain, taking = min(cube.equity_dt, cube.equity_dp) - cube.equity_nd, cube.equity_dt - cube.equity_dp
    return max(0, {"double": -gain, "roll": gain, "drop": -taking}.get(str(made), taking))
