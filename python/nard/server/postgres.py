"""Tables in PostgreSQL, shared by any number of processes. All of it is in the schema `nard`."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Callable
from typing import Any

import asyncpg

import nard

from . import schema
from .database import Rows, T, Unavailable, Work

CHANNEL = "nard"
FAILURES = (
    asyncpg.PostgresError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
    OSError,
    asyncio.TimeoutError,
)
#: A notification holds 8,000 bytes.
TOPICS_AT_ONCE = 200
CONNECTIONS = 8
TIMEOUT_SECONDS = 15
SETTINGS = {
    "application_name": "nard",
    "search_path": "nard",
    "default_transaction_isolation": "read committed",
    # A process that freezes inside a transaction must not hold up the others for long.
    "idle_in_transaction_session_timeout": "8s",
}
# A process holds the lock on its life's number for as long as it is connected.
FOUNDATION = """
    CREATE TABLE version AS SELECT 0 AS number;
    CREATE FUNCTION now_ms() RETURNS bigint LANGUAGE sql
        AS 'SELECT (extract(epoch FROM clock_timestamp()) * 1000)::bigint';
    CREATE FUNCTION is_running(bigint) RETURNS boolean LANGUAGE sql
        AS 'SELECT NOT pg_try_advisory_xact_lock_shared($1)';
    CREATE FUNCTION take_turn(integer) RETURNS void LANGUAGE sql
        AS 'SELECT pg_advisory_xact_lock(1851880036, $1)';
"""


def prepare() -> Work[None]:
    yield ("SELECT pg_advisory_xact_lock(1851880036, 0)",)
    [(has_schema,)] = yield ("SELECT to_regnamespace('nard') IS NOT NULL",)
    if not has_schema:
        yield ("CREATE SCHEMA nard",)
    names = {name for (name,) in (yield ("SELECT tablename FROM pg_tables WHERE schemaname = 'nard'",))}
    if names and not names >= {"version", "tables"}:
        raise nard.Error("its schema `nard` is another program's")
    if not names:
        for statement in FOUNDATION.split(";")[:-1]:
            yield (statement,)
    [(version,)] = yield ("SELECT number FROM version",)
    if version != schema.VERSION:
        yield from schema.upgrade(version)
        yield "UPDATE version SET number = $1", schema.VERSION


async def transact(connection: Any, work: Work[T]) -> T:
    async with connection.transaction():
        try:
            statement = next(work)
            while True:
                statement = work.send(await connection.fetch(*statement))
        except StopIteration as done:
            value: T = done.value
    return value


async def leave_as_it_is(connection: object) -> None:
    """Nothing is set on a pooled connection, so resetting it would only cost a round trip."""


class Postgres:
    def __init__(self, url: str) -> None:
        self._url = url
        self._listener: Any = None
        self._pool: Any = None
        self._topics: list[str] = []
        self._announcer: asyncio.Task[None] | None = None
        self._is_closed = False

    async def open(self, life: int, hear: Callable[[str], None], fail: Callable[[object], None]) -> None:
        def notified(_connection: object, sender: int, _channel: str, topics: str) -> None:
            if sender != own_id:
                for topic in topics.split():
                    hear(topic)

        self._fail = fail
        options = {
            "server_settings": SETTINGS,
            "timeout": TIMEOUT_SECONDS,
            "command_timeout": TIMEOUT_SECONDS,
        }
        try:
            self._listener = await asyncpg.connect(self._url, **options)
            own_id = self._listener.get_server_pid()
            await transact(self._listener, prepare())
            await self._listener.execute("SELECT pg_advisory_lock($1)", life)
            await self._listener.add_listener(CHANNEL, notified)
            self._listener.add_termination_listener(lambda _: self._break("the connection was closed"))
            self._pool = await asyncpg.create_pool(
                self._url, min_size=0, max_size=CONNECTIONS, reset=leave_as_it_is, **options
            )
        except (*FAILURES, ValueError) as error:
            # The URL is left out, since it may hold a password.
            cause = str(error) or "it did not answer"
            raise nard.Error(f"PostgreSQL cannot hold the tables: {cause}", nard.Reason.SYSTEM) from None

    async def close(self) -> None:
        self._is_closed = True
        for part in (self._listener, self._pool):
            if part is not None:
                part.terminate()

    def _break(self, cause: object) -> None:
        if not self._is_closed:
            self._is_closed = True
            self._fail(cause)

    @contextlib.asynccontextmanager
    async def _connection(self) -> AsyncIterator[Any]:
        try:
            async with self._pool.acquire() as connection:
                yield connection
        except asyncpg.DataError:
            # One bad value says nothing about the database's health.
            raise
        except FAILURES as error:
            self._break(error)
            raise Unavailable from None
        except Exception:
            # A query whose connection is terminated under it can fail in any way.
            if self._is_closed:
                raise Unavailable from None
            raise

    async def fetch(self, sql: str, *arguments: object) -> Rows:
        async with self._connection() as connection:
            rows: Rows = await connection.fetch(sql, *arguments)
        return rows

    async def run(self, work: Work[T]) -> T:
        async with self._connection() as connection:
            return await transact(connection, work)

    def announce(self, topic: str) -> None:
        """A transaction that notifies commits under a lock on the whole database, so moves do not."""
        self._topics.append(topic)
        self._announcer = self._announcer or asyncio.create_task(self._notify())

    async def _notify(self) -> None:
        try:
            while self._topics:
                topics, self._topics = self._topics[:TOPICS_AT_ONCE], self._topics[TOPICS_AT_ONCE:]
                await self._listener.execute("SELECT pg_notify($1, $2)", CHANNEL, " ".join(topics))
        except FAILURES as error:
            self._break(error)
        self._announcer = None
