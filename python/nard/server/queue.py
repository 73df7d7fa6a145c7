"""Quick match. The queue is in the database, so it pairs players who are on different processes."""

import asyncio
import contextlib
import json
import secrets
from typing import TYPE_CHECKING

from nard import Side

from . import store
from .access import Player
from .connection import DONE, REPLACED, Connection, message
from .database import Work
from .orders import Order

if TYPE_CHECKING:
    from .hub import Hub

#: A waiting player's row is read this often anyway, in case the process that paired him died before telling.
LOOK_SECONDS = 5


class Waiter:
    def __init__(self, hub: "Hub", connection: Connection, terms: str, player: Player | None) -> None:
        self._hub, self._connection, self._id = hub, connection, connection.id
        self._player, self._name = player.id if player else None, player.name if player else None
        self._side = secrets.choice(list(Side))
        self._order = Order(terms, "queue", maker(connection, player), pool=player.pool if player else None)
        self._order.players[self._side], self._order.names[self._side] = self._player, self._name
        self._news = asyncio.Event()
        self._has_left = False

    def hear(self) -> None:
        self._news.set()

    def leave(self) -> None:
        self._has_left = True
        self._news.set()

    async def wait(self) -> None:
        """Sends the player a link, unless he leaves first."""
        hub = self._hub
        hub.waiters[self._id] = self
        try:
            token, others = await hub.db.run(self._join())
            for other in others:
                hub.hear(other)
                hub.db.announce(other)
            token = token or await self._wait_to_be_found()
        finally:
            del hub.waiters[self._id]
        if token:
            self._connection.send(message(link=f"/tables/{token}"))
            self._connection.close(DONE)
        elif not self._has_left:
            self._connection.close(REPLACED, "this player has joined the queue from elsewhere")

    async def _wait_to_be_found(self) -> str | None:
        settings, loop = self._hub.settings, asyncio.get_running_loop()
        wait = settings.queue_wait if settings.queue_bot else None
        self._connection.send(message(queued={"bot_in_ms": None if wait is None else round(wait * 1000)}))
        until = float("inf") if wait is None else loop.time() + wait
        while not self._has_left and loop.time() < until:
            with contextlib.suppress(asyncio.TimeoutError):
                await asyncio.wait_for(self._news.wait(), min(LOOK_SECONDS, until - loop.time()))
            self._news.clear()
            rows = await self._hub.db.fetch("SELECT token FROM queue WHERE id = $1", self._id)
            if not rows or rows[0][0]:
                break
        token, was_waiting = await self._hub.db.run(self._step_out())
        if was_waiting and not self._has_left:
            self._order.bots[self._side.opponent] = settings.queue_bot
            return (await self._hub.add(self._order)).tokens[self._side]
        return token

    def _join(self) -> Work[tuple[str | None, list[str]]]:
        """Gives the token of a seat if an opponent was waiting, and the waiters who have news."""
        order, quota = self._order, self._hub.settings.quota
        wish = json.dumps([order.terms, order.pool])
        yield "SELECT take_turn($1)", store.MAKING
        yield from store.check_room(order.maker, quota)
        own = yield "DELETE FROM queue WHERE player = $1 AND token IS NULL RETURNING id", self._player
        others = [other for (other,) in own]
        found = yield (
            """SELECT id, player, name FROM queue WHERE wish = $1 AND token IS NULL AND is_running(life)
               ORDER BY since_ms LIMIT 1""",
            wish,
        )
        if not found:
            row = self._id, self._hub.pulse.life, wish, self._player, self._name
            yield "INSERT INTO queue VALUES ($1, $2, $3, now_ms(), $4, $5, NULL)", *row
            return None, others
        opposite = self._side.opponent
        [(other, order.players[opposite], order.names[opposite])] = found
        card = yield from store.add(order, quota)
        yield "UPDATE queue SET token = $2 WHERE id = $1", other, card.tokens[opposite]
        return card.tokens[self._side], [*others, other]

    def _step_out(self) -> Work[tuple[str | None, bool]]:
        """Gives the token of a seat if an opponent has come, and whether the player was still waiting."""
        yield "SELECT take_turn($1)", store.MAKING
        rows = yield "DELETE FROM queue WHERE id = $1 RETURNING token", self._id
        return (rows[0][0], rows[0][0] is None) if rows else (None, False)


def maker(connection: Connection, player: Player | None) -> str:
    """Whose quota a table counts against. Many players may share one address."""
    return f"player {player.id}" if player else connection.address
