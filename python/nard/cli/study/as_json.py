"""What `nard analyse --json` prints. A version may gain fields, and never loses or changes one."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from nard import Side
from nard.analysis import Analysis, Decision, Performance, Standing, Summary
from nard.analysis import _words as words

VERSION = 1


class JsonReport:
    """It prints each file once that is judged, so that a large collection is never in memory whole."""

    def __init__(self, level: str) -> None:
        beginning = json.dumps({"version": VERSION, "judge": {"level": level, "note": words.judge(level)}})
        print(f'{beginning[:-1]}, "files": [', end="")
        self.comma = ""

    def add(self, path: Path, analysis: Analysis, mistakes: object) -> None:
        print(self.comma + json.dumps(file(str(path), analysis)), end="")
        self.comma = ", "

    def close(self, standings: Sequence[Standing], mistakes: object, failures: object) -> None:
        print(f"], {json.dumps({'failures': failures, 'players': list(map(player, standings))})[1:]}")


def rated(part: Performance) -> dict[str, object]:
    return {**asdict(part), "rating": part.rating}


def figures(summary: Summary) -> dict[str, object]:
    parts = {"plays": rated(summary.plays), "cube": rated(summary.cube), "rating": summary.rating}
    return {**asdict(summary), **parts, "grades": dict(zip(words.GRADES, summary.grades, strict=True))}


def player(standing: Standing) -> dict[str, object]:
    parts = {
        name: {key: rated(it) for key, it in getattr(standing, name).items()}
        for name in ("kinds", "days", "months")
    }
    return {
        "name": standing.name,
        "game": standing.game,
        "matches": standing.matches,
        **figures(standing.summary),
        **parts,
    }


def file(name: str, analysis: Analysis) -> dict[str, object]:
    record = analysis.record
    players = {
        side: {
            "name": record.player(side),
            "points": record.score.points(side),
            **figures(analysis.summary(side)),
        }
        for side in Side
    }
    games = [
        {
            "line": recorded.line,
            "is_whole": recorded.is_whole,
            "is_broken_off": recorded.is_broken_off,
            "outcome": (it := recorded.outcome)
            and {"winner": it.winner, "points": it.points, "ending": it.ending},
            "rules": str(recorded.game.rules),
            "luck": game.luck,
            "chances": game.chances,
            "decisions": [verdict(decision) for decision in game.decisions],
        }
        for recorded, game in zip(record.games, analysis.games, strict=True)
    ]
    return {
        "file": name,
        "date": record.date,
        "rules": record.rotation,
        "length": record.length,
        "players": players,
        "problems": [{"line": it.line, "reason": it.reason, "message": it.message} for it in record.problems],
        "games": games,
    }


def verdict(decision: Decision) -> dict[str, object]:
    situation, advice = decision.situation, decision.cube
    candidates = [
        {
            "play": str(it.play),
            **{field: getattr(it, field) for field in ("equity", "cubeful", "loss", "plies")},
            "chances": asdict(it.chances),
        }
        for it in decision.candidates
    ]
    return {
        **{
            field: getattr(decision, field)
            for field in ("turn", "side", "kind", "position_kind", "loss", "grade")
        },
        "made": str(decision.made),
        "best": str(decision.best),
        "position": str(situation.position),
        "dice": situation.dice,
        "cube": situation.cube.value,
        "identifier": situation.identifier(),
        "xgid": words.xgid(situation),
        "is_rated": decision.is_rated,
        "candidates": candidates,
        "cube_advice": advice and {**asdict(advice), "is_too_good": advice.is_too_good},
    }
