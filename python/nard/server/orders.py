"""Reads the requests for tables that clients and back ends send."""

import dataclasses
import json
from typing import Any

import nard
from nard import Reason, Side

from .access import check_id

#: The fields that the core reads as a table's terms.
TERMS = {"rules", "length", "clock", "endless", "away_ms", "stand_in", "rematch"}


def nobody() -> dict[Side, str | None]:
    return dict.fromkeys(Side)


@dataclasses.dataclass
class Order:
    #: The core's canonical text, so equal terms are equal strings.
    terms: str
    source: str
    #: The address or player whose quota the table counts against. The operator has none.
    maker: str | None = None
    players: dict[Side, str | None] = dataclasses.field(default_factory=nobody)
    bots: dict[Side, str | None] = dataclasses.field(default_factory=nobody)
    names: dict[Side, str | None] = dataclasses.field(default_factory=nobody)
    pool: str | None = None
    rematch_of: str | None = None


def bad(cause: object) -> nard.Error:
    return nard.Error(f"this is not a request for a table: {cause}", Reason.BAD_MESSAGE)


def read_object(text: str | bytes, limit: int = nard.MAX_REQUEST_BYTES) -> dict[str, Any]:
    if len(text) > limit:
        raise nard.Error(f"the message is over the limit of {limit} bytes", Reason.TOO_LONG)
    try:
        message = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise bad(error) from None
    if not isinstance(message, dict):
        raise bad("it is not a JSON object")
    return message


def check_fields(fields: dict[str, Any], known: set[str]) -> None:
    """A misspelt field is refused, since the table would otherwise be made with the wrong terms."""
    version = fields.get("version")
    if not isinstance(version, int):
        raise bad("it has no version")
    if version > 1:
        raise nard.Error("the message is from a newer nard; this one reads version 1", Reason.NEWER_VERSION)
    if unknown := fields.keys() - known - {"version"}:
        raise bad(f"it has the unknown field {min(unknown)!a}")


def read_terms(fields: dict[str, Any]) -> str:
    terms = {"rematch": True} | {name: value for name, value in fields.items() if name in TERMS}
    return nard.Host.from_terms(json.dumps(terms)).terms_json


def read_level(level: object) -> str:
    if not isinstance(level, str):
        raise bad("a bot's level is a string")
    return str(nard.Bot(level.encode(errors="replace").decode()).level)


def read_order(fields: dict[str, Any], source: str, maker: str | None = None) -> Order:
    """Only the operator, whose source is "api", may name players."""
    check_fields(fields, TERMS | ({"bot", "players"} if source == "api" else {"bot"}))
    order = Order(read_terms(fields), source, maker)
    players = {} if fields.get("players") is None else fields["players"]
    if not isinstance(players, dict) or players.keys() - set(Side):
        raise bad('`players` is an object with the fields "white" and "black"')
    if fields.get("bot") is not None:
        if players.get("black") is not None:
            raise bad("both `bot` and `players` say who plays Black")
        players = {**players, "black": {"bot": fields["bot"]}}
    for side, player in players.items():
        if isinstance(player, dict) and player.keys() == {"bot"}:
            order.bots[Side(side)] = read_level(player["bot"])
        elif player is not None:
            order.players[Side(side)] = check_id(player, f"the {side} player")
    if order.players[Side.WHITE] and len(set(order.players.values())) == 1:
        raise bad("one player cannot take both seats")
    return order


def read_wish(message: dict[str, Any]) -> str:
    """The terms that a message to the queue asks for."""
    check_fields(message, {"queue"})
    if not isinstance(terms := message.get("queue"), dict):
        raise bad("it needs the field `queue`, with the terms")
    check_fields({"version": 1, **terms}, TERMS)
    return read_terms(terms)
