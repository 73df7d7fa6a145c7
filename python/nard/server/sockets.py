"""The WebSockets: `/tables` makes a table, `/tables/TOKEN` sits at one, and `/queue` finds an opponent."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable
from urllib.parse import urlsplit

from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

import nard
from nard import Reason, Side

from . import access, orders, queue, store
from .access import Allowances, Doorkeeper, Player
from .api import prefix
from .connection import DONE, RESTARTING, TRY_AGAIN, Connection, message, ticket_in
from .database import log
from .hub import Hub, Service
from .table import Table

#: A seat whose socket closed with the code for a restart is kept this long. If the server really is stopping,
#: it is gone by then, and its next life excuses the player.
RESTART_SECONDS = 3
#: What loading one entry of a log costs, as if it were so many bytes of an answer.
ENTRY_COST = 20

Handler = Callable[[Hub, WebSocket, Connection], Awaitable[None]]


class Sockets:
    def __init__(self, service: Service, door: Doorkeeper, allowances: Allowances) -> None:
        self._service, self._door, self._allowances = service, door, allowances
        self._refused_origins: set[str] = set()

    def routes(self) -> list[WebSocketRoute]:
        handlers = {"/tables": self._make_table, "/tables/{token}": self._sit, "/queue": self._queue}
        return [WebSocketRoute(path, self._guarded(handler)) for path, handler in handlers.items()]

    def _guarded(self, handler: Handler) -> Callable[[WebSocket], Awaitable[None]]:
        async def serve(socket: WebSocket) -> None:
            if not self._is_from_known_page(socket):
                return await socket.close()
            await socket.accept()
            connection, hub = Connection(socket), None
            try:
                self._allowances.of(connection.address).ask("requests")
                hub = await self._service.hub()
                hub.connections.add(connection)
                await handler(hub, socket, connection)
            except nard.Error as error:
                self._service.metrics.refusals.labels(error.reason).inc()
                connection.turn_away(error)
            except WebSocketDisconnect:
                pass
            finally:
                if hub:
                    hub.connections.discard(connection)
            await connection.flush()

        return serve

    def _is_from_known_page(self, socket: WebSocket) -> bool:
        origin = socket.headers.get("origin")
        if origin is None or origin in self._service.settings.origins:
            return True
        with contextlib.suppress(ValueError):
            # A proxy may leave the port out of the host.
            page = urlsplit(origin)
            hosts = [socket.headers.get(header, "").lower() for header in ("host", "x-forwarded-host")]
            if page.hostname and (page.netloc in hosts or page.netloc.removesuffix(f":{page.port}") in hosts):
                return True
        if origin not in self._refused_origins and len(self._refused_origins) < 100:
            self._refused_origins.add(origin)
            log.warning(
                "a page of %.200r was refused, as this server was reached as %.200r. If the page is yours, "
                "have the proxy pass on the Host header, or allow the page with --origin",
                *(origin, socket.headers.get("host")),
            )
        self._service.metrics.refusals.labels("origin").inc()
        return False

    async def _read_request(
        self, socket: WebSocket, connection: Connection
    ) -> tuple[Player | None, str | bytes]:
        """The first message that is not a ticket, and who sent it."""
        text, ticket = await connection.receive_soon(), access.bearer(socket)
        if (sent := ticket_in(text)) is not None:
            text, ticket = await connection.receive_soon(), sent
        if ticket and self._door.knows_players:
            return await self._door.player(ticket), text
        if not self._service.settings.guests:
            raise nard.Error("this server takes no guests, so this needs a ticket", Reason.UNAUTHORIZED)
        return None, text

    async def _make_table(self, hub: Hub, socket: WebSocket, connection: Connection) -> None:
        player, text = await self._read_request(socket, connection)
        card = await hub.add(
            orders.read_order(orders.read_object(text), "link", queue.maker(connection, player))
        )
        connection.send(message(id=card.id, links=card.links(prefix(socket))))
        connection.close(DONE)

    async def _queue(self, hub: Hub, socket: WebSocket, connection: Connection) -> None:
        async def wait() -> None:
            try:
                await waiter.wait()
            except nard.Error as error:
                connection.turn_away(error)
            finally:
                connection.close(TRY_AGAIN)

        player, text = await self._read_request(socket, connection)
        waiter = queue.Waiter(hub, connection, orders.read_wish(orders.read_object(text)), player)
        hub.start(wait())
        try:
            while True:
                if '"ping"' in str(await connection.receive()):
                    connection.send(message(pong={}))
        finally:
            waiter.leave()

    async def _sit(self, hub: Hub, socket: WebSocket, connection: Connection) -> None:
        card = await store.follow_link(hub.db, token := socket.path_params["token"])
        side = connection.seat = card.seat_of(token)
        owner, ticket = card.players[side] if side else None, access.bearer(socket)
        if owner and not ticket:
            ticket = ticket_in(await connection.receive_soon())
        player = await self._door.check_seat(owner, ticket)
        with hub.table(card) as table:
            had, code = table.last.number, None
            try:
                await table.sit(connection, player.name if player else None)
                self._allowances.of(connection.address).charge((table.last.number - had) * ENTRY_COST)
                await self._relay(table, connection)
            except WebSocketDisconnect as closed:
                code = closed.code
            finally:
                table.connections.discard(connection)
                if side and table.last.number >= 0 and not hub.is_down:
                    table.start(leave(table, connection, side, RESTART_SECONDS if code == RESTARTING else 0))

    async def _relay(self, table: Table, connection: Connection) -> None:
        text = await connection.receive()
        if (ticket := ticket_in(text)) is not None:
            await self._take_name(table, connection, ticket)
            text = await connection.receive()
        # The first answer may be long through no fault of the player's, so it must not end his connection.
        self._allowances.of(connection.address).charge(await table.receive(connection, text))
        if '"client"' in str(text):
            table.offer_links(connection)
        while True:
            connection.allowance.charge(await table.receive(connection, await connection.receive()))

    async def _take_name(self, table: Table, connection: Connection, ticket: str) -> None:
        """A seat that has no owner needs no ticket, but shows the name on a good one."""
        if (side := connection.seat) and not table.card.players[side]:
            with contextlib.suppress(nard.Error):
                if name := (await self._door.player(ticket)).name:
                    await table.rename(connection, side, name)


async def leave(table: Table, connection: Connection, side: Side, after_seconds: float) -> None:
    await asyncio.sleep(after_seconds)
    await table.leave(connection, side)
