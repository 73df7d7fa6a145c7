"""What `nard analyse` prints."""

import argparse
import textwrap
from collections.abc import Mapping, Sequence
from pathlib import Path

from rich.cells import cell_len

from nard import Side
from nard.analysis import Analysis, Mistake, Standing, Summary
from nard.analysis import _words as words
from nard.analysis._chart import periods

from ..text import printable

# With more files than this, each gets one line.
FEW_FILES = 10
# The players whose kinds of position, progress and mistakes over all files are shown: those who played most.
MOST_DETAILED = 2
MOST_PERIODS, BAR_WIDTH = 12, 30


class TextReport:
    def __init__(self, args: argparse.Namespace, files: int) -> None:
        self.level, self.worst, self.is_brief, self.matches = args.level, args.worst, files > FEW_FILES, 0

    def add(self, path: Path, analysis: Analysis, mistakes: Sequence[Mistake]) -> None:
        self.matches += 1
        record, summaries = analysis.record, [analysis.summary(side) for side in Side]
        heading = f"{printable(path)}: {words.headline(analysis)} ({words.setting(analysis)})"
        if self.is_brief:
            print(heading, "PR", " and ".join(words.figures(it)["PR"] for it in summaries), flush=True)
            return
        rows = [
            [record.player(side), *figures(it).values()] for side, it in zip(Side, summaries, strict=True)
        ]
        lines = [heading, "", table([["", *figures(summaries[0])], *rows], numbers_from=1)]
        for side in Side:
            lines += self.worst_of(record.player(side), [it for it in mistakes if it.decision.side == side])
        print("\n".join(lines) + "\n", flush=True)

    def close(
        self,
        standings: Sequence[Standing],
        mistakes: Mapping[tuple[str, str], Sequence[Mistake]],
        failures: object,
    ) -> None:
        if not standings:
            return
        regulars, lines = sorted(standings, key=lambda it: -it.matches), [""] * self.is_brief
        if self.matches > 1:
            rows = [
                [printable(it.name), *figures(it.summary).values(), str(it.matches), it.game]
                for it in regulars
            ]
            lines += [
                "All files",
                table([["", *figures(regulars[0].summary), "matches", "game"], *rows], 1),
                "",
            ]
        detailed = list(dict.fromkeys(it.name for it in regulars))[:MOST_DETAILED]
        for it in (it for it in regulars if it.name in detailed and it.kinds):
            name = printable(it.name)
            lines += [
                f"Where {name} loses at {it.game}",
                table(words.kind_rows(it), numbers_from=1),
                *progress(it),
            ]
            if self.matches > 1:
                lines += self.worst_of(f"{name} in all files", mistakes.get((it.name, it.game), []), True)
            lines.append("")
        lines.append("\n\n".join(textwrap.fill(text, 100) for text in (words.UNITS, words.judge(self.level))))
        print("\n".join(lines))

    def worst_of(self, name: str, mistakes: Sequence[Mistake], names_files: bool = False) -> list[str]:
        rows = [
            [
                f"{it.source}, " * names_files + f"game {it.game}, turn {it.decision.turn}",
                it.decision.position_kind,
                words.occasion(it.decision),
                words.choice(it.decision.made),
                words.choice(it.decision.best),
                f"{it.decision.loss:.3f}",
            ]
            for it in sorted(mistakes, key=lambda it: -it.decision.loss)[: self.worst]
        ]
        header = ["", "kind", "roll", "played", "better", "loss"]
        return ["", f"Worst decisions of {name}", table([header, *rows], numbers_from=5)] if rows else []


def figures(summary: Summary) -> dict[str, str]:
    grades = reversed(list(zip(words.GRADES, summary.grades, strict=True)))
    return words.figures(summary) | {grade: str(count) for grade, count in grades}


def progress(standing: Standing) -> list[str]:
    """The latest ratings, each with a bar."""
    history = list(periods(standing).items())[-MOST_PERIODS:]
    if len(history) < 2:
        return []
    worst = max(it.rating for _, it in history) or 1
    bars = [
        f"  {period}  {it.rating:5.1f}  {'#' * round(BAR_WIDTH * it.rating / worst)}"
        for period, it in history
    ]
    return ["", "Rating over time (lower is better)", *bars]


def table(rows: list[list[str]], numbers_from: int) -> str:
    """Columns of text, set to the left, and then of numbers, set to the right."""
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]

    def padded(column: int, cell: str) -> str:
        space = " " * (widths[column] - cell_len(cell))
        return cell + space if column < numbers_from else space + cell

    return "\n".join("  " + "  ".join(padded(*pair) for pair in enumerate(row)) for row in rows)
