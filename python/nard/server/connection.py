"""One client's WebSocket."""

import asyncio
import collections
import contextlib
import json
import secrets

from starlette.websockets import WebSocket, WebSocketDisconnect

import nard
from nard import Reason, Side

from . import access

#: Codes that close a connection. After one from 4000 up, a client should not simply come back.
DONE, RESTARTING, TRY_AGAIN, FINAL, REPLACED, BAD_TICKET = 1000, 1012, 1013, 4000, 4001, 4002
#: A connection may send this many messages at once, and gets them back at this rate.
BURST, PER_SECOND = 200, 50
#: A client that leaves this much unread, besides the message that is being sent, is cut off.
MAX_UNREAD_BYTES = 1 << 20
PATIENCE_SECONDS = 10
#: Godot drops a text that arrives together with the close, so a link is given a head start.
LINGER_SECONDS = 1


def message(**fields: object) -> str:
    return json.dumps({"version": 1, **fields}, separators=(",", ":"))


def refusal(error: nard.Error) -> str:
    return nard.Host.refusal(error.reason, str(error)[:500].encode(errors="replace").decode()).text


def ticket_in(text: str | bytes) -> str | None:
    with contextlib.suppress(ValueError, RecursionError, AttributeError):
        if isinstance(text, str) and '"ticket"' in text and len(text) <= 2 * access.MAX_TICKET_BYTES:
            ticket = json.loads(text).get("ticket")
            return ticket if isinstance(ticket, str) else None
    return None


class Connection:
    def __init__(self, socket: WebSocket) -> None:
        self.id, self.address = secrets.token_hex(8), access.address(socket)
        self.allowance = access.Allowance(BURST, PER_SECOND)
        self.seat: Side | None = None
        #: Whether the client can be sent on to a rematch. Those of nard 0.1 would take that for an error.
        self.follows_links = False
        self.code: int | None = None
        self._socket, self._reason = socket, ""
        self._outbox: collections.deque[str] = collections.deque()
        self._unread = 0
        self._writer: asyncio.Task[None] | None = None

    async def receive(self) -> str | bytes:
        event = await self._socket.receive()
        if event["type"] == "websocket.disconnect" or self.code:
            raise WebSocketDisconnect(event.get("code", DONE))
        self.allowance.ask("messages")
        text: str | bytes = event.get("text") or event.get("bytes") or ""
        return text

    async def receive_soon(self) -> str | bytes:
        try:
            return await asyncio.wait_for(self.receive(), PATIENCE_SECONDS)
        except asyncio.TimeoutError:
            self.close(TRY_AGAIN)
            raise WebSocketDisconnect from None

    def send(self, text: str) -> None:
        """Never waits, so a client that does not read holds up nobody."""
        if self._unread > MAX_UNREAD_BYTES + (len(self._outbox[0]) if self._outbox else 0):
            self._outbox.clear()
            self.close(TRY_AGAIN)
        if self.code is None:
            self._outbox.append(text)
            self._unread += len(text)
            self._writer = self._writer or asyncio.create_task(self._write())

    def close(self, code: int, reason: str = "") -> None:
        """Closes once all that was sent has gone out."""
        if self.code is None:
            self.code, self._reason = code, reason
            self._writer = self._writer or asyncio.create_task(self._write())

    def turn_away(self, error: nard.Error) -> None:
        self.send(refusal(error))
        codes = {Reason.TOO_MANY: TRY_AGAIN, Reason.SYSTEM: TRY_AGAIN, Reason.UNAUTHORIZED: BAD_TICKET}
        self.close(codes.get(error.reason, FINAL))

    async def flush(self) -> None:
        if self._writer:
            with contextlib.suppress(asyncio.TimeoutError):
                await asyncio.wait_for(self._writer, PATIENCE_SECONDS)

    async def _write(self) -> None:
        # ASGI servers differ in what they raise once the client has gone.
        with contextlib.suppress(WebSocketDisconnect, RuntimeError, OSError):
            while self._outbox:
                text = self._outbox.popleft()
                self._unread -= len(text)
                await self._socket.send({"type": "websocket.send", "text": text})
            if self.code:
                await asyncio.sleep(LINGER_SECONDS if self.code == DONE else 0)
                await self._socket.close(self.code, self._reason)
        self._writer = None
