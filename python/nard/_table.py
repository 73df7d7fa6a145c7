"""The plain values that a `Host` and a `Client` take and give."""

from typing import TYPE_CHECKING, Literal, NamedTuple

if TYPE_CHECKING:
    from ._errors import Error
    from ._native import Ending, Entry, Outcome, Side, Step


class Clock(NamedTuple):
    """One side's time: a delay that each turn may take for free, and a reserve for the whole match."""

    delay_ms: int
    reserve_ms: int


class TurnClock(NamedTuple):
    """So much time for each turn, after which a bot plays it. So many misses in a row lose the match."""

    turn_ms: int
    misses: int = 3


class Terms(NamedTuple):
    """What a table plays. A `length` of 0 is for money. `terms_json` has the rest of the terms."""

    rotation: str
    length: int
    clock: Clock | TurnClock | None


class TableResult(NamedTuple):
    """The result of a whole table. Each pair is White's value, then Black's.

    `points` is the winner's score in a match, and what he gained in play for money. `actions` counts the
    plays, offers and answers of each side, and `bot_actions` those of them that a bot made.
    """

    winner: "Side | None"
    points: int
    score: tuple[int, int]
    ending: "Ending"
    actions: tuple[int, int]
    bot_actions: tuple[int, int]


class Message(NamedTuple):
    """A text for a host's owner to send. Before sending one to everyone, store the host's change."""

    to: Literal["sender", "everyone"]
    text: str


class Notice(NamedTuple):
    """Something that a client has learned, for a game to show. `str()` is a line for a log.

    Its `name` is synced, began, stepped, undone, acted, ended, over or refused; of a seat, joined, came,
    left, missed, bot or rematch; or rarely restarted, elsewhere, ahead or warning.
    """

    name: str
    side: "Side | None"
    step: "Step | None"
    entry: "Entry | None"
    outcome: "Outcome | None"
    error: "Error | None"
    text: str

    def __str__(self) -> str:
        return self.text


for _value in (Clock, TurnClock, Terms, TableResult, Message, Notice):
    _value.__module__ = "nard"
