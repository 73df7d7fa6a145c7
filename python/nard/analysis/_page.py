"""Analyses as one HTML page, which loads nothing. Its own script draws each match when it comes into view."""

import base64
import gzip
import hashlib
import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from html import escape
from importlib import resources

from .._native import Record, Side, _review
from . import _words as words
from ._chart import chart, periods
from ._collection import Standing
from ._results import Analysis

HEADLINE_FIGURES = ["PR", "plays", "cube", "luck"]
# The players whose kinds of position and progress are shown unasked.
MOST_OPEN = 2


@dataclass(frozen=True)
class Article:
    """One match's part of the page. It is far smaller than its analysis."""

    title: str
    link: str
    html: str


def resource(name: str) -> str:
    return resources.files(__package__).joinpath(name).read_text(encoding="utf-8")


def script() -> str:
    """The modules that the site shares, as one, with the English lines of their catalogue."""
    lines = dict(re.findall(r"(?m)^([\w-]+) = (.*)$", resource("review.ftl")))
    source = "".join(resource(name) for name in ("board.js", "viewer.js", "report.js"))
    return re.sub(r"(?m)^import .*\n", "", source) + f"begin({json.dumps(lines)});\n"


def page(articles: Sequence[Article], standings: Sequence[Standing], level: str) -> str:
    title, code = articles[0].title if len(articles) == 1 else f"{len(articles)} matches", script()
    # Only this very script may run, whatever a name in a file holds.
    digest = base64.b64encode(hashlib.sha256(code.encode()).digest()).decode()
    policy = f"default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-{digest}'"
    players = list(overview(standings))
    matches = [f'<article><a id="m{index}"></a>{it.html}</article>' for index, it in enumerate(articles, 1)]
    parts = [
        '<!doctype html><html lang="en"><head><meta charset="utf-8"><meta name="generator" content="nard">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">',
        f"<title>{escape(title)} · nard analysis</title>",
        f"<style>{resource('page.css')}{resource('viewer.css')}</style></head><body><main>",
        *(
            [*matches, *players]
            if len(articles) == 1
            else [f"<h1>{title}</h1>", *players, contents(articles), *matches]
        ),
        f'<footer><p class="judge">{escape(words.judge(level))}</p>{escape(words.UNITS)}</footer>',
        f'</main><script type="module">{code}</script></body></html>\n',
    ]
    return "\n".join(parts)


def contents(articles: Sequence[Article]) -> str:
    links = "".join(f'<li><a href="#m{index}">{it.link}</a></li>' for index, it in enumerate(articles, 1))
    return f'<details class="card"><summary>Go to a match</summary><ol>{links}</ol></details>'


def overview(standings: Sequence[Standing]) -> Iterator[str]:
    others = standings[MOST_OPEN:]
    for place, it in enumerate(sorted(standings, key=lambda it: -it.matches)):
        if place == MOST_OPEN:
            yield f'<details class="card"><summary>Other players and games: {len(others)}</summary>'
        figures = words.figures(it.summary)
        facts = [
            it.game,
            words.counted(it.matches, "match"),
            *(f"{label} {figures[label]}" for label in HEADLINE_FIGURES),
        ]
        yield f'<details class="card"{" open" * (place < MOST_OPEN)}>'
        yield f"<summary><b><bdi>{escape(it.name)}</bdi></b> <small>{' · '.join(facts)}</small></summary>"
        yield f'<div class="pair">{kinds(it)}'
        if len(history := periods(it)) > 1:
            caption = "<figcaption>Rating (PR) over time. Lower is better.</figcaption>"
            yield f"<figure>{chart(history)}{caption}</figure>"
        yield "</div></details>"
    if others:
        yield "</details>"


def kinds(standing: Standing) -> str:
    header, *rows = words.kind_rows(standing)
    cells = "".join(f"<tr>{''.join(f'<td>{cell}</td>' for cell in row)}</tr>" for row in rows)
    return f'<table class="kinds"><tr>{"".join(f"<th>{label}</th>" for label in header)}</tr>{cells}</table>'


def article(analysis: Analysis, name: str = "") -> Article:
    """`name` is that of the match's file."""
    record = analysis.record
    # Each name is set apart, so that one written from right to left does not swap the scores.
    white, black = (f"<bdi>{escape(record.player(side))}</bdi>" for side in Side)
    headline = f"{white} {record.score.white}&nbsp;–&nbsp;{record.score.black} {black}"
    setting = filter(None, [name, words.setting(analysis), f"judged by nard's {analysis.level} bot"])
    html = f'<h1>{headline}</h1><p class="setting">{escape(" · ".join(setting))}</p>'
    if record.problems:
        items = "".join(f"<li>{escape(words.as_options(problem))}</li>" for problem in record.problems)
        html += f'<div class="problems"><b>Problems in the file</b><ul>{items}</ul></div>'
    if record.games:
        html += f'<div class="card viewer" data-match="{packed(analysis)}">'
        html += "<noscript>Allow this page's script to step through the moves.</noscript></div>"
    return Article(words.headline(analysis), f"{headline} {record.date or ''}", html)


def packed(analysis: Analysis) -> str:
    """The match as `viewer.js` takes it, gzipped and then in Base64."""
    match = json.loads(_review(analysis.record, analysis._judged)) | facts(analysis.record)
    text = json.dumps(match, separators=(",", ":"))
    return base64.b64encode(gzip.compress(text.encode(), mtime=0)).decode()


def facts(record: Record) -> dict[str, object]:
    results = [
        {
            "outcome": it.outcome and {"winner": it.outcome.winner, "points": it.outcome.points},
            "isBrokenOff": it.is_broken_off,
        }
        for it in record.games
    ]
    return {"names": [record.player(side) for side in Side], "results": results}
