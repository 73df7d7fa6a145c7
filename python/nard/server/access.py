"""Who is asking, and how often each may ask."""

import asyncio
import dataclasses
import inspect
import ipaddress
import re
import time
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

import jwt
from starlette.requests import HTTPConnection

import nard
from nard import Reason

T = TypeVar("T")
MAX_TICKET_BYTES = 8192
MAX_ID_LENGTH, MAX_NAME_LENGTH = 128, 64
#: Control characters, halves of surrogate pairs, and the marks that would reverse the text around a name.
UNSAFE = re.compile("[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def check_id(value: object, what: str) -> str:
    if not isinstance(value, str) or not 0 < len(value) <= MAX_ID_LENGTH or UNSAFE.search(value):
        raise nard.Error(f"{what} must be a string of 1 to {MAX_ID_LENGTH} printable characters")
    return value


@dataclasses.dataclass(frozen=True)
class Player:
    """One of the maker's users. The queue pairs only players of the same `pool`, such as a stake."""

    id: str
    """Your own identifier for the user."""
    name: str | None = None
    """The name that other players see."""
    pool: str | None = None

    def __post_init__(self) -> None:
        check_id(self.id, "a player's id")
        if self.pool is not None:
            check_id(self.pool, "a player's pool")
        if self.name is not None:
            object.__setattr__(self, "name", UNSAFE.sub("", str(self.name))[:MAX_NAME_LENGTH] or None)


Identify = Callable[[str], Player | None | Awaitable[Player | None]]


class Forbidden(nard.Error):
    """The ticket is good, but is not for this."""

    def __init__(self, message: str) -> None:
        super().__init__(message, Reason.UNAUTHORIZED)


async def call(function: Callable[[Any], T | Awaitable[T]], argument: object) -> T:
    """Calls the maker's function. A plain one runs in a thread, so that it may wait for a database."""
    is_async = inspect.iscoroutinefunction(function)
    value = function(argument) if is_async else await asyncio.to_thread(function, argument)
    return await value if inspect.isawaitable(value) else value


class Doorkeeper:
    def __init__(self, secret: str | None, identify: Identify | None) -> None:
        self._secret, self._identify = secret, identify
        self.knows_players = bool(secret or identify)

    def _claims(self, ticket: str | None) -> dict[str, Any]:
        if not self._secret:
            raise nard.Error("this server takes no tokens, since it has no NARD_SECRET", Reason.UNAUTHORIZED)
        if not ticket:
            raise nard.Error("this needs a ticket", Reason.UNAUTHORIZED)
        try:
            # `iat` is not checked, since the signer's clock may be a little ahead of ours.
            options: Any = {"require": ["exp"], "verify_iat": False}
            return jwt.decode(ticket, self._secret, algorithms=["HS256"], options=options)
        except (jwt.InvalidTokenError, ValueError, TypeError, OverflowError, RecursionError) as error:
            raise nard.Error(f"the ticket is not valid: {error}", Reason.UNAUTHORIZED) from None

    def is_admin(self, ticket: str | None) -> bool:
        try:
            return self._claims(ticket).get("admin") is True
        except nard.Error:
            return False

    async def player(self, ticket: str | None) -> Player:
        if ticket and len(ticket) > MAX_TICKET_BYTES:
            raise nard.Error(f"a ticket has {MAX_TICKET_BYTES} bytes at most", Reason.UNAUTHORIZED)
        if self._identify:
            if not (ticket and (player := await call(self._identify, ticket))):
                raise nard.Error("the ticket is missing or not valid", Reason.UNAUTHORIZED)
            return player
        claims = self._claims(ticket)
        try:
            return Player(check_id(claims.get("sub"), "`sub`"), claims.get("name"), claims.get("pool"))
        except nard.Error as error:
            raise nard.Error(f"the ticket is not valid: {error}", Reason.UNAUTHORIZED) from None

    async def check_seat(self, owner: str | None, ticket: str | None) -> Player | None:
        """A seat that has no owner opens to whoever has its link."""
        if owner is None:
            return None
        if (player := await self.player(ticket)).id != owner:
            raise Forbidden("this seat is another player's")
        return player


def bearer(request: HTTPConnection) -> str | None:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def address(request: HTTPConnection) -> str:
    """The address that limits apply to. With IPv6, one subscriber has a whole /64."""
    try:
        ip = ipaddress.ip_address(request.client.host if request.client else "")
    except ValueError:
        return "unknown"
    if isinstance(ip, ipaddress.IPv6Address):
        return str(ip.ipv4_mapped or ipaddress.ip_network((int(ip), 64), strict=False))
    return str(ip)


class Allowance:
    """So many requests at once, which come back at a steady rate. A long answer counts as several."""

    __slots__ = ("_burst", "_left", "_per_second", "_since")
    BYTES_A_REQUEST = 4096

    def __init__(self, burst: int, per_second: int) -> None:
        self._burst, self._per_second = burst, per_second
        self._left, self._since = float(burst), time.monotonic()

    def is_full(self) -> bool:
        now = time.monotonic()
        self._left = min(self._burst, self._left + (now - self._since) * self._per_second)
        self._since = now
        return self._left == self._burst

    def ask(self, unit: str) -> None:
        if not self.is_full() and self._left < 1:
            raise nard.Error(f"the limit is {self._per_second} {unit} a second", Reason.TOO_MANY)
        self._left -= 1

    def charge(self, size: int) -> None:
        self._left -= size // self.BYTES_A_REQUEST


class Allowances:
    """One allowance for each address."""

    BURST_SECONDS = 10

    def __init__(self, per_second: int) -> None:
        self._per_second = per_second
        self._known: dict[str, Allowance] = {}
        self._tidy_at = 1000

    def of(self, address: str) -> Allowance:
        if address not in self._known:
            if len(self._known) >= self._tidy_at:
                self._known = {key: known for key, known in self._known.items() if not known.is_full()}
                self._tidy_at = 1000 + 2 * len(self._known)
            self._known[address] = Allowance(self._per_second * self.BURST_SECONDS, self._per_second)
        return self._known[address]
