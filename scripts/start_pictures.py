"""Draws each game's starting board, with the way that each side runs, for docs/rules.md.

Run it from anywhere with nard installed. A test fails while a picture is stale.
"""

import re
from pathlib import Path

import nard

FOLDER = Path(__file__).resolve().parents[1] / "docs" / "images" / "starts"
# Each side's line: its distance from the middle of the board, its colour, and the colour of its outline.
LINES = {nard.Side.WHITE: (8, "#fdfaf2", "#7d6b52"), nard.Side.BLACK: (22, "#2b2a2e", "#a8957a")}


def way(rules: nard.Rules, side: nard.Side, numbers: dict[int, tuple[int, int]]) -> str:
    """A line from the side's point 24 to its point 1. `numbers` says where White's numbers are written."""
    distance, colour, outline = LINES[side]
    middle = (numbers[1][1] + numbers[24][1]) // 2 - 5
    places = [numbers[rules.point("white", rules.cell(side, point))] for point in (24, 13, 12, 1)]
    (x0, y0), (x1, y1), (x2, y2), (x3, y3) = [
        (x, middle + (distance if y > middle else -distance)) for x, y in places
    ]
    ahead = 1 if x3 > x2 else -1
    turn = x1 - ahead * distance
    line = f"M{x0} {y0}H{x1}C{turn} {y1} {turn} {y2} {x2} {y2}H{x3}"
    head = f"M{x3 - 16 * ahead} {y3 - 8}L{x3} {y3}L{x3 - 16 * ahead} {y3 + 8}"
    strokes = (
        f'<path d="{line}{head}" stroke="{ink}" stroke-width="{width}"/>'
        for ink, width in [(outline, 8), (colour, 5)]
    )
    return (
        f'<g fill="none" stroke-linecap="round" stroke-linejoin="round">{"".join(strokes)}</g>'
        f'<circle cx="{x0}" cy="{y0}" r="6" fill="{colour}" stroke="{outline}"/>'
    )


def picture(preset: str) -> str:
    rules = nard.Rules(preset)
    # Without the cube, which would lie across the lines.
    board = nard.Situation(str(rules.start), f"{preset} cube=off").svg()
    labels = re.findall(r'<text x="(\d+)" y="(\d+)">(\d+)</text>', board)
    numbers = {int(point): (int(x), int(y)) for x, y, point in labels}
    return board.replace("</svg>", "".join(way(rules, side, numbers) for side in nard.Side) + "</svg>\n")


def pictures() -> dict[str, list[str]]:
    """Each different picture, under the name of its first game, with the games that begin so."""
    groups: dict[tuple[object, ...], list[str]] = {}
    for preset in nard.MENU:
        rules = nard.Rules(preset)
        cells = tuple(rules.cell(side, 24) for side in nard.Side)
        groups.setdefault((str(rules.start), cells), []).append(preset)
    return {presets[0]: presets for presets in groups.values()}


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name, presets in pictures().items():
        (FOLDER / f"{name}.svg").write_text(picture(name), encoding="utf-8", newline="\n")
        print(f"{name}.svg: {', '.join(presets)}")
