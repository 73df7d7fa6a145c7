"""What the server asks of a database, so that one set of SQL serves both SQLite and PostgreSQL."""

import logging
from collections.abc import Callable, Generator, Sequence
from typing import Any, Protocol, TypeVar

import nard

T = TypeVar("T")
Rows = Sequence[Sequence[Any]]
#: A transaction. It yields each statement with its arguments, and is sent the rows. If it raises, nothing is
#: changed. Besides common SQL it may use `FOR UPDATE SKIP LOCKED`, `FOR KEY SHARE` and three functions:
#: `now_ms()`, `is_running(life)`, and `take_turn(n)`, which waits for any transaction that took turn `n`.
Work = Generator[tuple[Any, ...], Rows, T]

log = logging.getLogger("nard.server")


class Unavailable(nard.Error):
    """The database has failed. The cause is for the operator's log, and not for clients."""

    def __init__(self) -> None:
        super().__init__("the server cannot use its store; try again soon", nard.Reason.SYSTEM)


class Database(Protocol):
    """A write is on the disk when its call returns. After a failure, calls raise `Unavailable`."""

    async def open(self, life: int, hear: Callable[[str], None], fail: Callable[[object], None]) -> None:
        """Brings the schema up to date. From now on `is_running(life)` holds, until `close` or a crash."""

    async def fetch(self, sql: str, *arguments: object) -> Rows:
        """Runs one statement."""

    async def run(self, work: Work[T]) -> T: ...

    def announce(self, topic: str) -> None:
        """Has every other process hear of `topic`, which is one word."""

    async def close(self) -> None: ...
