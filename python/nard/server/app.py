"""The ASGI app, put together from its parts."""

import contextlib
import os
from collections.abc import AsyncIterator, Callable, Collection, Mapping
from pathlib import Path
from typing import Any

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.routing import BaseRoute, Mount

from . import api, orders
from .access import Allowances, Doorkeeper, Identify
from .files import Files
from .hub import Service
from .settings import Settings, read_database
from .sockets import Sockets
from .store import Quota


class App(Starlette):
    """The table server. `create_app` makes one."""

    def __init__(self, settings: Settings, door: Doorkeeper, allowances: Allowances) -> None:
        """@private"""
        self._service = Service(settings)
        parts = self._service, door, allowances
        routes: list[BaseRoute] = [*api.Api(*parts).routes(), *Sockets(*parts).routes()]
        if settings.static:
            routes.append(Mount("/", Files(settings.static)))
        middleware = [
            Middleware(CORSMiddleware, allow_origins=settings.origins, allow_headers=["Authorization"]),
            Middleware(GZipMiddleware, compresslevel=5),
        ]
        super().__init__(routes=routes, middleware=middleware, lifespan=self.lifespan)

    @contextlib.asynccontextmanager
    async def lifespan(self, app: object = None) -> AsyncIterator[None]:
        """Opens the database and runs the clocks. Give it to an app that you mount this one in."""
        await self._service.start()
        try:
            yield
        finally:
            await self._service.stop()

    async def make_table(self, order: Mapping[str, Any], *, key: str | None = None) -> dict[str, Any]:
        """Does what `POST /api/tables` does, with `key` as the Idempotency-Key. A refusal is a `nard.Error`.

        The links are paths from the root of this app.
        """
        return await api.make_table(await self._service.hub(), dict(order), key, "")


def create_app(
    database: str | Path = "nard-tables.sqlite",
    *,
    secret: str | None = None,
    identify: Identify | None = None,
    guests: bool | None = None,
    webhook: str | None = None,
    on_result: Callable[[dict[str, Any]], object] | None = None,
    static: str | Path | None = None,
    origins: Collection[str] = (),
    max_tables: int = 10_000,
    tables_per_address: int = 100,
    requests_per_second: int = 100,
    keep_days: float | None = None,
    queue_bot: str | None = "casual",
    queue_wait: float = 20,
) -> App:
    """Makes the table server, which any ASGI server can run. Nothing is opened until it starts.

    `database` is an SQLite file or a postgresql:// URL. `secret` checks tickets and admin tokens, and signs
    the `webhook`. It defaults to the variable NARD_SECRET. `identify` checks tickets in its place: it takes a
    ticket's text, and returns a `Player`, or None to refuse. With either, `guests` must be True for people
    who have no ticket to make tables or join the queue. `on_result` is called with each result, and again
    later if it raises. Both functions may be plain or async.

    The rest are the options of `nard serve`, which docs/server.md describes.
    """
    secret = os.environ.get("NARD_SECRET") if secret is None else secret
    door = Doorkeeper(secret, identify)
    settings = Settings(
        database=read_database(database),
        secret=secret,
        guests=not door.knows_players if guests is None else guests,
        webhook=webhook,
        on_result=on_result,
        static=None if static is None else Path(static).resolve(),
        origins=frozenset(
            origin.rstrip("/") for origin in ([origins] if isinstance(origins, str) else origins)
        ),
        quota=Quota(max_tables, tables_per_address),
        keep_days=keep_days,
        queue_bot=queue_bot and orders.read_level(queue_bot),
        queue_wait=queue_wait,
    )
    return App(settings, door, Allowances(requests_per_second))
