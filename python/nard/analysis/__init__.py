"""Where a game was lost: what each decision cost, and what the dice gave."""

from ._results import Analysis, Decision, GameAnalysis, Performance, Summary, analyse, totals

__all__ = ["Analysis", "Decision", "GameAnalysis", "Performance", "Summary", "analyse", "totals"]
