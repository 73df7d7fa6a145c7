"""A table that is in use in this process: its connections, its timer, its bot and its rematch."""

import asyncio
import contextlib
import secrets
from collections.abc import Coroutine, Iterator
from typing import TYPE_CHECKING

import nard
from nard import Reason, Side

from .connection import REPLACED, TRY_AGAIN, Connection, message, refusal
from .orders import Order
from .replica import Replica, gone
from .store import Card, Holder

if TYPE_CHECKING:
    from .hub import Hub

MAX_SPECTATORS = 100
#: The level of a bot that plays a missed turn, or stands in for a player who has left.
STAND_IN = "casual"


class Table(Replica):
    def __init__(self, hub: "Hub", card: Card) -> None:
        super().__init__(hub, card)
        self.connections: set[Connection] = set()
        self._lock = asyncio.Lock()
        self._uses = 0
        self._timer: asyncio.TimerHandle | None = None
        self._is_thinking = self._is_following = False
        self._rematch: Card | None = None

    @contextlib.contextmanager
    def in_use(self) -> Iterator["Table"]:
        """A table that nothing uses is only in the database."""
        self._uses += 1
        try:
            yield self
        finally:
            self._release()

    def _release(self) -> None:
        self._uses -= 1
        if not self._uses:
            del self.hub.tables[self.card.id]
            if self._timer:
                self._timer.cancel()

    def start(self, work: Coroutine[None, None, object]) -> None:
        self._uses += 1
        self.hub.start(work).add_done_callback(lambda _: self._release())

    async def load(self) -> None:
        async with self._lock:
            await self._catch_up()

    async def sit(self, connection: Connection, name: str | None) -> None:
        async with self._lock:
            await self._catch_up()
            if self.state == "expired":
                raise gone()
            if side := connection.seat:
                # A player who has come from another process may be the first to know that it has died.
                if (old := self.seating.holders.get(side)) and old.life != self.hub.pulse.life:
                    await self.hub.pulse.beat()
                holder = Holder(self.hub.pulse.life, connection.id)
                await self._act(
                    lambda now: self.host.set_name(side, name, now) if name else [],
                    reseat=lambda now: self.seating.changed(side, holder, now, name),
                )
            elif sum(other.seat is None for other in self.connections) >= MAX_SPECTATORS:
                raise nard.Error(f"the table has its limit of {MAX_SPECTATORS} spectators", Reason.TOO_MANY)
            self.connections.add(connection)

    async def leave(self, connection: Connection, side: Side) -> None:
        async with self._lock:
            await self._act(
                lambda now: self.host.disconnect(side, now),
                reseat=lambda now: self.seating.changed(side, None, now),
                only_if=lambda: self._holds(connection),
            )

    async def rename(self, connection: Connection, side: Side, name: str) -> None:
        async with self._lock:
            await self._act(
                lambda now: self.host.set_name(side, name, now),
                reseat=lambda now: self.seating.changed(side, self.seating.holders[side], now, name),
                only_if=lambda: self._holds(connection) and self.seating.names[side] != name,
            )

    async def receive(self, connection: Connection, text: str | bytes) -> int:
        """Returns the size of the answers that went to this connection alone."""
        arrived = self.hub.pulse.now()
        async with self._lock:
            messages = await self._act(
                lambda now: self.host.receive(connection.seat, text, now),
                only_if=lambda: connection.code is None,
                arrived=arrived,
            )
            answers = [answer.text for answer in messages if answer.to == "sender"]
            for answer in answers:
                connection.send(answer)
            return sum(map(len, answers))

    def hear(self) -> None:
        """Another process has written to the log, or has died."""
        if not self._is_following:
            self._is_following = True
            self.start(self._follow())

    async def _follow(self) -> None:
        async with self._lock:
            self._is_following = False
            await self._catch_up()
            if self._cut_off():
                await self._act(self.host.tick)

    async def wake(self) -> None:
        """The table's time in `live` has come. It always gets a new one, or ends."""
        async with self._lock:
            await self._catch_up()
            await self._act(self.host.tick, force=True)
            await self._expire_if_due()

    def _holds(self, connection: Connection) -> bool:
        return (self.hub.pulse.life, connection.id) in self.seating.holders.values()

    def _tell(self, update: str | None, is_reseated: bool) -> None:
        for connection in list(self.connections):
            if is_reseated and connection.seat and not self._holds(connection):
                self.connections.remove(connection)
                if connection.seat in self.seating.holders:
                    connection.close(REPLACED, "another connection has taken this seat")
                else:
                    connection.close(TRY_AGAIN)
            elif update:
                connection.send(update)

    def _dismiss(self, error: nard.Error) -> None:
        for connection in self.connections:
            connection.turn_away(error)

    def _look_ahead(self, is_own_change: bool) -> None:
        if self._timer:
            self._timer.cancel()
        if (deadline := self.host.deadline) is not None:
            wait = max(deadline - self.hub.pulse.now(), 0) / 1000
            self._timer = asyncio.get_running_loop().call_later(wait, lambda: self.start(self._tick()))
        # The process that made the last change plays the bot's answer.
        if is_own_change and not self._is_thinking and self.host.wants_bot:
            self._is_thinking = True
            self.start(self._play_bot())
        if self.state == "finished" and not self._rematch and self.connections and self.host.wants_rematch:
            self.start(self._make_rematch())

    async def _tick(self) -> None:
        async with self._lock:
            has_changed = await self._act(self.host.tick)
        if not has_changed:
            await asyncio.sleep(0.1)
            async with self._lock:
                self._look_ahead(is_own_change=False)

    async def _play_bot(self) -> None:
        try:
            while await self._play_one_action():
                pass
        finally:
            self._is_thinking = False

    async def _play_one_action(self) -> bool:
        """Returns whether the table wants another."""
        async with self._lock:
            if (side := self.host.wants_bot) is None:
                return False
            number, game = self.host.number, self.host.game
            bot = nard.Bot(self.host.bot(side) or STAND_IN, secrets.randbits(64))
        action = await asyncio.get_running_loop().run_in_executor(self.hub.thinkers, bot.decide, game)
        async with self._lock:
            await self._act(
                lambda now: self.host.act_for(side, action, now), only_if=lambda: self.host.number == number
            )
            return self.host.wants_bot is not None

    def offer_links(self, connection: Connection) -> None:
        """From now on this client is sent on to the rematch, if there is one."""
        connection.follows_links = True
        if self._rematch:
            self._send_on(connection, self._rematch)
        elif self.host.wants_rematch:
            self.start(self._make_rematch())

    async def _make_rematch(self) -> None:
        """Each process asks for the new table under the same key, so all get the same one."""
        async with self._lock:
            if self._rematch or not self.host.wants_rematch:
                return
            card, maker = self.card, next((other.address for other in self.connections), None)
            order = Order(card.terms, card.source, None if any(card.players.values()) else maker)
            order.players, order.bots, order.names = card.players, card.bots, self.seating.names
            order.pool, order.rematch_of = card.pool, card.id
            try:
                self._rematch = await self.hub.add(order, f"rematch {card.id}")
            except nard.Error as error:
                for connection in self.connections:
                    connection.send(refusal(error))
                return
            for connection in self.connections:
                if connection.follows_links:
                    self._send_on(connection, self._rematch)

    def _send_on(self, connection: Connection, rematch: Card) -> None:
        connection.send(message(link=rematch.links("")[connection.seat or "spectator"]))
