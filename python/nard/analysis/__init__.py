"""Where a game was lost: what each decision cost, and what the dice gave."""

from ._results import Analysis, Decision, GameAnalysis, Summary, analyse

__all__ = ["Analysis", "Decision", "GameAnalysis", "Summary", "analyse"]
