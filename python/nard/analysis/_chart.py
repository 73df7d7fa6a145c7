"""A player's rating over time, as an SVG picture."""

import math
from datetime import date

from ._collection import Standing
from ._results import Performance

WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM = 420, 210, 36, 16, 14, 30
# With more months than this, each is one point. With fewer, each day is.
FEW_MONTHS = 3


def periods(standing: Standing) -> dict[str, Performance]:
    return standing.months if len(standing.months) > FEW_MONTHS else standing.days


def chart(history: dict[str, Performance]) -> str:
    """It needs two periods or more. A point's area grows with the number of its decisions."""
    days = [date.fromisoformat(f"{period}-01"[:10]).toordinal() for period in history]
    step = math.ceil(max(it.rating for it in history.values()) / 4) or 1
    most_decisions = max(it.decisions for it in history.values())

    def y(rating: float) -> float:
        return round(HEIGHT - BOTTOM - (HEIGHT - BOTTOM - TOP) * rating / (4 * step), 1)

    xs = [
        round(LEFT + 8 + (WIDTH - LEFT - RIGHT - 8) * (day - days[0]) / (days[-1] - days[0]), 1)
        for day in days
    ]
    grid = "".join(
        f'<path d="M{LEFT} {y(rating)}H{WIDTH}"/>'
        f'<text x="{LEFT - 6}" y="{y(rating) + 5}" text-anchor="end">{rating}</text>'
        for rating in range(0, 5 * step, step)
    )
    line = " ".join(f"{x},{y(it.rating)}" for x, it in zip(xs, history.values(), strict=True))
    dots = "".join(
        f'<circle cx="{x}" cy="{y(it.rating)}" r="{2.5 + 4 * math.sqrt(it.decisions / most_decisions):.1f}">'
        f"<title>{period}: PR {it.rating:.1f} over {it.decisions} decisions</title></circle>"
        for x, (period, it) in zip(xs, history.items(), strict=True)
    )
    first, *_, last = history
    return (
        f'<svg class="progress" viewBox="0 0 {WIDTH} {HEIGHT}" role="img" '
        f'aria-label="Rating from {first} to {last}">'
        f'{grid}<polyline points="{line}"/>{dots}<text x="{LEFT}" y="{HEIGHT - 6}">{first}</text>'
        f'<text x="{WIDTH}" y="{HEIGHT - 6}" text-anchor="end">{last}</text></svg>'
    )
