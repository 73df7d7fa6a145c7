"""The plain values that a `Host` and a `Client` take and give."""

from typing import TYPE_CHECKING, Literal, NamedTuple

if TYPE_CHECKING:
    from ._errors import Error
    from ._native import Entry, Outcome, Side, Step


class Clock(NamedTuple):
    """One side's time: a delay that each turn may take for free, and a reserve for the whole match."""

    delay_ms: int
    reserve_ms: int


class Terms(NamedTuple):
    """What a table plays. A `length` of 0 is one game for money."""

    rotation: str
    length: int
    clock: Clock | None


class Message(NamedTuple):
    """A text for a host's owner to send. Before sending one to everyone, store the host's save."""

    to: Literal["sender", "everyone"]
    text: str


class Notice(NamedTuple):
    """Something that a client has learned, for a game to show. `str()` is a line for a log.

    Its `name` is synced, joined, began, stepped, undone, acted, ended, over, refused or warning.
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


for _value in (Clock, Terms, Message, Notice):
    _value.__module__ = "nard"
