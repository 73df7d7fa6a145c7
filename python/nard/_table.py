"""The plain values that a `Host` and a `Client` take and give."""

from typing import TYPE_CHECKING, Literal, NamedTuple

if TYPE_CHECKING:
    from ._errors import Error
    from ._native import Ending, Entry, Outcome, Side, Step


class Clock(NamedTuple):
    """One side's time: a delay that each turn may take for free, and a reserve for the whole match."""

    delay_ms: int
    """The milliseconds of each turn that are not charged to the reserve."""
    reserve_ms: int
    """The milliseconds in reserve."""


class TurnClock(NamedTuple):
    """So much time for each turn, after which a bot plays it. So many misses in a row lose the match."""

    turn_ms: int
    """The milliseconds allowed for each turn."""
    misses: int = 3
    """How many missed turns in a row lose the match."""


class Terms(NamedTuple):
    """What a table plays. A `length` of 0 is for money. `terms_json` has the rest of the terms."""

    rotation: str
    """The text of the rules, or of the games played in turn."""
    length: int
    """The points that win the match."""
    clock: Clock | TurnClock | None
    """The time control, if there is one."""


class TableResult(NamedTuple):
    """The result of a whole table. Each pair is White's value, then Black's.

    `points` is the winner's score in a match, and what he gained in play for money. `actions` counts the
    plays, offers and answers of each side, and `bot_actions` those of them that a bot made.
    """

    winner: "Side | None"
    """The side that won, or None if neither did."""
    points: int
    """The points that the winner gained."""
    score: tuple[int, int]
    """The final score."""
    ending: "Ending"
    """How play ended."""
    actions: tuple[int, int]
    """How many actions each side made."""
    bot_actions: tuple[int, int]
    """How many of those a bot made."""


class Message(NamedTuple):
    """A text for a host's owner to send. Before sending one to everyone, store the host's change."""

    to: Literal["sender", "everyone"]
    """Which connections must get the text."""
    text: str
    """The text to send, unchanged."""


class Notice(NamedTuple):
    """Something that a client has learned, for a game to show. `str()` is a line for a log.

    Its `name` is synced, began, stepped, undone, acted, ended, over or refused; of a seat, joined, came,
    left, missed, bot or rematch; or rarely restarted, elsewhere, ahead or warning.
    """

    name: str
    """The kind of notice."""
    side: "Side | None"
    """The side that the notice is about, if any."""
    step: "Step | None"
    """The step, for stepped and undone."""
    entry: "Entry | None"
    """The new entry of the history, for acted."""
    outcome: "Outcome | None"
    """The result, for ended and over."""
    error: "Error | None"
    """The cause, for refused and warning."""
    text: str
    """The notice as a line for a log."""

    def __str__(self) -> str:
        return self.text


for _value in (Clock, TurnClock, Terms, TableResult, Message, Notice):
    _value.__module__ = "nard"
