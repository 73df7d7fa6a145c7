"""One process's tables, in an SQLite file."""

import asyncio
import contextlib
import functools
import os
import sqlite3
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import nard

from . import schema
from .database import Rows, T, Unavailable, Work

Job = tuple[Any, ...] | Work[Any]


@functools.cache
def translate(sql: str) -> str:
    return sql.replace("$", "?").replace("FOR UPDATE SKIP LOCKED", "").replace("FOR KEY SHARE", "")


class Sqlite:
    """Work that arrives while the disk is busy goes together in the next transaction."""

    def __init__(self, path: Path) -> None:
        self._path, self._lock_path = path, path.with_name(f"{path.name}-lock")
        self._thread = ThreadPoolExecutor(1)
        self._resources = contextlib.ExitStack()
        self._waiting: list[tuple[Job, asyncio.Future[Any]]] = []
        self._is_busy = self._is_closed = False

    async def open(self, life: int, hear: Callable[[str], None], fail: Callable[[object], None]) -> None:
        self._loop, self._fail = asyncio.get_running_loop(), fail
        try:
            await self._loop.run_in_executor(self._thread, self._open, life)
        except (sqlite3.Error, nard.Error) as error:
            raise nard.Error(f"{self._path} cannot hold the tables: {error}", nard.Reason.BAD_SAVE) from None

    def _connect(self, path: Path) -> sqlite3.Connection:
        # The file holds every table's dice and links, so it is for its owner alone. An existing file is not
        # opened here, since closing it would drop the locks that this process has on it.
        with contextlib.suppress(FileExistsError):
            os.close(os.open(path, os.O_CREAT | os.O_EXCL, 0o600))
        db = sqlite3.connect(path, timeout=0, isolation_level=None)
        self._resources.callback(db.close)
        return db

    def _open(self, life: int) -> None:
        # The lock is on a file of its own, so that a backup can read the tables while the server runs.
        try:
            self._connect(self._lock_path).executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            raise nard.Error(f"{error}. One server at a time can use it; several need PostgreSQL") from None
        self._resources.callback(self._remove_lock)
        db = self._db = self._connect(self._path)
        (version,) = db.execute("PRAGMA user_version").fetchone()
        names = {name for (name,) in db.execute("SELECT name FROM sqlite_master")}
        if names and (version == 0 or "tables" not in names):
            raise nard.Error("it is another program's database")
        db.create_function("now_ms", 0, lambda: time.time_ns() // 1_000_000)
        db.create_function("is_running", 1, lambda other: other == life)
        db.create_function("take_turn", 1, lambda _: None)
        db.executescript("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA busy_timeout = 2000")
        if version != schema.VERSION:
            db.execute("BEGIN IMMEDIATE")
            self._do(schema.upgrade(version, "WITHOUT ROWID"))
            db.execute(f"PRAGMA user_version = {schema.VERSION}")
            db.execute("COMMIT")
        db.execute("PRAGMA journal_mode = WAL")

    def _remove_lock(self) -> None:
        # Windows does not remove a file that is open.
        with contextlib.suppress(OSError):
            self._lock_path.unlink()

    async def close(self) -> None:
        """Closing the last connection moves the write-ahead log into the file, which is then whole."""
        self._is_closed = True
        await asyncio.get_running_loop().run_in_executor(self._thread, self._resources.close)
        self._thread.shutdown()

    def announce(self, topic: str) -> None:
        """There is no other process."""

    async def fetch(self, sql: str, *arguments: object) -> Rows:
        rows: Rows = await self._submit((sql, *arguments))
        return rows

    async def run(self, work: Work[T]) -> T:
        value: T = await self._submit(work)
        return value

    def _submit(self, job: Job) -> asyncio.Future[Any]:
        future = self._loop.create_future()
        self._waiting.append((job, future))
        if not self._is_busy:
            self._send_batch()
        return future

    def _send_batch(self) -> None:
        batch, self._waiting = self._waiting, []
        self._is_busy = bool(batch)
        if batch and self._is_closed:
            self._answer(batch, [Unavailable() for _ in batch])
        elif batch:
            self._thread.submit(self._write, batch)

    def _write(self, batch: list[tuple[Job, asyncio.Future[Any]]]) -> None:
        try:
            self._db.execute("BEGIN IMMEDIATE")
            answers = [self._attempt(job) for job, _ in batch]
            self._db.execute("COMMIT")
        except sqlite3.Error as error:
            self._is_closed = True
            self._loop.call_soon_threadsafe(self._fail, error)
            answers = [Unavailable() for _ in batch]
        self._loop.call_soon_threadsafe(self._answer, batch, answers)

    def _answer(self, batch: list[tuple[Job, asyncio.Future[Any]]], answers: list[Any]) -> None:
        for (_, future), answer in zip(batch, answers, strict=True):
            if not future.cancelled():
                (future.set_exception if isinstance(answer, Exception) else future.set_result)(answer)
        self._send_batch()

    def _attempt(self, job: Job) -> object:
        """A job that is refused gives its error, and leaves the others of its batch alone."""
        is_single = isinstance(job, tuple)
        try:
            if isinstance(job, tuple):
                return self._execute(*job)
            self._db.execute("SAVEPOINT job")
            return self._do(job)
        except sqlite3.Error:
            raise
        except Exception as error:
            if not is_single:
                self._db.execute("ROLLBACK TO job")
            return error

    def _execute(self, sql: str, *arguments: object) -> Rows:
        return self._db.execute(translate(sql), arguments).fetchall()

    def _do(self, work: Work[T]) -> T:
        try:
            statement = next(work)
            while True:
                statement = work.send(self._execute(*statement))
        except StopIteration as done:
            value: T = done.value
            return value
