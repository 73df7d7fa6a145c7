"""Tables in SQLite. A write has reached the disk by the time that it returns."""

import asyncio
import os
import secrets
import sqlite3
import time
from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple, TypeVar

import nard

VERSION = 1
KEPT_FOR_SECONDS = 7 * 24 * 3600
SCHEMA = f"""
    BEGIN;
    CREATE TABLE tables (
        spectator TEXT NOT NULL UNIQUE, white TEXT NOT NULL UNIQUE, black TEXT NOT NULL UNIQUE,
        bot TEXT, changed REAL NOT NULL, save TEXT NOT NULL
    );
    CREATE INDEX by_age ON tables (changed);
    PRAGMA user_version = {VERSION};
    COMMIT;
"""

T = TypeVar("T")


class Row(NamedTuple):
    """A table, with the token in each of its links. The spectators' token also names the table."""

    spectator: str
    white: str
    black: str
    #: The level of the bot that plays Black, if one does.
    bot: str | None
    save: str


class Store:
    def __init__(self, path: Path) -> None:
        # The file holds every table's dice and links, so it is for its owner alone.
        os.close(os.open(path, os.O_CREAT | os.O_RDWR, 0o600))
        self._thread = ThreadPoolExecutor(1)
        self._waiting: dict[str, str] = {}
        self._batch: asyncio.Task[None] | None = None
        self._writing = asyncio.Lock()
        self._db = sqlite3.connect(path, timeout=0, check_same_thread=False)
        try:
            self._prepare()
        except (sqlite3.Error, nard.Error) as error:
            self._db.close()
            raise nard.Error(f"{path} cannot hold the tables: {error}", nard.Reason.BAD_SAVE) from None

    def _prepare(self) -> None:
        # Two servers on one file would each throw a table's dice, so the first keeps it locked.
        self._db.execute("PRAGMA locking_mode = EXCLUSIVE")
        (version,) = self._db.execute("PRAGMA user_version").fetchone()
        if version > VERSION:
            raise nard.Error(f"it is of version {version}, from a newer nard")
        if version == 0 and self._db.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise nard.Error("it is another program's database")
        self._db.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; BEGIN EXCLUSIVE; COMMIT"
        )
        if version == 0:
            self._db.executescript(SCHEMA)

    def close(self) -> None:
        self._thread.shutdown()
        self._db.close()

    async def _in_transaction(self, work: Callable[[], T]) -> T:
        def run() -> T:
            with self._db:
                return work()

        return await asyncio.get_running_loop().run_in_executor(self._thread, run)

    async def add(self, host: nard.Host, bot: str | None, most: int, in_use: Collection[str]) -> Row:
        """Stores a new table, unless there are `most` already after the idle ones are dropped."""
        row = Row(secrets.token_hex(16), secrets.token_hex(16), secrets.token_hex(16), bot, host.save())

        def insert() -> None:
            idle = "SELECT spectator FROM tables WHERE changed < ?"
            found = self._db.execute(idle, [time.time() - KEPT_FOR_SECONDS]).fetchall()
            dropped = [name for name in found if name[0] not in in_use]
            self._db.executemany("DELETE FROM tables WHERE spectator = ?", dropped)
            if self._db.execute("SELECT count(*) FROM tables").fetchone()[0] >= most:
                raise nard.Error(f"the server has its limit of {most} tables", nard.Reason.TOO_MANY)
            columns = f"{', '.join(Row._fields)}, changed"
            self._db.execute(f"INSERT INTO tables ({columns}) VALUES (?, ?, ?, ?, ?, ?)", [*row, time.time()])

        await self._in_transaction(insert)
        return row

    async def find(self, token: str) -> Row | None:
        query = (
            f"SELECT {', '.join(Row._fields)} FROM tables WHERE spectator = :t OR white = :t OR black = :t"
        )
        found = await self._in_transaction(lambda: self._db.execute(query, {"t": token}).fetchone())
        return Row(*found) if found else None

    async def put(self, name: str, save: str) -> None:
        """Saves that arrive while the disk is busy go together in the next transaction."""
        self._waiting[name] = save
        self._batch = self._batch or asyncio.create_task(self._write_batch())
        await asyncio.shield(self._batch)

    async def _write_batch(self) -> None:
        async with self._writing:
            rows = [(save, time.time(), name) for name, save in self._waiting.items()]
            self._waiting, self._batch = {}, None
            update = "UPDATE tables SET save = ?, changed = ? WHERE spectator = ?"
            await self._in_transaction(lambda: self._db.executemany(update, rows))
