"""The SQL for tables and their logs."""

import dataclasses
import json
import secrets
from collections.abc import Sequence
from typing import Any, NamedTuple

import nard
from nard import Side

from .database import Database, Work
from .orders import Order

#: What transactions take turns at. Any one of them takes only one turn, so they cannot deadlock.
MAKING, ENDING, BEATING = 1, 2, 3
#: How long a new table waits before the first look at whether it has expired.
FIRST_LOOK_MS = 30_000
#: So many entries before a save are kept, for processes that have yet to follow them.
KEPT_ENTRIES = 20


class Card(NamedTuple):
    """A row of `tables`."""

    id: str
    made_ms: int
    terms: str
    #: Who asked for the table: "api", "link" or "queue". A rematch has its first table's source.
    source: str
    pool: str | None
    rematch_of: str | None
    #: "waiting", "playing", "finished" or "expired".
    state: str
    white_token: str
    black_token: str
    spectator_token: str
    white_player: str | None
    black_player: str | None
    white_bot: str | None
    black_bot: str | None
    white_name: str | None
    black_name: str | None

    @property
    def tokens(self) -> dict[Side, str]:
        """A bot's seat has no link."""
        tokens = by_side(self.white_token, self.black_token)
        return {side: token for side, token in tokens.items() if not self.bots[side]}

    @property
    def players(self) -> dict[Side, str | None]:
        return by_side(self.white_player, self.black_player)

    @property
    def bots(self) -> dict[Side, str | None]:
        return by_side(self.white_bot, self.black_bot)

    @property
    def names(self) -> dict[Side, str | None]:
        return by_side(self.white_name, self.black_name)

    @property
    def sitters(self) -> dict[Side, Any]:
        """The players as an order gives them: a user's id, a bot, or None for whoever has the link."""
        return {side: {"bot": bot} if bot else self.players[side] for side, bot in self.bots.items()}

    def seat_of(self, token: str) -> Side | None:
        return {self.white_token: Side.WHITE, self.black_token: Side.BLACK}.get(token)

    def links(self, prefix: str, sides: Sequence[Side | None] = tuple(Side)) -> dict[str, str]:
        tokens = {str(side): token for side, token in self.tokens.items() if side in sides}
        tokens["spectator"] = self.spectator_token
        return {seat: f"{prefix}/tables/{token}" for seat, token in tokens.items()}


COLUMNS = ", ".join(Card._fields)


def by_side(white: Any, black: Any) -> dict[Side, Any]:
    return {Side.WHITE: white, Side.BLACK: black}


class Holder(NamedTuple):
    """The connection that has a seat, and the life of the process that has the connection."""

    life: int
    connection: str


@dataclasses.dataclass(frozen=True)
class Seating:
    """Who is at a table. It changes only through the log, so all processes agree on it."""

    holders: dict[Side, Holder]
    names: dict[Side, str | None]
    changed_ms: int

    def write(self) -> str:
        return json.dumps([self.holders, self.names, self.changed_ms], separators=(",", ":"))

    @staticmethod
    def read(text: str) -> "Seating":
        holders, names, changed_ms = json.loads(text)
        holders = {Side(side): Holder(*holder) for side, holder in holders.items()}
        return Seating(holders, {Side(side): name for side, name in names.items()}, changed_ms)

    def changed(self, side: Side, holder: Holder | None, now: int, name: str | None = None) -> "Seating":
        holders = {seat: other for seat, other in {**self.holders, side: holder}.items() if other}
        return Seating(holders, {**self.names, side: name or self.names[side]}, now)


class Entry(NamedTuple):
    """A row of `log`."""

    table_id: str
    number: int
    at_ms: int
    #: The table's time in `live` from this row on. It is never later than the table needs.
    wake_ms: int
    change: str | None = None
    seating: str | None = None
    #: The host after this entry. An entry that has one has the seating too, so loading can begin at it.
    save: str | None = None


class Quota(NamedTuple):
    """The most tables that may be unfinished: in all, and of one maker's."""

    in_all: int
    each: int


def find(column: str, value: str) -> Work[Card | None]:
    rows = yield f"SELECT {COLUMNS} FROM tables WHERE {column} = $1", value
    return Card(*rows[0]) if rows else None


async def follow_link(db: Database, token: str) -> Card:
    condition = "white_token = $1 OR black_token = $1 OR spectator_token = $1"
    is_token = token.isascii() and token.isalnum()
    found = await db.fetch(f"SELECT {COLUMNS} FROM tables WHERE {condition}", token) if is_token else []
    if not found:
        raise nard.Error("this link leads to no table", nard.Reason.NO_TABLE)
    return Card(*found[0])


def check_room(maker: str | None, quota: Quota) -> Work[None]:
    [(in_all, own)] = yield "SELECT count(*), (SELECT count(*) FROM live WHERE maker = $1) FROM live", maker
    if in_all >= quota.in_all:
        raise nard.Error(f"the server has its limit of {quota.in_all} tables", nard.Reason.TOO_MANY)
    if own >= quota.each:
        message = f"one address or player may have {quota.each} unfinished tables at most"
        raise nard.Error(message, nard.Reason.TOO_MANY)


def add(order: Order, quota: Quota, key: str | None = None) -> Work[Card]:
    """Makes a table, or gives the one that was made with this `key` before."""
    [(_, now)] = yield "SELECT take_turn($1), now_ms()", MAKING
    if key and (card := (yield from find("request_key", key))):
        if (card.terms, card.players, card.bots) != (order.terms, order.players, order.bots):
            raise nard.Error("this Idempotency-Key was used for a table with other terms or players")
        return card
    yield from check_room(order.maker, quota)
    host = nard.Host.from_terms(order.terms)
    for side in Side:
        host.hand_over(side, order.bots[side], now)
        host.set_name(side, order.names[side], now)
    card = Card(
        *(secrets.token_hex(12), now, order.terms, order.source, order.pool, order.rematch_of, "waiting"),
        *(secrets.token_hex(16) for _ in range(3)),
        *(seats[side] for seats in (order.players, order.bots, order.names) for side in Side),
    )
    places = ", ".join(f"${place + 1}" for place in range(len(card) + 1))
    yield f"INSERT INTO tables ({COLUMNS}, request_key) VALUES ({places})", *card, key
    wake_ms = now if host.wants_bot else now + FIRST_LOOK_MS
    yield "INSERT INTO log VALUES ($1, 0, $2, $3, NULL, NULL, $4)", card.id, now, wake_ms, host.save()
    yield "INSERT INTO live (table_id, wake_ms, maker) VALUES ($1, $2, $3)", card.id, wake_ms, order.maker
    return card


#: Gives no row if another process has taken the entry's number, or has deleted the entry before it.
APPEND = """INSERT INTO log SELECT table_id, $2, $3, $4, $5, $6, $7 FROM log
            WHERE table_id = $1 AND number = CAST($2 AS BIGINT) - 1 FOR KEY SHARE
            ON CONFLICT DO NOTHING RETURNING 1"""


def append(entry: Entry, seating: Seating | None, state: str | None, result: str | None) -> Work[bool]:
    """Adds an entry that changes more than the host, with all that follows from it."""
    if not (yield APPEND, *entry):
        return False
    name = entry.table_id
    if entry.save:
        yield "DELETE FROM log WHERE table_id = $1 AND number < $2", name, entry.number - KEPT_ENTRIES
    if seating:
        lives = (holder and holder.life for holder in map(seating.holders.get, Side))
        yield "UPDATE live SET white_life = $2, black_life = $3 WHERE table_id = $1", name, *lives
        yield (
            """UPDATE tables SET white_name = $2, black_name = $3 WHERE id = $1
               AND ($2 <> coalesce(white_name, '') OR $3 <> coalesce(black_name, ''))""",
            *(name, *map(seating.names.get, Side)),
        )
    if state:
        yield "UPDATE tables SET state = $2 WHERE id = $1", name, state
    if result is None:
        yield "UPDATE live SET wake_ms = $2 WHERE table_id = $1", name, entry.wake_ms
        return True
    yield "UPDATE tables SET ended_ms = $2 WHERE id = $1", name, entry.at_ms
    yield "DELETE FROM live WHERE table_id = $1", name
    # The turn lasts until the commit, so results become visible in the order of their places. A place is at
    # least the time, so that a reader's cursor is still behind new results after a backup is restored.
    yield "SELECT take_turn($1)", ENDING
    [(last, now)] = yield ("SELECT coalesce(max(place), 0), now_ms() FROM results",)
    yield "INSERT INTO results VALUES ($1, $2, $3, 0, 0)", max(last + 1, now), name, result
    return True


def drop(last: Entry) -> Work[bool]:
    """Deletes a table, unless it has changed since the entry before `last`."""
    # Taking that entry first keeps this from deadlocking with a process that is appending to it.
    before = "SELECT 1 FROM log WHERE table_id = $1 AND number = $2 FOR UPDATE SKIP LOCKED"
    if not ((yield before, last.table_id, last.number - 1) and (yield APPEND, *last)):
        return False
    yield from delete(last.table_id)
    return True


def delete(name: str) -> Work[None]:
    yield "DELETE FROM tables WHERE id = $1", name
    yield "DELETE FROM live WHERE table_id = $1", name
    yield "DELETE FROM log WHERE table_id = $1", name


def delete_ended(before_ms: int) -> Work[list[str]]:
    """Deletes some of the tables that ended before this time. Their results stay in the feed."""
    old = yield "SELECT id FROM tables WHERE ended_ms < $1 LIMIT 50 FOR UPDATE SKIP LOCKED", before_ms
    for (name,) in old:
        yield from delete(name)
    return [name for (name,) in old]


async def entries(db: Database, name: str, after: int) -> list[Entry]:
    rows = await db.fetch(
        "SELECT * FROM log WHERE table_id = $1 AND number > $2 ORDER BY number", name, after
    )
    return [Entry(*row) for row in rows]


def claim_due(now: int, lease_ms: int) -> Work[list[Card]]:
    """Takes tables that need a look. Should this process die, they are due again when the lease ends."""
    due = yield (
        """UPDATE live SET wake_ms = $2 WHERE table_id IN (
               SELECT table_id FROM live WHERE wake_ms <= $1 ORDER BY wake_ms LIMIT 50 FOR UPDATE SKIP LOCKED
           ) RETURNING table_id""",
        *(now, now + lease_ms),
    )
    cards = []
    for (name,) in due:
        if card := (yield from find("id", name)):
            cards.append(card)
    return cards


async def tables_of(db: Database, player: str, before: tuple[int, str], limit: int) -> list[Card]:
    """A player's tables, newest first, from those made before this time and id."""
    order = "ORDER BY made_ms DESC, id DESC LIMIT $4"
    halves = (
        f"""SELECT * FROM (
                SELECT {COLUMNS} FROM tables WHERE {side}_player = $1 AND (made_ms, id) < ($2, $3) {order}
            ) AS {side}"""
        for side in Side
    )
    return [
        Card(*row) for row in await db.fetch(f"{' UNION ALL '.join(halves)} {order}", player, *before, limit)
    ]
