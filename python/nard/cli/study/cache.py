"""The games that have been judged before. It holds no names, and losing it costs only time."""

import hashlib
import os
import sqlite3
import zlib
from pathlib import Path

import platformdirs

import nard

from .sources import note


class Cache:
    def __init__(self, folder: Path | None, level: str, is_used: bool) -> None:
        # The nets and the search are in the extension, so what another build judged is judged anew.
        extension = os.stat(nard._native.__file__)
        self.build, self.level = f"{nard.__version__} {extension.st_size} {extension.st_mtime_ns}", level
        self.path = (folder or platformdirs.user_cache_path("nard")) / "judged-games.sqlite"
        self.database: sqlite3.Connection | None = None
        if not is_used:
            return
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self.database = sqlite3.connect(self.path, timeout=30, isolation_level=None)
        except (OSError, sqlite3.Error) as error:
            self.give_up(error)
        self.execute("PRAGMA journal_mode = WAL")
        self.execute("PRAGMA synchronous = NORMAL")
        self.execute("CREATE TABLE IF NOT EXISTS games (key BLOB PRIMARY KEY, build TEXT, verdicts BLOB)")

    def key(self, game: nard.RecordedGame) -> bytes:
        return hashlib.sha256("".join([self.level, *(part.save() for part in game.parts)]).encode()).digest()

    def get(self, key: bytes) -> str | None:
        rows = self.execute("SELECT verdicts FROM games WHERE key = ? AND build = ?", key, self.build)
        try:
            return zlib.decompress(rows[0][0]).decode() if rows else None
        except zlib.error:
            return None

    def put(self, key: bytes, verdicts: str) -> None:
        if self.database:
            self.execute(
                "REPLACE INTO games VALUES (?, ?, ?)", key, self.build, zlib.compress(verdicts.encode())
            )

    def execute(self, statement: str, *values: object) -> list[tuple[bytes]]:
        try:
            return self.database.execute(statement, values).fetchall() if self.database else []
        except sqlite3.Error as error:
            self.give_up(error)
            return []

    def give_up(self, error: Exception) -> None:
        note(f"nard: judged games are not remembered, since {self.path} cannot be used: {error}")
        self.close()

    def close(self) -> None:
        if self.database:
            self.database.close()
        self.database = None
