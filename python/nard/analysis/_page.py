"""Analyses as one HTML page, which runs no script and loads nothing."""

from collections.abc import Iterator, Sequence
from html import escape
from importlib import resources

from .._native import Play, RecordedGame, Side
from . import _words as words
from ._results import Analysis, Decision, GameAnalysis

GRAPH_WIDTH, GRAPH_HEIGHT, AXIS = 1000, 180, 46
WORST_SHOWN = 5
POLICY = "default-src 'none'; style-src 'unsafe-inline'"


def page(analyses: Sequence[tuple[str, Analysis]]) -> str:
    """Each analysis comes with the name of its file, which may be empty."""
    first = analyses[0][1]
    title = words.headline(first) if len(analyses) == 1 else f"{len(analyses)} matches"
    style = resources.files(__package__).joinpath("page.css").read_text(encoding="utf-8")
    parts = [
        '<!doctype html><html lang="en"><head><meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">',
        f"<title>{escape(title)} · nard analysis</title><style>{style}</style></head><body><main>",
    ]
    for index, (name, analysis) in enumerate(analyses, 1):
        parts.extend(match(analysis, name, f"m{index}"))
    parts.append(f"<footer>{escape(words.UNITS)}</footer></main></body></html>\n")
    return "\n".join(parts)


def match(analysis: Analysis, name: str, anchor: str) -> Iterator[str]:
    setting = " · ".join(filter(None, [name, words.setting(analysis)]))
    yield f'<article><h1>{escape(words.headline(analysis))}</h1><p class="setting">{escape(setting)}</p>'
    yield f'<p class="judge">{escape(words.judge(analysis.level))}</p>'
    if problems := analysis.record.problems:
        items = "".join(f"<li>{escape(str(problem))}</li>" for problem in problems)
        yield f'<div class="problems"><b>Problems in the file</b><ul>{items}</ul></div>'
    yield f'<div class="pair">{"".join(player(analysis, side, anchor) for side in Side)}</div>'
    names = {side: analysis.record.player(side) for side in Side}
    for number, (recorded, game) in enumerate(zip(analysis.record.games, analysis.games, strict=True), 1):
        yield f'<section class="game"><h2>Game {number} <small>{escape(result(recorded, names))}</small></h2>'
        yield graph(game, names, f"{anchor}g{number}")
        yield from (mistake(it, names, f"{anchor}g{number}") for it in game.decisions if it.grade)
        yield "</section>"
    yield "</article>"


def place(game_anchor: str, decision: Decision) -> str:
    return f"{game_anchor}t{decision.turn}{decision.kind}"


def player(analysis: Analysis, side: Side, anchor: str) -> str:
    summary = analysis.summary(side)
    figures = [
        (f"{summary.error_rate:.1f}", "error rate"),
        (f"{summary.luck:+.2f}", "luck"),
        (str(summary.decisions), "decisions"),
    ]
    counts = reversed(words.grade_counts(analysis, side).items())
    worst = "".join(
        f'<tr><td><a href="#{place(f"{anchor}g{number}", it)}">Game {number}, turn {it.turn}</a></td>'
        f"<td>{words.occasion(it)}: {words.choice(it.made)}</td>"
        f'<td class="loss {it.grade}">{it.loss:.3f}</td></tr>'
        for number, it in analysis.mistakes(side)[:WORST_SHOWN]
    )
    return (
        f'<div class="card player"><h3><i class="man {side}"></i>'
        f"{escape(analysis.record.player(side))}</h3><dl>"
        + "".join(f"<div><dt>{label}</dt><dd>{figure}</dd></div>" for figure, label in figures)
        + "</dl><p>"
        + " ".join(f'<span class="grade {grade}">{grade} × {count}</span>' for grade, count in counts)
        + f"</p><table>{worst}</table></div>"
    )


def result(recorded: RecordedGame, names: dict[Side, str]) -> str:
    outcome, score = recorded.outcome, recorded.game.score
    if outcome is None:
        ending = "unfinished"
    elif outcome.winner is None:
        ending = "drawn"
    else:
        ending = f"{names[outcome.winner]} wins {outcome.points}"
    caveat = "" if recorded.is_whole else " · judged up to its fault"
    return f"at {score.white}–{score.black} · {ending}{caveat}"


def graph(game: GameAnalysis, names: dict[Side, str], anchor: str) -> str:
    """White's chances rise from the bottom and Black's hang from the top. Any gap is the chance of a draw."""
    if len(game.chances) < 2:
        return '<p class="setting">No play was made.</p>'
    last = len(game.chances) - 1

    def x(turn: int) -> str:
        return f"{AXIS + (GRAPH_WIDTH - AXIS - 10) * turn / last:.1f}"

    def y(chance: float) -> str:
        return f"{10 + GRAPH_HEIGHT * (1 - chance):.1f}"

    white = " ".join(f"{x(turn)},{y(wins)}" for turn, (wins, _) in enumerate(game.chances))
    black = " ".join(f"{x(turn)},{y(1 - wins)}" for turn, (_, wins) in enumerate(game.chances))
    label = f"Chances of winning: {names[Side.WHITE]} light, {names[Side.BLACK]} dark"
    parts = [
        '<figure class="card">',
        f'<svg class="graph" viewBox="0 0 {GRAPH_WIDTH} {GRAPH_HEIGHT + 36}" role="img">',
        f"<title>{escape(label)}</title>",
        f'<rect x="{AXIS}" y="10" width="{GRAPH_WIDTH - AXIS - 10}" height="{GRAPH_HEIGHT}" fill="#b9b2a6"/>',
        f'<polygon points="{x(0)},{y(0)} {white} {x(last)},{y(0)}" fill="#f3e9d2"/>',
        f'<polygon points="{x(0)},{y(1)} {black} {x(last)},{y(1)}" fill="#3b3940"/>',
    ]
    for chance in (0, 0.5, 1):
        parts.append(f'<text x="{AXIS - 8}" y="{y(chance)}" dy="4" text-anchor="end">{chance:.0%}</text>')
    parts.append(f'<path d="M{x(0)} {y(0.5)}H{x(last)}" stroke="#9a9184" stroke-dasharray="4 5"/>')
    for turn in range(0, last + 1, 10 * (last // 150 + 1)):
        parts.append(f'<text x="{x(turn)}" y="{GRAPH_HEIGHT + 29}" text-anchor="middle">{turn}</text>')
    for decision in game.decisions:
        if decision.grade:
            turn = min(decision.turn if decision.plays else decision.turn - 1, last)
            tip = f"{names[decision.side]}, turn {decision.turn}: {decision.grade}, {decision.loss:.3f}"
            parts.append(
                f'<a href="#{place(anchor, decision)}"><circle class="{decision.grade}" cx="{x(turn)}" '
                f'cy="{y(game.chances[turn][0])}" r="7"><title>{escape(tip)}</title></circle></a>'
            )
    return f"{''.join(parts)}</svg><figcaption>{escape(label)}, turn by turn</figcaption></figure>"


def mistake(decision: Decision, names: dict[Side, str], anchor: str) -> str:
    def board(play: Play | None) -> str:
        white, black = names[Side.WHITE], names[Side.BLACK]
        return decision.situation.svg(viewer=decision.side, play=play, white=white, black=black)

    made, best = words.choice(decision.made), words.choice(decision.best)
    if decision.plays:
        left, right = map(board, decision.plays)
    else:
        left = board(None)
        right = (
            f"<p>With the cube at {decision.situation.cube.value}, the bot's choice is <b>{best}</b>. "
            f"It puts the cost of <b>{made}</b> at {decision.loss:.3f} of a game at those stakes.</p>"
        )
    boards = (
        f'<figure><figcaption><span class="played">Played</span> {made}</figcaption>{left}</figure>'
        f'<figure><figcaption><span class="better">Better</span> {best}</figcaption>{right}</figure>'
    )
    return (
        f'<div class="card error" id="{place(anchor, decision)}"><h3><i class="man {decision.side}"></i>'
        f"{escape(names[decision.side])} <small>turn {decision.turn} · {words.occasion(decision)}</small>"
        f'<span class="grade {decision.grade}">{decision.grade} −{decision.loss:.3f}</span></h3>'
        f'<div class="pair">{boards}</div></div>'
    )
