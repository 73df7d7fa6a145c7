"""The HTTP routes."""

import asyncio
import json
import re
from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.routing import Route

import nard
from nard import Reason, Side

from . import access, orders, results, store
from .access import Allowances, Doorkeeper, Forbidden
from .connection import PATIENCE_SECONDS, refusal
from .hub import Hub, Service
from .store import Card

MAX_BODY_BYTES = 4096
PAGE, LARGEST_PAGE = 100, 1000
LARGEST_CURSOR = 2**63 - 1
STATUSES = {
    Reason.UNAUTHORIZED: 401,
    Reason.NO_TABLE: 404,
    Reason.TOO_LONG: 413,
    Reason.TOO_MANY: 429,
    Reason.SYSTEM: 503,
}
EXTRA_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "1"}, 503: {"Retry-After": "1"}}
HEADERS = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}
#: The part of a result that anyone with a link may see.
PUBLIC = ("winner", "points", "ending", "score", "bot_share", "ended_ms")

Handler = Callable[[Hub, Request], Awaitable[Response | dict[str, Any]]]


def prefix(request: HTTPConnection) -> str:
    """What a proxy and a mount put in front of the server's paths."""
    forwarded = request.headers.get("x-forwarded-prefix", "").rstrip("/")
    return (forwarded if re.fullmatch(r"(/[\w.~%-]+)+", forwarded) else "") + str(
        request.scope.get("root_path", "")
    )


def whole_number(text: str, what: str, least: int, most: int) -> int:
    if not (re.fullmatch("[0-9]{1,19}", text) and least <= int(text) <= most):
        raise nard.Error(f"{what} must be a whole number from {least} to {most}, not {text[:40]!a}")
    return int(text)


def page_size(request: Request) -> int:
    return whole_number(request.query_params.get("limit", str(PAGE)), "`limit`", 1, LARGEST_PAGE)


async def read_body(request: Request) -> bytes:
    body = b""
    async for chunk in request.stream():
        if len(body := body + chunk) > MAX_BODY_BYTES:
            break
    return body


async def make_table(hub: Hub, fields: dict[str, Any], key: str | None, prefix: str) -> dict[str, Any]:
    key = None if key is None else f"api {access.check_id(key, 'the Idempotency-Key')}"
    card = await hub.add(orders.read_order({"version": 1, **fields}, "api"), key)
    return {"id": card.id, "links": card.links(prefix)}


async def describe(hub: Hub, card: Card, prefix: str, seats: Sequence[Side | None]) -> dict[str, Any]:
    """A table as the API shows it, with the links of these seats and the spectators'."""
    has_ended = card.state in ("finished", "expired")
    rows = await hub.db.fetch("SELECT body FROM results WHERE table_id = $1", card.id) if has_ended else []
    return {
        "id": card.id,
        "made_ms": card.made_ms,
        "terms": json.loads(card.terms),
        "players": card.sitters,
        "names": card.names,
        "bots": card.bots,
        "state": card.state,
        "seat": seats[0] if len(seats) == 1 else None,
        "links": card.links(prefix, seats),
        "result": json.loads(rows[0][0]) if rows else None,
    }


def seats_of(card: Card, player: str | None) -> list[Side]:
    return [side for side in Side if player is None or card.players[side] == player]


class Api:
    def __init__(self, service: Service, door: Doorkeeper, allowances: Allowances) -> None:
        self._service, self._door, self._allowances = service, door, allowances

    def routes(self) -> list[Route]:
        handlers: dict[str, Handler] = {
            "/healthz": self._health,
            "/tables/{token}": self._link,
            "/api/tables": self._tables,
            "/api/tables/{id}": self._table,
            "/api/tables/{id}/record": self._record,
            "/api/results": self._results,
        }
        return [
            Route("/metrics", self._metrics),
            Route("/api/tables", self._guarded(self._make_table), methods=["POST"]),
            *(Route(path, self._guarded(handler)) for path, handler in handlers.items()),
        ]

    def _guarded(self, handler: Handler) -> Callable[[Request], Awaitable[Response]]:
        async def serve(request: Request) -> Response:
            try:
                request.state.is_admin = self._door.is_admin(access.bearer(request))
                allowance = None if request.state.is_admin else self._allowances.of(access.address(request))
                if allowance:
                    allowance.ask("requests")
                answer = await handler(await self._service.hub(), request)
                response = answer if isinstance(answer, Response) else JSONResponse(answer)
                if allowance:
                    allowance.charge(len(response.body))
            except nard.Error as error:
                self._service.metrics.refusals.labels(error.reason).inc()
                status = 403 if isinstance(error, Forbidden) else STATUSES.get(error.reason, 400)
                response = Response(refusal(error), status, EXTRA_HEADERS.get(status), "application/json")
            response.headers.update(HEADERS)
            return response

        return serve

    async def _asker(self, request: Request) -> str | None:
        """The player who asks, or None for the admin."""
        return None if request.state.is_admin else (await self._door.player(access.bearer(request))).id

    async def _require_admin(self, request: Request) -> None:
        if await self._asker(request) is not None:
            raise Forbidden("this needs an admin token")

    async def _own_table(self, hub: Hub, request: Request) -> tuple[Card, list[Side]]:
        player, name = await self._asker(request), request.path_params["id"]
        card = await hub.db.run(store.find("id", name)) if name.isascii() and name.isalnum() else None
        if card is None:
            raise nard.Error("there is no table with this id", Reason.NO_TABLE)
        if not (seats := seats_of(card, player)):
            raise Forbidden("this table is other players'")
        return card, seats

    async def _health(self, hub: Hub, request: Request) -> dict[str, Any]:
        return {"status": "ok", "guests": hub.settings.guests}

    async def _metrics(self, request: Request) -> Response:
        return Response(generate_latest(self._service.metrics.registry), media_type=CONTENT_TYPE_LATEST)

    async def _make_table(self, hub: Hub, request: Request) -> dict[str, Any]:
        await self._require_admin(request)
        try:
            body = await asyncio.wait_for(read_body(request), PATIENCE_SECONDS)
        except (asyncio.TimeoutError, ClientDisconnect):
            raise orders.bad("its body did not arrive") from None
        fields = orders.read_object(body, MAX_BODY_BYTES)
        return await make_table(hub, fields, request.headers.get("idempotency-key"), prefix(request))

    async def _link(self, hub: Hub, request: Request) -> dict[str, Any]:
        """A link shows how its table stands, but not the maker's ids for its players."""
        card = await store.follow_link(hub.db, token := request.path_params["token"])
        side = card.seat_of(token)
        await self._door.check_seat(side and card.players[side], access.bearer(request))
        table = await describe(hub, card, prefix(request), [side])
        del table["players"]
        return table | {"result": table["result"] and {field: table["result"][field] for field in PUBLIC}}

    async def _table(self, hub: Hub, request: Request) -> dict[str, Any]:
        card, seats = await self._own_table(hub, request)
        return await describe(hub, card, prefix(request), seats)

    async def _record(self, hub: Hub, request: Request) -> Response:
        card, _ = await self._own_table(hub, request)
        with hub.table(card) as table:
            await table.load()
            white, black = (table.seating.names[side] or card.bots[side] for side in Side)
            return PlainTextResponse(nard.Record(table.host.series, white=white, black=black).to_mat())

    async def _tables(self, hub: Hub, request: Request) -> dict[str, Any]:
        asker, limit = await self._asker(request), page_size(request)
        player = access.check_id(request.query_params.get("player", asker), "`player`")
        if asker not in (None, player):
            raise Forbidden("a player can list only his own tables")
        made, _, name = (request.query_params.get("after") or str(LARGEST_CURSOR)).partition("-")
        before = (
            whole_number(made, "the cursor", 0, LARGEST_CURSOR),
            access.check_id(name or "0", "the cursor"),
        )
        cards = await store.tables_of(hub.db, player, before, limit + 1)
        return {
            "tables": [
                await describe(hub, card, prefix(request), seats_of(card, asker)) for card in cards[:limit]
            ],
            "cursor": f"{cards[limit - 1].made_ms}-{cards[limit - 1].id}" if len(cards) > limit else None,
        }

    async def _results(self, hub: Hub, request: Request) -> dict[str, Any]:
        await self._require_admin(request)
        after = whole_number(request.query_params.get("after") or "0", "the cursor", 0, LARGEST_CURSOR)
        return await results.feed(hub.db, after, page_size(request))
