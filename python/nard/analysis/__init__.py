"""Where games were lost: what each decision cost, how each player is doing, and what to practise."""

from .._native import _POSITION_KINDS
from ._collection import Collection, Standing, totals
from ._practice import Mistake, anki_deck
from ._results import Analysis, Decision, GameAnalysis, Performance, Summary, analyse

POSITION_KINDS = tuple(_POSITION_KINDS)
"""The kinds of position into which decisions are sorted, such as "prime" and "race"."""

__all__ = [
    "POSITION_KINDS",
    "Analysis",
    "Collection",
    "Decision",
    "GameAnalysis",
    "Mistake",
    "Performance",
    "Standing",
    "Summary",
    "analyse",
    "anki_deck",
    "totals",
]
