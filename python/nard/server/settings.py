"""What the operator chose. `create_app` describes each choice."""

import dataclasses
from collections.abc import Callable
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import nard

from .store import Quota

#: Anyone who has a ticket can try to guess the secret at leisure. RFC 7518 asks for this length.
SHORTEST_SECRET = 32


@dataclasses.dataclass(frozen=True)
class Settings:
    #: An SQLite file, or the URL of PostgreSQL.
    database: Path | str
    secret: str | None = dataclasses.field(repr=False)
    guests: bool
    webhook: str | None
    on_result: Callable[[dict[str, Any]], object] | None
    static: Path | None
    origins: frozenset[str]
    quota: Quota
    keep_days: float | None
    queue_bot: str | None
    queue_wait: float

    def __post_init__(self) -> None:
        if self.secret is not None and len(self.secret.encode()) < SHORTEST_SECRET:
            raise nard.Error(
                f"the secret needs {SHORTEST_SECRET} bytes or more, or it could be guessed from a ticket; "
                "`openssl rand -hex 32` makes one"
            )
        if self.webhook and not self.secret:
            raise nard.Error("a webhook is signed with the secret, so set NARD_SECRET too")
        if self.webhook and urlsplit(self.webhook).scheme not in ("http", "https"):
            raise nard.Error("the webhook's URL must begin with http:// or https://")
        if self.static and not self.static.is_dir():
            raise nard.Error(f"static files come from a folder, and {self.static} is not one")
        if self.static and isinstance(self.database, Path) and self.database.is_relative_to(self.static):
            raise nard.Error("the database is inside the static folder, where anyone could read it; move one")
        for what, value in (
            ("the wait for a bot", self.queue_wait),
            ("the days to keep", self.keep_days or 0),
        ):
            if not 0 <= value <= 1_000_000:
                raise nard.Error(f"{what} must be from 0 to 1,000,000, not {value}")


def read_database(place: str | Path) -> Path | str:
    scheme, is_url, _ = str(place).partition("://")
    if is_url and scheme not in ("postgresql", "postgres"):
        raise nard.Error(f"the database is a file or a postgresql:// URL, not a {scheme}:// one")
    return str(place) if is_url else Path(place).resolve()
