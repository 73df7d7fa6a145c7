"""How processes learn when players could not be heard, so that nobody is charged for that time.

Each process writes the time into its row of `lives` every second. A life that stops doing so, or loses its
connection to the database, is ended by the next process that beats. Its seats were cut off from its last beat
on. When no process was serving, or a write failed, everyone was cut off, and that goes into `outages`.
"""

import asyncio
import time
from typing import NamedTuple

from .database import Database, Unavailable, Work
from .store import BEATING

BEAT_MS = 1000
#: A process that has not beaten for this long was not answering its players either.
STALL_MS = 3000
#: After this long the others take it for dead, as when its machine has gone.
LEASE_MS = 10_000
#: Longer than any clock can run.
REMEMBERED_MS = 90 * 24 * 3600 * 1000


class Outage(NamedTuple):
    from_ms: int
    to_ms: int


class Beat(NamedTuple):
    now_ms: int
    #: When each running life last beat.
    running: dict[int, int]
    outages: list[Outage]


def beat(life: int, is_first: bool, failed_ms: int | None, known_ms: int) -> Work[Beat | None]:
    """Gives the outages that ended after `known_ms`, or None if the others have ended this life."""
    yield "SELECT take_turn($1)", BEATING
    [(now,)] = yield ("SELECT now_ms()",)
    lives = yield ("SELECT id, seen_ms, is_running(id) FROM lives WHERE ended_ms IS NULL",)
    running, ended = {}, []
    for other, seen_ms, is_running in lives:
        if other == life or (is_running and now - seen_ms < LEASE_MS):
            running[other] = seen_ms
        else:
            ended.append(seen_ms)
            yield "UPDATE lives SET ended_ms = $2 WHERE id = $1", other, now
            yield "UPDATE live SET wake_ms = 0 WHERE white_life = $1 OR black_life = $1", other
            yield "DELETE FROM queue WHERE life = $1", other
    if is_first:
        [(last_seen,)] = yield ("SELECT max(seen_ms) FROM lives",)
        stops = [failed_ms] if running else [failed_ms, last_seen, *ended]
        stopped_ms = min(filter(None, stops), default=None)
        yield "INSERT INTO lives (id, seen_ms) VALUES ($1, $2)", life, now
        yield "DELETE FROM lives WHERE ended_ms < $1", now - REMEMBERED_MS
        yield "DELETE FROM outages WHERE to_ms < $1", now - REMEMBERED_MS
    elif life in running:
        stopped_ms = running[life] if now - running[life] > STALL_MS else None
        yield "UPDATE lives SET seen_ms = $2 WHERE id = $1", life, now
    else:
        return None
    if stopped_ms is not None:
        joined = yield "DELETE FROM outages WHERE to_ms >= $1 RETURNING from_ms", min(stopped_ms, now)
        yield "INSERT INTO outages VALUES ($1, $2)", now, min([stopped_ms, *(row[0] for row in joined)])
    outages = yield "SELECT from_ms, to_ms FROM outages WHERE to_ms > $1 ORDER BY to_ms", known_ms
    return Beat(now, {**running, life: now}, [Outage(*row) for row in outages])


def local_ms() -> int:
    return time.time_ns() // 1_000_000


class Pulse:
    def __init__(self, db: Database, life: int, failed_ms: int | None) -> None:
        """`failed_ms` is when this process last served, if its life before this one ended in a failure."""
        self._db, self.life, self._failed_ms = db, life, failed_ms
        self.running: dict[int, int] = {}
        self.outages: list[Outage] = []
        #: When the last outage ended, and when this process last beat.
        self.resumed_ms = self.seen_ms = 0
        self._offset_ms = self._begun = self._done = 0
        self._lock = asyncio.Lock()

    def now(self) -> int:
        """The database's time, which all machines share."""
        return local_ms() + self._offset_ms

    async def beat(self) -> None:
        """Shows that the database takes writes, and learns of the others. Callers who wait share one beat."""
        begun = self._begun
        async with self._lock:
            if self._done > begun:
                return
            self._begun += 1
            before = local_ms()
            news = await self._db.run(beat(self.life, not self.seen_ms, self._failed_ms, self.resumed_ms))
            if news is None:
                self.running = {}
                raise Unavailable
            self._offset_ms = min(max(self._offset_ms, news.now_ms - local_ms()), news.now_ms - before)
            self.running, self.seen_ms, self._done = news.running, news.now_ms, self._begun
            for outage in news.outages:
                while self.outages and self.outages[-1].from_ms >= outage.from_ms:
                    self.outages.pop()
                self.outages.append(outage)
                self.resumed_ms = outage.to_ms

    async def last_seen(self, life: int) -> int:
        rows = await self._db.fetch("SELECT seen_ms FROM lives WHERE id = $1", life)
        return int(rows[0][0]) if rows else 0
