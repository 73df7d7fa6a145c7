"""Exact, fast rules for Long Nardy, Nard, Nardshir, Todas Tablas and backgammon.

>>> import nard
>>> game = nard.Game("long-nardy", position="24:15/24:15/w")
>>> game.roll((6, 5))
(6, 5)
>>> game.legal_plays()
[<Play 24/13>]
>>> game.play("24/13").result
Position('24:14,13:1/24:15/b', 'long-nardy')
"""

from . import rl
from ._errors import Error, IllegalError, MalformedError, PhaseError
from ._native import (
    BAR,
    MAX_PLAYS,
    MAX_RECORD_BYTES,
    MAX_SAVE_BYTES,
    MAX_TEXT_BYTES,
    MEN,
    OFF,
    PRESETS,
    RULE_OPTIONS,
    Action,
    Afterstates,
    Batch,
    Cell,
    Cube,
    Ending,
    Entry,
    Event,
    Game,
    Match,
    Outcome,
    Phase,
    Play,
    Position,
    Problem,
    Reason,
    Record,
    RecordedGame,
    Route,
    RuleOption,
    Rules,
    Score,
    Side,
    Situation,
    Step,
    Turn,
    VecEnv,
    __version__,
)
from ._records import read_mat
from .analysis import analyse

__all__ = [
    "BAR",
    "MAX_PLAYS",
    "MAX_RECORD_BYTES",
    "MAX_SAVE_BYTES",
    "MAX_TEXT_BYTES",
    "MEN",
    "OFF",
    "PRESETS",
    "RULE_OPTIONS",
    "Action",
    "Afterstates",
    "Batch",
    "Cell",
    "Cube",
    "Ending",
    "Entry",
    "Error",
    "Event",
    "Game",
    "IllegalError",
    "MalformedError",
    "Match",
    "Outcome",
    "Phase",
    "PhaseError",
    "Play",
    "Position",
    "Problem",
    "Reason",
    "Record",
    "RecordedGame",
    "Route",
    "RuleOption",
    "Rules",
    "Score",
    "Side",
    "Situation",
    "Step",
    "Turn",
    "VecEnv",
    "__version__",
    "analyse",
    "read_mat",
    "rl",
]
