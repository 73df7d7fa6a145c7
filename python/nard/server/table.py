"""One table that is in use: its host, its connections, its clock and its bot."""

import asyncio
import logging
import secrets
import sqlite3
import time
from collections.abc import Callable, Coroutine
from hashlib import sha256

from websockets.asyncio.server import ServerConnection, broadcast

import nard

from .store import Row, Store

#: Codes with which the server closes a connection. After one from 4000 up, a client should not come back.
TRY_AGAIN, NO_TABLE, REPLACED = 1013, 4000, 4001

log = logging.getLogger("nard.server")


def now_ms() -> int:
    return time.time_ns() // 1_000_000


class Table:
    def __init__(self, row: Row, store: Store, server_started_ms: int) -> None:
        self.name, self.host = row.spectator, nard.Host.load(row.save)
        # No player is charged for the time that the server was down, and no bot for being put away.
        self.host.resume(now_ms())
        #: Each connection's seat, which is None for a spectator.
        self.seats: dict[ServerConnection, nard.Side | None] = {}
        self.is_broken = False
        self.lock = asyncio.Lock()
        self._store = store
        self._timer: asyncio.TimerHandle | None = None
        self._tasks: set[asyncio.Task[None]] = set()
        self._bot_inbox: asyncio.Queue[str] | None = None
        if row.bot:
            self._bot_inbox = asyncio.Queue()
            self.start(self._play_bot(row.bot, row.black, self._bot_inbox))

    def start(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()
        for task in self._tasks:
            task.cancel()

    async def receive(self, seat: nard.Side | None, text: str | bytes, reply: Callable[[str], None]) -> None:
        arrived = now_ms()
        await self._run(lambda: self.host.receive(seat, text, arrived), reply)

    async def _run(self, call: Callable[[], list[nard.Message]], reply: Callable[[str], None]) -> None:
        """Stores any change before anyone hears of it, so that nothing acknowledged can be lost."""
        async with self.lock:
            messages = [] if self.is_broken else call()
            try:
                if any(message.to == "everyone" for message in messages):
                    await self._store.put(self.name, self.host.save())
            except sqlite3.Error as error:
                # The clients come back to the table as it was last stored.
                log.error("a table could not be stored: %s", error)
                self.is_broken = True
                for connection in self.seats:
                    connection.transport.abort()
                return
            for message in messages:
                (reply if message.to == "sender" else self._tell_everyone)(message.text)
            self._set_timer()

    def _tell_everyone(self, text: str) -> None:
        for connection in self.seats:
            send(connection, text)
        if self._bot_inbox:
            self._bot_inbox.put_nowait(text)

    def _set_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
        if (deadline := self.host.deadline) is not None and not self.is_broken:
            self._timer = asyncio.get_running_loop().call_later((deadline - now_ms()) / 1000, self._tick)

    def _tick(self) -> None:
        self.start(self._run(lambda: self.host.tick(now_ms()), self._tell_everyone))

    async def _play_bot(self, level: str, token: str, inbox: asyncio.Queue[str]) -> None:
        """A bot is a client like any other. Its key comes from its seat's token, which nobody is given."""
        bot, client = (
            nard.Bot(level, secrets.randbits(64)),
            nard.Client(key=sha256(token.encode()).hexdigest()),
        )
        client.connect()
        while True:
            for text in client.outgoing():
                await self.receive(nard.Side.BLACK, text, inbox.put_nowait)
            client.receive(await inbox.get())
            if inbox.empty() and client.can_act and (game := client.game):
                client.act(await asyncio.to_thread(bot.decide, game))


def send(connection: ServerConnection, text: str) -> None:
    """Never waits, so a client that does not read holds up nobody. It is cut off once it is far behind."""
    if connection.transport.get_write_buffer_size() > 1 << 20:
        connection.transport.abort()
    else:
        broadcast([connection], text)
