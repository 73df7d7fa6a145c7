"""The server's two kinds of WebSocket: `/tables` makes a table, and `/tables/TOKEN` sits at one."""

import asyncio
import contextlib
import functools
import json
import sqlite3
import time
from collections.abc import Collection
from http import HTTPStatus
from pathlib import Path
from urllib.parse import urlsplit

from websockets.asyncio.server import Server as Listener
from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response

import nard
from nard import Reason, Side

from . import files
from .store import Store
from .table import NO_TABLE, REPLACED, TRY_AGAIN, Table, log, now_ms, send

MAX_SPECTATORS = 100
#: A connection may send this many messages at once, and gets them back at this rate.
BURST, PER_SECOND = 200, 50


class Server:
    def __init__(self, store: Store, max_tables: int, static: Path | None, origins: Collection[str]) -> None:
        self.store, self.max_tables, self.static, self.origins = store, max_tables, static, origins
        self.started_ms = now_ms()
        #: The tables that someone is connected to. The rest are only in the store.
        self.tables: dict[str, Table] = {}
        self._opening = asyncio.Lock()

    async def listen(self, address: str, port: int) -> Listener:
        # A message a little too long gets a refusal. One far too long is not read, and closes its connection.
        most = 16 * nard.MAX_REQUEST_BYTES
        return await serve(
            self.handle, address, port, process_request=self.screen, max_size=most, compression=None
        )

    async def screen(self, connection: ServerConnection, request: Request) -> Response | None:
        """Answers a request for a file, and keeps out the pages of other sites."""
        if "Upgrade" not in request.headers:
            return await asyncio.to_thread(files.respond, self.static, request.path.partition("?")[0])
        own = [
            f"{scheme}://{host}" for scheme in ("http", "https") for host in request.headers.get_all("Host")
        ]
        if set(request.headers.get_all("Origin")) - {*own, *self.origins}:
            return connection.respond(
                HTTPStatus.FORBIDDEN, "Pages of this origin need `nard serve --origin`.\n"
            )
        return None

    async def handle(self, connection: ServerConnection) -> None:
        path = urlsplit(connection.request.path).path if connection.request else ""
        with contextlib.suppress(ConnectionClosed, asyncio.TimeoutError):
            try:
                if path == "/tables":
                    links = await self.make_table(*read_order(await asyncio.wait_for(connection.recv(), 10)))
                    await connection.send(json.dumps({"version": 1, "links": links}))
                else:
                    await self.sit(connection, path.removeprefix("/tables/"))
            except nard.Error as error:
                await turn_away(connection, error)
            except sqlite3.Error as error:
                log.error("the store failed: %s", error)
                await turn_away(connection, nard.Error("the server cannot use its store", Reason.SYSTEM))

    async def make_table(self, host: nard.Host, bot: str | None) -> dict[str, str]:
        """Returns the path of each link. A bot's seat has none."""
        row = await self.store.add(host, bot, self.max_tables, self.tables)
        seats = ("white", "spectator") if bot else ("white", "black", "spectator")
        return {seat: f"/tables/{getattr(row, seat)}" for seat in seats}

    async def sit(self, connection: ServerConnection, token: str) -> None:
        table, seat = await self.take_seat(connection, token)
        try:
            allowance, last = float(BURST), time.monotonic()
            async for text in connection:
                now = time.monotonic()
                allowance, last = min(BURST, allowance + (now - last) * PER_SECOND) - 1, now
                if allowance < 0:
                    raise nard.Error(f"the limit is {PER_SECOND} messages a second", Reason.TOO_MANY)
                if connection not in table.seats:
                    break
                await table.receive(seat, text, functools.partial(send, connection))
        finally:
            table.seats.pop(connection, None)
            # The table's lock waits for any write, so the store is current when the table is next opened.
            async with table.lock, self._opening:
                if not table.seats and self.tables.get(table.name) is table:
                    self.tables.pop(table.name).close()

    async def take_seat(self, connection: ServerConnection, token: str) -> tuple[Table, Side | None]:
        async with self._opening:
            row = await self.store.find(token) if token.isascii() else None
            if row is None:
                raise nard.Error("this link leads to no table", Reason.NO_TABLE)
            table = self.tables.get(row.spectator)
            if table is None or table.is_broken:
                if table:
                    table.close()
                table = self.tables[row.spectator] = Table(row, self.store, self.started_ms)
            seat = {row.white: Side.WHITE, row.black: Side.BLACK}.get(token)
            others = [other for other, taken in table.seats.items() if taken == seat]
            if seat is None and len(others) >= MAX_SPECTATORS:
                raise nard.Error(f"the table has its limit of {MAX_SPECTATORS} spectators", Reason.TOO_MANY)
            if seat and others:
                del table.seats[others[0]]
                table.start(others[0].close(REPLACED, "another connection has taken this seat"))
            table.seats[connection] = seat
            return table, seat


async def turn_away(connection: ServerConnection, error: nard.Error) -> None:
    await connection.send(nard.Host.refusal(error.reason, str(error)[:500]).text)
    await connection.close(TRY_AGAIN if error.reason in (Reason.TOO_MANY, Reason.SYSTEM) else NO_TABLE)


def read_order(text: str | bytes) -> tuple[nard.Host, str | None]:
    """The host and the bot's level that a request for a table asks for."""
    if len(text) > nard.MAX_REQUEST_BYTES:
        raise nard.Error(f"the message is over the limit of {nard.MAX_REQUEST_BYTES} bytes", Reason.TOO_LONG)
    try:
        order = json.loads(text)
        if order["version"] > 1:
            raise nard.Error(
                "the message is from a newer nard; this one reads version 1", Reason.NEWER_VERSION
            )
        if unknown := order.keys() - {"version", "rules", "length", "clock", "bot"}:
            raise ValueError(f"it has the unknown field {min(unknown)!a}")
        clock = None if order.get("clock") is None else nard.Clock(**order["clock"])
        bot = None if order.get("bot") is None else str(nard.Bot(order["bot"]).level)
        return nard.Host(order.get("rules", "long-nardy"), order.get("length", 0), clock=clock), bot
    except nard.Error:
        raise
    except (ValueError, TypeError, KeyError, RecursionError) as error:
        cause = "it has no version" if isinstance(error, KeyError) else error
        raise nard.Error(f"this is not a request for a table: {cause}", Reason.BAD_MESSAGE) from None
