"""The board in colour."""

from rich.text import Text

import nard

from .language import Language

ROWS = 5
TOP = range(13, 25)
BOTTOM = range(12, 0, -1)

# Numbers from the 256-colour table, which a terminal's theme does not change.
FRAME = "on color(52)"
FELT = "on color(65)"
POINTS = ("on color(137)", "on color(95)")
MEN = {nard.Side.WHITE: "bold color(231)", nard.Side.BLACK: "bold color(16)"}
BADGES = {nard.Side.WHITE: "bold color(16) on color(231)", nard.Side.BLACK: "bold color(231) on color(16)"}
NUMBERS = f"color(223) {FRAME}"
ARRIVED = "bold color(226)"


def draw_plain(game: nard.Game, viewer: nard.Side, language: Language) -> Text:
    """The library's own diagram, for pipes and terminals with few colours."""
    lines = game.position.diagram(viewer).split("\n")
    lines[-2:] = (
        "  ".join([f"{man} {language.words.name(side)}", *figures(game.position, side, language)])
        for man, side in zip("OX", nard.Side, strict=True)
    )
    text = Text("\n".join(lines))
    text.highlight_regex(r"O\d*", "bold yellow")
    text.highlight_regex(r"X\d*", "bold cyan")
    return text


def draw(game: nard.Game, viewer: nard.Side, names: dict[nard.Side, str], language: Language) -> Text:
    """The board numbered for `viewer`, with the last play marked and each side's tally beside it."""
    cells, arrivals = game.position.cells(), last_arrivals(game)
    stacks = {number: stack(cell, arrivals.get(number)) for number, cell in enumerate(cells, 1)}

    def numbers(half: range) -> Text:
        return row([Text(f"{game.rules.point(viewer, cell):^3}", NUMBERS) for cell in half], FRAME)

    def men(half: range, height: int) -> Text:
        return row([slot(stacks[cell], cell, height) for cell in half], FELT)

    lines = [
        numbers(TOP),
        *(men(TOP, height) for height in range(ROWS)),
        row([Text("   ")] * 12, FELT),
        *(men(BOTTOM, height) for height in reversed(range(ROWS))),
        numbers(BOTTOM),
    ]
    for first, side in ((1, nard.Side.BLACK), (9, nard.Side.WHITE)):
        for line, note in zip(lines[first:], tally(game.position, side, names[side], language), strict=False):
            line.append("  ").append(note)
    if game.dice and game.to_act:
        for die in sorted(game.dice, reverse=True):
            lines[6].append("  ").append(f" {die} ", BADGES[game.position.to_move])
    return Text("\n").join(lines)


def row(slots: list[Text], ground: str) -> Text:
    gap, wall = Text(" "), Text("  ", FRAME)
    left, right = (Text.assemble(gap, gap.join(six), gap, style=ground) for six in (slots[:6], slots[6:]))
    return Text.assemble(wall, left, wall, right, wall)


def slot(marks: list[Text], cell: int, height: int) -> Text:
    return Text.assemble(marks[height] if height < len(marks) else "   ", style=POINTS[cell % 2])


def stack(cell: nard.Cell, arrived: nard.Side | None) -> list[Text]:
    """The marks of one cell from the rail inwards. A stack too tall for its rows ends with its size."""
    counts = {nard.Side.WHITE: cell.white, nard.Side.BLACK: cell.black}
    outer = cell.pinned or max(counts, key=counts.__getitem__)
    outer_rows = min(counts[outer], ROWS - min(counts[outer.opponent], 2))
    marks = []
    for side, room in ((outer, outer_rows), (outer.opponent, ROWS - outer_rows)):
        count = counts[side]
        for height in range(1, min(count, room) + 1):
            if height == room < count:
                marks.append(Text(f"{count:^3}", BADGES[side]))
            elif cell.pinned == side:
                marks.append(Text("(●)", MEN[side]))
            elif arrived == side and height == min(count, room - (count > room)):
                marks.append(Text.assemble(("›", ARRIVED), ("●", MEN[side]), ("‹", ARRIVED)))
            else:
                marks.append(Text(" ● ", MEN[side]))
    return marks


def last_arrivals(game: nard.Game) -> dict[int, nard.Side]:
    """The cells that gained men by the last play, with the side that made it."""
    history = game.history
    for index in reversed(range(len(history))):
        if history[index].action.name == "play":
            side = history[index].side
            before, after = game.replay(index).position.men(side), game.position.men(side)
            return {
                game.rules.cell(side, point): side for point in range(1, 25) if after[point] > before[point]
            }
    return {}


def figures(position: nard.Position, side: nard.Side, language: Language) -> list[str]:
    """The side's pips and men off, and then its men on the bar if it has any."""
    men = position.men(side)
    progress = language.line("tally", pips=position.pips(side), off=men[nard.OFF])
    return [progress, language.line("bar", men=men[nard.BAR])] if men[nard.BAR] else [progress]


def tally(position: nard.Position, side: nard.Side, name: str, language: Language) -> list[Text]:
    progress, *bar = figures(position, side, language)
    heading = Text.assemble((" ● ", f"{MEN[side]} {POINTS[0]}"), " ", (name, "bold"))
    return [heading, Text(f"    {progress}"), *(Text(f"    {line}", "bold red") for line in bar)]
