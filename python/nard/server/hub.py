"""One life of the server: all that it holds while its database works.

When the database fails in any way, the hub closes every connection and is thrown away, as if the process had
crashed, and a new one is made. So there is one way to recover, and it starts from what is stored.
"""

import asyncio
import contextlib
import os
import secrets
from collections.abc import Coroutine
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING

import nard

from . import results, store
from .connection import TRY_AGAIN, Connection
from .database import Database, Unavailable, log
from .metrics import Metrics
from .orders import Order
from .pulse import BEAT_MS, Pulse
from .settings import Settings
from .sqlite import Sqlite
from .store import Card
from .table import Table

if TYPE_CHECKING:
    from .queue import Waiter

SWEEP_SECONDS = 0.5
WAKE_LEASE_MS = 10_000
DAY_MS = 24 * 3600 * 1000


def database_at(place: str | Path) -> Database:
    if isinstance(place, Path):
        return Sqlite(place)
    try:
        from .postgres import Postgres
    except ImportError:
        raise nard.Error(
            "PostgreSQL needs the asyncpg package: pip install asyncpg", nard.Reason.SYSTEM
        ) from None
    return Postgres(place)


class Hub:
    def __init__(self, settings: Settings, metrics: Metrics, failed_ms: int | None) -> None:
        self.settings, self.metrics = settings, metrics
        self.db = database_at(settings.database)
        self.pulse = Pulse(self.db, secrets.randbits(62), failed_ms)
        self.tables: dict[str, Table] = {}
        self.waiters: dict[str, Waiter] = {}
        self.connections: set[Connection] = set()
        #: Bots leave one core for the players.
        self.thinkers = ThreadPoolExecutor(max((os.cpu_count() or 1) - 1, 1))
        self.has_results, self.has_failed = asyncio.Event(), asyncio.Event()
        self.is_down = False
        self._tasks: set[asyncio.Task[object]] = set()

    async def open(self) -> None:
        try:
            await self.db.open(self.pulse.life, self.hear, self.fail)
            await self.pulse.beat()
        except BaseException:
            await self.db.close()
            raise
        self.start(self._keep_beating())
        self.start(self._keep_sweeping())
        if self.settings.webhook or self.settings.on_result:
            self.start(results.keep_telling(self))

    def fail(self, cause: object) -> None:
        if not self.is_down:
            log.error("the database failed, so the players are told to reconnect: %s", cause)
            self.metrics.failures.inc()
            self._turn_everyone_away()
            self.has_failed.set()

    def _turn_everyone_away(self) -> None:
        self.is_down = True
        for connection in self.connections:
            connection.close(TRY_AGAIN)

    async def close(self) -> None:
        self._turn_everyone_away()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        self.thinkers.shutdown(wait=False, cancel_futures=True)
        await self.db.close()

    def start(self, work: Coroutine[None, None, object]) -> asyncio.Task[object]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._forget)
        return task

    def _forget(self, task: asyncio.Task[object]) -> None:
        self._tasks.remove(task)
        error = None if task.cancelled() else task.exception()
        if error and not self.is_down and getattr(error, "reason", None) != nard.Reason.NO_TABLE:
            log.error("a task of the server failed", exc_info=error)

    def hear(self, topic: str) -> None:
        if listener := self.tables.get(topic) or self.waiters.get(topic):
            listener.hear()

    def table(self, card: Card) -> contextlib.AbstractContextManager[Table]:
        if card.id not in self.tables:
            self.tables[card.id] = Table(self, card)
        return self.tables[card.id].in_use()

    async def add(self, order: Order, key: str | None = None) -> Card:
        return await self.db.run(store.add(order, self.settings.quota, key))

    async def _keep_beating(self) -> None:
        while True:
            known = self.pulse.running.keys()
            await asyncio.sleep(BEAT_MS / 1000)
            try:
                await self.pulse.beat()
            except Unavailable:
                return self.fail("this process was silent for so long that the others took it for dead")
            if known - self.pulse.running.keys():
                # A process that died may have written entries that it never announced.
                for table in list(self.tables.values()):
                    table.hear()

    async def _keep_sweeping(self) -> None:
        while True:
            now = self.pulse.now()
            if due := await self.db.run(store.claim_due(now, WAKE_LEASE_MS)):
                await asyncio.wait([self.start(self._wake(card)) for card in due])
            if self.settings.keep_days is not None:
                for name in await self.db.run(
                    store.delete_ended(now - round(self.settings.keep_days * DAY_MS))
                ):
                    self.hear(name)
                    self.db.announce(name)
            if not due:
                await asyncio.sleep(SWEEP_SECONDS)

    async def _wake(self, card: Card) -> None:
        try:
            with self.table(card) as table:
                await table.wake()
        except nard.Error as error:
            if error.reason != nard.Reason.BAD_SAVE:
                raise
            log.error("table %s cannot be opened: %s", card.id, error)
            later = self.pulse.now() + DAY_MS
            await self.db.fetch("UPDATE live SET wake_ms = $2 WHERE table_id = $1", card.id, later)


class Service:
    """Keeps a hub going, from the first `start` until `stop`."""

    def __init__(self, settings: Settings) -> None:
        self.settings, self.metrics = settings, Metrics(lambda: self._hub)
        self._hub: Hub | None = None
        self._keeper: asyncio.Task[None] | None = None
        self._starting = asyncio.Lock()

    async def start(self) -> None:
        async with self._starting:
            if self._keeper is None:
                self._hub = await self._open(None)
                self._keeper = asyncio.create_task(self._keep_going(self._hub))

    async def hub(self) -> Hub:
        if self._keeper is None:
            # A framework does not run the lifespan of an app that is mounted in it.
            try:
                await self.start()
            except (nard.Error, OSError) as error:
                log.error("%s", error)
        if self._hub is None or self._hub.is_down:
            raise Unavailable
        return self._hub

    async def stop(self) -> None:
        if self._keeper:
            self._keeper.cancel()
            await asyncio.wait([self._keeper])
        if self._hub:
            await self._hub.close()
        self._hub = self._keeper = None

    async def _open(self, failed_ms: int | None) -> Hub:
        hub = Hub(self.settings, self.metrics, failed_ms)
        await hub.open()
        return hub

    async def _keep_going(self, hub: Hub) -> None:
        while True:
            await hub.has_failed.wait()
            self._hub = None
            await hub.close()
            failed_ms, last_cause = hub.pulse.seen_ms, ""
            while self._hub is None:
                await asyncio.sleep(BEAT_MS / 1000)
                try:
                    hub = self._hub = await self._open(failed_ms)
                except (nard.Error, OSError) as error:
                    if last_cause != (last_cause := str(error)):
                        log.error("%s", error)
            log.warning("the database works again")
