"""What `nard analyse` prints."""

import textwrap
from collections import defaultdict
from collections.abc import Sequence

from rich.cells import cell_len

from nard import Side
from nard.analysis import Analysis, Summary
from nard.analysis import _words as words


def report(name: str, analysis: Analysis, worst: int) -> str:
    grades = words.GRADES[::-1]
    rows = [["", "error rate", "luck", "decisions", *grades]]
    for side in Side:
        summary, counts = analysis.summary(side), words.grade_counts(analysis, side)
        figures = [f"{summary.error_rate:.1f}", f"{summary.luck:+.2f}", str(summary.decisions)]
        rows.append([analysis.record.player(side), *figures, *(str(counts[grade]) for grade in grades)])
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
        by_name: defaultdict[str, list[Summary]] = defaultdict(list)
        for analysis in analyses:
            for side in Side:
                by_name[analysis.record.player(side)].append(analysis.summary(side))
        rows = [["", "error rate", "luck", "decisions", "files"]]
        for name, summaries in by_name.items():
            decisions = sum(it.decisions for it in summaries)
            rate = sum(it.error_rate * it.decisions for it in summaries) / max(decisions, 1)
            luck = sum(it.luck for it in summaries)
            rows.append([name, f"{rate:.1f}", f"{luck:+.2f}", str(decisions), str(len(summaries))])
        parts.insert(0, f"All files\n{table(rows, numbers_from=1)}")
    return "\n\n".join(parts)


def table(rows: list[list[str]], numbers_from: int) -> str:
    """Columns of text, set to the left, and then of numbers, set to the right."""
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]

    def padded(column: int, cell: str) -> str:
        space = " " * (widths[column] - cell_len(cell))
        return cell + space if column < numbers_from else space + cell

    return "\n".join("  " + "  ".join(padded(*pair) for pair in enumerate(row)) for row in rows)
