"""What `nard analyse` prints."""

import textwrap
from collections import Counter
from collections.abc import Sequence

from rich.cells import cell_len

from nard import Side
from nard.analysis import Analysis, totals
from nard.analysis import _words as words


def report(name: str, analysis: Analysis, worst: int) -> str:
    grades = words.GRADES[::-1]
    rows = [["", *words.figures(analysis.summary(Side.WHITE)), *grades]]
    for side in Side:
        figures, counts = words.figures(analysis.summary(side)), words.grade_counts(analysis, side)
        rows.append(
            [analysis.record.player(side), *figures.values(), *(str(counts[grade]) for grade in grades)]
        )
    lines = [
        f"{name}: {words.headline(analysis)} ({words.setting(analysis)})",
        "",
        table(rows, numbers_from=1),
    ]
    for side in Side:
        rows = [
            [
                f"game {number}, turn {it.turn}",
                words.occasion(it),
                words.choice(it.made),
                words.choice(it.best),
                f"{it.loss:.3f}",
            ]
            for number, it in analysis.mistakes(side)[:worst]
        ]
        if rows:
            heading = f"Worst decisions of {analysis.record.player(side)}"
            lines += ["", heading, table([["", "roll", "played", "better", "loss"], *rows], numbers_from=4)]
    return "\n".join(lines) + "\n"


def closing(analyses: Sequence[Analysis]) -> str:
    """Each player's totals, if there were several files, and then a note on the bot that judged."""
    parts = [textwrap.fill(text, 100) for text in (words.UNITS, words.judge(analyses[0].level))]
    if len(analyses) > 1:
        files = Counter(analysis.record.player(side) for analysis in analyses for side in Side)
        rows = [["", *words.figures(analyses[0].summary(Side.WHITE)), "files"]]
        for name, summary in totals(analyses).items():
            rows.append([name, *words.figures(summary).values(), str(files[name])])
        parts.insert(0, f"All files\n{table(rows, numbers_from=1)}")
    return "\n\n".join(parts)


def table(rows: list[list[str]], numbers_from: int) -> str:
    """Columns of text, set to the left, and then of numbers, set to the right."""
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]

    def padded(column: int, cell: str) -> str:
        space = " " * (widths[column] - cell_len(cell))
        return cell + space if column < numbers_from else space + cell

    return "\n".join("  " + "  ".join(padded(*pair) for pair in enumerate(row)) for row in rows)
