"""When some process must next look at a table, even if none has it open, and when a table expires."""

import json

import nard

from .store import FIRST_LOOK_MS, Card, Seating

#: How long a table with no clock running is kept: from the queue, if a player never came; if a player made
#: it, and nobody came; and once everyone has left.
NO_SHOW_MS, UNUSED_MS, IDLE_MS = FIRST_LOOK_MS, 3600 * 1000, 7 * 24 * 3600 * 1000
#: The process that has a table open acts first. Others step in this long after a deadline or a bot's turn.
STEP_IN_MS, BOT_STEP_IN_MS = 1000, 10_000


def due_ms(card: Card, host: nard.Host, seating: Seating, resumed_ms: int, now: int) -> int:
    """Only a table that has expired is due by `now`. `resumed_ms` is when the last outage ended."""
    if host.wants_bot:
        return now + BOT_STEP_IN_MS
    if (deadline := host.deadline) is not None:
        return max(deadline, now) + STEP_IN_MS
    have_come = [host.has_joined(side) for side in card.tokens]
    if card.source == "queue" and not all(have_come):
        return max(card.made_ms, resumed_ms) + NO_SHOW_MS
    if seating.holders:
        return now + IDLE_MS
    if card.source == "link" and not any(have_come):
        return seating.changed_ms + UNUSED_MS
    return seating.changed_ms + IDLE_MS + int(json.loads(card.terms).get("away_ms", 0))


def wake_ms(stored_ms: int, due_ms: int, now: int) -> int:
    """A stored time that is somewhat early is left alone, so that most moves write only their own entry."""
    return stored_ms if (now + due_ms) // 2 < stored_ms <= due_ms else due_ms
