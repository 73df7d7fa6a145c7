"""What nard raises."""

from ._native import Reason


class Error(ValueError):
    """A refused call, which changed nothing. `str()` is an English sentence, and `reason` a stable code.

    `facts` says what it is about, such as the "point", "die" and "side". See `Words.refusal`.
    """

    __module__ = "nard"

    def __init__(
        self, message: str, reason: Reason = Reason.BAD_ARGUMENT, facts: dict[str, int | str] | None = None
    ) -> None:
        super().__init__(message)
        self.reason = reason
        self.facts = facts or {}


class MalformedError(Error):
    """A text, a save or an argument makes no sense."""

    __module__ = "nard"


class IllegalError(Error):
    """The rules forbid a step, a play or an offer."""

    __module__ = "nard"


class PhaseError(Error):
    """The call came in the wrong phase, or from the wrong side."""

    __module__ = "nard"
