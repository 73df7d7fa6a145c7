"""Analyses as one HTML page, which loads nothing. Its own script draws each move when it is shown."""

import base64
import hashlib
from collections.abc import Iterator, Sequence
from html import escape
from importlib import resources

from .._native import Side
from . import _words as words
from ._moves import packed
from ._results import Analysis, totals

WORST_SHOWN = 5
HEADLINE_FIGURES = ["PR", "plays", "cube", "luck"]


def resource(name: str) -> str:
    return resources.files(__package__).joinpath(name).read_text(encoding="utf-8")


def page(analyses: Sequence[tuple[str, Analysis]]) -> str:
    """Each analysis comes with the name of its file, which may be empty."""
    first = analyses[0][1]
    title = words.headline(first) if len(analyses) == 1 else f"{len(analyses)} matches"
    script = resource("board.js") + resource("viewer.js")
    # Only this very script may run, whatever a name in a file holds.
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    policy = f"default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-{digest}'"
    parts = [
        '<!doctype html><html lang="en"><head><meta charset="utf-8"><meta name="generator" content="nard">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">',
        f"<title>{escape(title)} · nard analysis</title>",
        f"<style>{resource('page.css')}</style></head><body><main>",
    ]
    if len(analyses) > 1:
        parts.extend(overview([analysis for _, analysis in analyses]))
    for index, (name, analysis) in enumerate(analyses, 1):
        parts.extend(match(analysis, name, f"m{index}"))
    parts.append(
        f'<footer><p class="judge">{escape(words.judge(first.level))}</p>{escape(words.UNITS)}</footer>'
    )
    parts.append(f"</main>{resource('viewer.html')}<script>{script}</script></body></html>\n")
    return "\n".join(parts)


def overview(analyses: Sequence[Analysis]) -> Iterator[str]:
    yield f'<section class="totals"><h1>{len(analyses)} matches</h1>'
    yield '<p class="setting">Each player over all files</p>'
    labels = "".join(f"<th>{label}</th>" for label in HEADLINE_FIGURES)
    yield f'<div class="card"><table class="figures"><tr><th>Player</th>{labels}</tr>'
    for name, summary in totals(analyses).items():
        cells = "".join(f"<td>{words.figures(summary)[label]}</td>" for label in HEADLINE_FIGURES)
        yield f"<tr><td>{escape(name)}</td>{cells}</tr>"
    yield '</table></div><details class="card"><summary>Go to a match</summary><ol>'
    for index, analysis in enumerate(analyses, 1):
        yield f'<li><a href="#m{index}">{headline(analysis)}</a></li>'
    yield "</ol></details></section>"


def headline(analysis: Analysis) -> str:
    """Each name is set apart, so that one written from right to left does not swap the scores."""
    white, black = (f"<bdi>{escape(analysis.record.player(side))}</bdi>" for side in Side)
    return f"{white} {analysis.record.score.white}&nbsp;–&nbsp;{analysis.record.score.black} {black}"


def match(analysis: Analysis, name: str, anchor: str) -> Iterator[str]:
    setting = " · ".join(
        filter(None, [name, words.setting(analysis), f"judged by nard's {analysis.level} bot"])
    )
    yield f'<article><h1 id="{anchor}">{headline(analysis)}</h1><p class="setting">{escape(setting)}</p>'
    if problems := analysis.record.problems:
        items = "".join(f"<li>{escape(str(problem))}</li>" for problem in problems)
        yield f'<div class="problems"><b>Problems in the file</b><ul>{items}</ul></div>'
    yield f'<div class="pair">{"".join(player(analysis, side, anchor) for side in Side)}</div>'
    if analysis.games:
        yield f'<div class="card viewer" id="{anchor}-moves" data-match="{packed(analysis)}">'
        yield "<noscript>Allow this page's script to step through the moves.</noscript></div>"
    yield "</article>"


def player(analysis: Analysis, side: Side, anchor: str) -> str:
    figures = words.figures(analysis.summary(side))
    counts = reversed(words.grade_counts(analysis, side).items())
    worst = "".join(
        f'<tr><td><a href="#{anchor}g{number}t{it.turn}{it.kind}">Game {number}, turn {it.turn}</a></td>'
        f"<td>{words.occasion(it)}: {words.choice(it.made)}</td>"
        f'<td class="loss {it.grade}">{it.loss:.3f}</td></tr>'
        for number, it in analysis.mistakes(side)[:WORST_SHOWN]
    )
    return (
        f'<div class="card player"><h3><i class="man {side}"></i>'
        f"<bdi>{escape(analysis.record.player(side))}</bdi>"
        f"<small>{figures['decisions']} decisions · error rate {figures['error rate']}</small></h3><dl>"
        + "".join(f"<div><dt>{label}</dt><dd>{figures[label]}</dd></div>" for label in HEADLINE_FIGURES)
        + "</dl><p>"
        + " ".join(f'<span class="grade {grade}">{grade} × {count}</span>' for grade, count in counts)
        + f"</p><table>{worst}</table></div>"
    )
