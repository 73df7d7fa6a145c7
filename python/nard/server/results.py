"""Results: what they say, the feed that lists them, and telling them to the maker until each is taken."""

import asyncio
import base64
import contextlib
import hmac
import json
import time
from typing import TYPE_CHECKING, Any

import nard
from nard import Side

from . import access
from .database import Database, log
from .store import Card, Seating, by_side

if TYPE_CHECKING:
    from .hub import Hub

#: A try gets so long. Should the process die meanwhile, another tries again a little later.
TIMEOUT_SECONDS, LEASE_MS = 15, 20_000
LONGEST_WAIT_MS = 600_000
AT_ONCE = 16
CLAIM = f"""UPDATE results SET due_ms = $2, tries = tries + 1 WHERE place IN (
                SELECT place FROM results WHERE due_ms <= $1 ORDER BY due_ms, place LIMIT {AT_ONCE}
                FOR UPDATE SKIP LOCKED
            ) RETURNING place, table_id, body, tries"""


def describe(card: Card, seating: Seating, host: nard.Host | None, now: int) -> str:
    """The result of a table that has ended. One that expired has no host, and no winner."""
    result = host.result if host else None
    played = zip(result.bot_actions, result.actions, strict=True) if result else [(0, 0)] * 2
    shares = by_side(*(by_bot / (in_all or 1) for by_bot, in_all in played))
    return json.dumps(
        {
            "id": card.id,
            "table": card.id,
            "players": card.sitters,
            "names": seating.names,
            "winner": result.winner if result else None,
            "points": result.points if result else 0,
            "ending": result.ending if result else "expired",
            "score": by_side(*(result.score if result else (0, 0))),
            "bot_share": {side: 1.0 if card.bots[side] else shares[side] for side in Side},
            "terms": json.loads(card.terms),
            "source": card.source,
            "pool": card.pool,
            "rematch_of": card.rematch_of,
            "ended_ms": now,
        }
    )


async def feed(db: Database, after: int, limit: int) -> dict[str, Any]:
    rows = await db.fetch(
        "SELECT place, body FROM results WHERE place > $1 ORDER BY place LIMIT $2", after, limit
    )
    return {"results": [json.loads(body) for _, body in rows], "cursor": str(rows[-1][0] if rows else after)}


def signed(secret: str, name: str, body: str) -> dict[str, str]:
    """The headers that Standard Webhooks asks for."""
    timestamp = str(int(time.time()))
    signature = hmac.digest(secret.encode(), f"{name}.{timestamp}.{body}".encode(), "sha256")
    return {
        "content-type": "application/json",
        "webhook-id": name,
        "webhook-timestamp": timestamp,
        "webhook-signature": f"v1,{base64.b64encode(signature).decode()}",
    }


async def keep_telling(hub: "Hub") -> None:
    settings = hub.settings

    async def tell(name: str, body: str) -> None:
        if settings.webhook and settings.secret:
            headers = signed(settings.secret, name, body)
            response = await client.post(settings.webhook, content=body, headers=headers)
            if not response.is_success:
                raise RuntimeError(f"the webhook answered {response.status_code}")
        if settings.on_result:
            await access.call(settings.on_result, json.loads(body))

    async def attempt(place: int, name: str, body: str, tries: int) -> None:
        due_ms = None
        try:
            await asyncio.wait_for(tell(name, body), TIMEOUT_SECONDS)
        except Exception as error:
            wait_ms = min(500 << min(tries, 20), LONGEST_WAIT_MS)
            log.warning(
                "table %s's result was not taken, and is told again in %d s: %r", name, wait_ms // 1000, error
            )
            hub.metrics.untaken.inc()
            due_ms = hub.pulse.now() + wait_ms
        await hub.db.fetch(
            "UPDATE results SET due_ms = $2 WHERE place = $1 AND due_ms IS NOT NULL", place, due_ms
        )

    async with contextlib.AsyncExitStack() as stack:
        if settings.webhook:
            import httpx

            client = await stack.enter_async_context(httpx.AsyncClient(timeout=None))
        while True:
            hub.has_results.clear()
            now = hub.pulse.now()
            if due := await hub.db.fetch(CLAIM, now, now + LEASE_MS):
                await asyncio.wait([hub.start(attempt(*row)) for row in sorted(map(tuple, due))])
            else:
                with contextlib.suppress(asyncio.TimeoutError):
                    await asyncio.wait_for(hub.has_results.wait(), 1)
