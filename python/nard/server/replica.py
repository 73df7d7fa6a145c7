"""This process's copy of a table's host, kept in step with the table's log."""

import abc
import time
from collections.abc import Callable
from typing import TYPE_CHECKING

import nard
from nard import Reason, Side

from . import keeping, results, store
from .database import Unavailable
from .pulse import STALL_MS
from .store import Card, Entry, Seating

if TYPE_CHECKING:
    from .hub import Hub

PING = '{"version":1,"have":0,"ask":"ping"}'
#: In place of a change of the host, this ends the log of a table that expired.
EXPIRED = "expired"
#: A save keeps the log short and quick to load. A long one comes less often, so a move's share is the same.
ENTRIES_A_SAVE, SAVED_BYTES_AN_ENTRY = 1000, 100


def gone() -> nard.Error:
    return nard.Error("this table has expired", Reason.NO_TABLE)


class Replica(abc.ABC):
    """Every change is in the log before anyone hears of it. Of two processes that make one at once, the log
    takes one. The other takes its own back, follows the winner, and tries again.

    Only one of its coroutines may be running at a time.
    """

    host: nard.Host
    seating: Seating

    def __init__(self, hub: "Hub", card: Card) -> None:
        self.hub, self.card, self.state = hub, card, card.state
        #: The last entry of the log that this copy has followed.
        self.last = Entry(card.id, -1, 0, 0)
        self._save_at = 0

    @abc.abstractmethod
    def _tell(self, update: str | None, is_reseated: bool) -> None:
        """Called for each entry once it is in the log, whoever wrote it."""

    @abc.abstractmethod
    def _look_ahead(self, is_own_change: bool) -> None:
        """Called when the copy is up to date."""

    @abc.abstractmethod
    def _dismiss(self, error: nard.Error) -> None:
        """Called when the table's connections cannot go on."""

    async def _act(
        self,
        call: Callable[[int], list[nard.Message]],
        *,
        reseat: Callable[[int], Seating] | None = None,
        only_if: Callable[[], bool] = lambda: True,
        arrived: int | None = None,
        force: bool = False,
    ) -> list[nard.Message]:
        """Makes one call on the host, after excusing every outage, and stores what it changes.

        `call` and `reseat` are given the time. With `force`, an entry is written even if nothing changes.
        """
        arrived = arrived or self.hub.pulse.now()
        while True:
            if await self._excuse_an_outage(arrived):
                continue
            if not only_if() or self.state == "expired":
                return []
            now = self._proven(max(arrived, self.last.at_ms))
            messages = call(now)
            if await self._commit(now, messages, reseat(now) if reseat else None, force):
                return messages

    async def _excuse_an_outage(self, now: int) -> bool:
        """Tells the host of the next time in which a player could not be heard, if there is one."""
        pulse, deadline = self.hub.pulse, self.host.deadline
        if self.hub.is_down:
            raise Unavailable
        is_due = deadline is not None and pulse.seen_ms < deadline <= now
        if is_due or now - pulse.seen_ms > STALL_MS or self._cut_off():
            await pulse.beat()
        if pulse.resumed_ms > self.last.at_ms and not self._is_any_time_running():
            self.last = self.last._replace(at_ms=pulse.resumed_ms)
        if pulse.resumed_ms > self.last.at_ms:
            stopped, resumed = next(outage for outage in pulse.outages if outage.to_ms > self.last.at_ms)
            messages = self.host.resume(resumed, stopped_ms=max(stopped, self.last.at_ms))
            if await self._commit(resumed, messages, force=True):
                # Seats that were connected all along have no need to come back.
                for side in Side:
                    if side in self.seating.holders and side not in self._cut_off():
                        await self._commit(self.last.at_ms, self.host.receive(side, PING, self.last.at_ms))
            return True
        for side in self._cut_off():
            stopped = max(await pulse.last_seen(self.seating.holders[side].life), pulse.resumed_ms)
            now = max(now, self.last.at_ms, stopped + 1)
            messages = self.host.resume(now, stopped_ms=stopped, seat=side)
            await self._commit(now, messages, self.seating.changed(side, None, now))
            return True
        return False

    def _is_any_time_running(self) -> bool:
        """A clock, or an absent player's time to come back."""
        is_away = self.card.tokens.keys() - self.seating.holders.keys() or self._cut_off()
        return self.host.outcome is None and (self.host.deadline is not None or bool(is_away))

    def _cut_off(self) -> list[Side]:
        """The sides whose connection was to a process that has stopped."""
        running = self.hub.pulse.running
        return [side for side, holder in self.seating.holders.items() if holder.life not in running]

    def _proven(self, now: int) -> int:
        """Time stops short of a deadline until each awaited player's process is known to have outlived it."""
        deadline = self.host.deadline
        if deadline is not None and deadline <= now:
            for side, holder in self.seating.holders.items():
                if self.host.is_waiting_for(side) and self.hub.pulse.running.get(holder.life, 0) < deadline:
                    return deadline - 1
        return now

    async def _commit(
        self, now: int, messages: list[nard.Message], seating: Seating | None = None, force: bool = False
    ) -> bool:
        """Stores the change that gave these messages, and tells of it. False if another process was first."""
        update = messages[0].text if messages and messages[0].to == "everyone" else None
        if not (update or seating or force):
            return True
        entry = None
        try:
            entry = await self._store(now, self.host.last_change if update else None, seating, force)
        finally:
            # Should an interrupted write go through after all, it is followed like another process's.
            if update and not entry:
                self.host.revert()
        if not entry:
            self.hub.metrics.races.inc()
            await self._catch_up()
            return False
        self.hub.db.announce(self.card.id)
        self._take_in(entry, update)
        self._look_ahead(is_own_change=True)
        return True

    async def _store(
        self, now: int, change: str | None, seating: Seating | None, force: bool
    ) -> Entry | None:
        hub, began, state = self.hub, time.perf_counter(), self._host_state()
        news, wake_ms = state if state != self.state else None, self.last.wake_ms
        if state in ("waiting", "playing"):
            wake_ms = keeping.wake_ms(wake_ms, self._due_ms(seating or self.seating, now), now)
        result = results.describe(self.card, self.seating, self.host, now) if news == "finished" else None
        save = self.host.save() if result or self.last.number >= self._save_at else None
        seating = seating or (self.seating if save else None)
        written = seating.write() if seating else None
        entry = Entry(self.card.id, self.last.number + 1, now, wake_ms, change, written, save)
        if seating or news or force or wake_ms != self.last.wake_ms:
            is_stored = await hub.db.run(store.append(entry, seating, news, result))
        else:
            is_stored = bool(await hub.db.fetch(store.APPEND, *entry))
        hub.metrics.writes.observe(time.perf_counter() - began)
        if is_stored and result:
            hub.metrics.results.inc()
            hub.has_results.set()
        return entry if is_stored else None

    async def _catch_up(self) -> None:
        entries = await store.entries(self.hub.db, self.card.id, self.last.number)
        if not entries and await self.hub.db.run(store.find("id", self.card.id)) is None:
            self._dismiss(gone())
            raise gone()
        now = self.hub.pulse.now()
        if entries and (self.last.number < 0 or entries[0].number > self.last.number + 1):
            # This copy is new, or is so far behind that the entries it lacks have made way for a save.
            start = max(place for place, entry in enumerate(entries) if entry.save)
            saved, *entries = entries[start:]
            self.host = nard.Host.load(saved.save or "")
            self.host.resume(now, stopped_ms=now)
            self.seating = Seating({}, self.card.names, saved.at_ms)
            self._dismiss(Unavailable())
            self._take_in(saved, None)
        for entry in entries:
            messages = []
            if entry.change == EXPIRED:
                self.state = "expired"
                self._dismiss(gone())
            elif entry.change:
                messages = self.host.follow(entry.change, now)
            self._take_in(entry, messages[0].text if messages else None)
        self._look_ahead(is_own_change=False)

    def _take_in(self, entry: Entry, update: str | None) -> None:
        self.last = Entry(*entry[:4])
        if entry.save:
            self._save_at = entry.number + max(ENTRIES_A_SAVE, len(entry.save) // SAVED_BYTES_AN_ENTRY)
        # The first entry of an upgraded table may hold a finished match that has no result yet.
        if entry.number:
            self.state = self._host_state()
        if entry.seating:
            self.seating = Seating.read(entry.seating)
        self._tell(update, is_reseated=bool(entry.seating))

    def _host_state(self) -> str:
        if self.state in ("finished", "expired"):
            return self.state
        if self.host.outcome:
            return "finished"
        return "playing" if self.state == "playing" or all(map(self.host.has_joined, Side)) else "waiting"

    def _due_ms(self, seating: Seating, now: int) -> int:
        return keeping.due_ms(self.card, self.host, seating, self.hub.pulse.resumed_ms, now)

    async def _expire_if_due(self) -> None:
        """A back end that knows the players gets a result, since it may be holding their stakes."""
        now = self.hub.pulse.now()
        if self.state in ("finished", "expired") or now < self._due_ms(self.seating, now):
            return
        entry = Entry(self.card.id, self.last.number + 1, now, now, EXPIRED)
        if any(self.card.players.values()) and (self.card.source == "api" or self.state == "playing"):
            result = results.describe(self.card, self.seating, None, now)
            await self.hub.db.run(store.append(entry, None, "expired", result))
        else:
            await self.hub.db.run(store.drop(entry))
        self.hub.db.announce(self.card.id)
        await self._catch_up()
