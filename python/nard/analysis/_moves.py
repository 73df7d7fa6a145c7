"""Every move of a match, packed for the page's `viewer.js`, which says what the fields are."""

import base64
import gzip
import json
from collections.abc import Iterator

from .._advice import Chances
from .._native import Game, Play, RecordedGame, Side, Situation
from . import _words as words
from ._results import Analysis, Decision, GameAnalysis

Choice = list[object]
SIDES = list(Side)


def packed(analysis: Analysis) -> str:
    names = [analysis.record.player(side) for side in Side]
    pairs = enumerate(zip(analysis.record.games, analysis.games, strict=True), 1)
    games = [
        game_data(f"Game {number} {result(recorded, names)}", recorded.game, game)
        for number, (recorded, game) in pairs
    ]
    text = json.dumps({"names": names, "games": games}, separators=(",", ":"))
    return base64.b64encode(gzip.compress(text.encode(), mtime=0)).decode()


def thousandths(*figures: float) -> list[int]:
    return [round(1000 * figure) for figure in figures]


def result(recorded: RecordedGame, names: list[str]) -> str:
    outcome, score = recorded.outcome, recorded.game.score
    if outcome is None:
        ending = "unfinished"
    elif outcome.winner is None:
        ending = "drawn"
    else:
        ending = f"{names[SIDES.index(outcome.winner)]} wins {outcome.points}"
    caveat = "" if recorded.is_whole else " · judged up to its fault"
    return f"at {score.white}–{score.black} · {ending}{caveat}"


def game_data(title: str, played: Game, analysis: GameAnalysis) -> dict[str, object]:
    rules = played.rules
    return {
        "title": title,
        "men": rules.men,
        "cells": [[rules.cell(side, point) for point in range(1, 25)] for side in Side],
        "chances": [thousandths(*pair) for pair in analysis.chances],
        "moves": list(moves(played, analysis)),
    }


def moves(played: Game, analysis: GameAnalysis) -> Iterator[dict[str, object]]:
    """The decisions, with the forced plays between them."""
    waiting = list(reversed(analysis.decisions))
    game, turn = played.replay(0), 1
    for entry in played.history:
        if entry.action.notation is not None:
            is_forced = True
            while waiting and waiting[-1].turn == turn:
                is_forced = waiting[-1].kind != "play"
                yield judged(waiting.pop())
            if is_forced:
                (play,) = game.legal_plays()
                yield move(turn, entry.side, "play", game.situation, [[str(play), steps(play)]])
            turn += 1
        game.apply(entry.side, entry.action)
    yield from map(judged, reversed(waiting))


def move(turn: int, side: Side, kind: str, situation: Situation, choices: list[Choice]) -> dict[str, object]:
    cube, has_cube = situation.cube, situation.rules.cube and not situation.score.crawford
    # The fields that seldom change stand together, where they compress best.
    return {
        "side": SIDES.index(side),
        "kind": kind,
        "cube": cube.value * (2 if situation.doubled else 1) if has_cube else 0,
        "owner": SIDES.index(cube.owner) if cube.owner and not situation.doubled else None,
        "made": 0,
        "grade": "",
        "loss": 0,
        "turn": turn,
        "position": str(situation.position),
        "xgid": words.xgid(situation) or "",
        "dice": "".join(map(str, sorted(situation.dice or (), reverse=True))),
        "choices": choices,
    }


def judged(decision: Decision) -> dict[str, object]:
    choices, made = play_choices(decision) if decision.plays else cube_choices(decision)
    verdict = {
        "made": made,
        "grade": decision.grade or "",
        "loss": round(1000 * decision.loss) if decision.grade else 0,
    }
    return move(decision.turn, decision.side, decision.kind, decision.situation, choices) | verdict


def steps(play: Play) -> list[int]:
    return [point for step in play.steps for point in (step.origin, step.target)]


def figures(equity: float, chances: Chances, is_own: bool = True) -> list[int]:
    """`is_own` says whether these are the figures of the side that chooses, or of the other."""
    if is_own:
        return thousandths(equity, chances.win, chances.win_gammon, chances.lose_gammon)
    return thousandths(-equity, chances.lose, chances.lose_gammon, chances.win_gammon)


def play_choices(decision: Decision) -> tuple[list[Choice], int]:
    # Plays are searched to different depths, and only their losses compare like with like.
    best = decision.candidates[0].cubeful
    choices: list[Choice] = [
        [str(it.play), steps(it.play), *figures(best - it.loss, it.chances)] for it in decision.candidates
    ]
    return choices, [label for label, *_ in choices].index(decision.made.notation)


def cube_choices(decision: Decision) -> tuple[list[Choice], int]:
    advice, action = decision.cube, decision.made.name
    assert advice is not None
    if decision.kind == "take":
        equities = {
            "beaver" if action == "beaver" else "take": advice.double_take,
            "drop": advice.double_drop,
        }
        made = int(action == "drop")
    else:
        waiting = "no double, too good" if advice.is_too_good else "no double"
        equities = {
            waiting: advice.no_double,
            "double, if taken": advice.double_take,
            "double, if dropped": advice.double_drop,
        }
        made = 0 if action == "roll" else 1 if advice.should_take else 2
    is_own = decision.kind == "double"
    return [[label, [], *figures(equity, advice.chances, is_own)] for label, equity in equities.items()], made
