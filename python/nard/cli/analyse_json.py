"""What `nard analyse --json` prints. A version may gain fields, and never loses or changes one."""

from collections.abc import Sequence
from dataclasses import asdict

from nard import Side
from nard.analysis import Analysis, Decision, Summary, totals
from nard.analysis import _words as words

VERSION = 1


def report(
    analyses: Sequence[tuple[str, Analysis]], failures: list[dict[str, str]], level: str
) -> dict[str, object]:
    players = totals(analysis for _, analysis in analyses)
    return {
        "version": VERSION,
        "judge": {"level": level, "note": words.judge(level)},
        "files": [file(name, analysis) for name, analysis in analyses],
        "failures": failures,
        "players": [{"name": name, **figures(summary)} for name, summary in players.items()],
    }


def figures(summary: Summary) -> dict[str, object]:
    parts = {"plays": summary.plays, "cube": summary.cube}
    rated = {name: {**asdict(part), "rating": part.rating} for name, part in parts.items()}
    return {**asdict(summary), **rated, "rating": summary.rating}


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
        **{field: getattr(decision, field) for field in ("turn", "side", "kind", "loss", "grade")},
        "made": str(decision.made),
        "best": str(decision.best),
        "position": str(situation.position),
        "dice": situation.dice,
        "cube": situation.cube.value,
        "xgid": words.xgid(situation),
        "is_rated": decision.is_rated,
        "candidates": candidates,
        "cube_advice": advice and {**asdict(advice), "is_too_good": advice.is_too_good},
    }
