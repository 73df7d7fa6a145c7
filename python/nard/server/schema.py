"""The database's layout, and the way to it from each earlier version."""

import json
import secrets

import nard

from .database import Work

VERSION = 2

#: SQLite fills in `{compact}`.
TABLES = """
    -- What a table was made with, and what the API tells of it.
    CREATE TABLE tables (
        id TEXT PRIMARY KEY, made_ms BIGINT NOT NULL, terms TEXT NOT NULL,
        source TEXT NOT NULL, pool TEXT, rematch_of TEXT, state TEXT NOT NULL,
        white_token TEXT NOT NULL UNIQUE, black_token TEXT NOT NULL UNIQUE,
        spectator_token TEXT NOT NULL UNIQUE,
        white_player TEXT, black_player TEXT, white_bot TEXT, black_bot TEXT,
        white_name TEXT, black_name TEXT, request_key TEXT, ended_ms BIGINT
    );
    CREATE UNIQUE INDEX by_request ON tables (request_key) WHERE request_key IS NOT NULL;
    CREATE INDEX by_white ON tables (white_player, made_ms, id) WHERE white_player IS NOT NULL;
    CREATE INDEX by_black ON tables (black_player, made_ms, id) WHERE black_player IS NOT NULL;
    CREATE INDEX by_end ON tables (ended_ms) WHERE ended_ms IS NOT NULL;

    -- A row for each change at a table. Now and then one has the host's whole save, and older rows go.
    CREATE TABLE log (
        table_id TEXT NOT NULL, number BIGINT NOT NULL, at_ms BIGINT NOT NULL, wake_ms BIGINT NOT NULL,
        change TEXT, seating TEXT, save TEXT, PRIMARY KEY (table_id, number)
    ) {compact};

    -- The tables that have not ended: when each needs a look, and which processes hold its seats.
    CREATE TABLE live (
        table_id TEXT PRIMARY KEY, wake_ms BIGINT NOT NULL, maker TEXT, white_life BIGINT, black_life BIGINT
    );
    CREATE INDEX by_wake ON live (wake_ms);
    CREATE INDEX by_maker ON live (maker) WHERE maker IS NOT NULL;

    -- `due_ms` is when to try the webhook next, and null once it has taken the result.
    CREATE TABLE results (
        place BIGINT PRIMARY KEY, table_id TEXT NOT NULL UNIQUE, body TEXT NOT NULL,
        due_ms BIGINT, tries BIGINT NOT NULL
    );
    CREATE INDEX by_due ON results (due_ms) WHERE due_ms IS NOT NULL;

    -- Who waits for an opponent. `token` is filled in when one is found.
    CREATE TABLE queue (
        id TEXT PRIMARY KEY, life BIGINT NOT NULL, wish TEXT NOT NULL, since_ms BIGINT NOT NULL,
        player TEXT, name TEXT, token TEXT
    );
    CREATE INDEX by_wish ON queue (wish, since_ms);

    -- A life is one process's unbroken time of service.
    CREATE TABLE lives (id BIGINT PRIMARY KEY, seen_ms BIGINT NOT NULL, ended_ms BIGINT);
    CREATE INDEX running ON lives (id) WHERE ended_ms IS NULL;
    CREATE TABLE outages (to_ms BIGINT PRIMARY KEY, from_ms BIGINT NOT NULL)
"""


def upgrade(version: int, compact: str = "") -> Work[None]:
    """Goes from `version` to the present one. An empty database has version 0."""
    if version > VERSION:
        raise nard.Error(f"it is of version {version}, from a newer nard")
    if version == 1:
        yield ("ALTER TABLE tables RENAME TO first_tables",)
    if version < 2:
        for statement in TABLES.format(compact=compact).split(";"):
            yield (statement,)
    if version == 1:
        yield from copy_first_tables()
        yield ("DROP TABLE first_tables",)


def copy_first_tables() -> Work[None]:
    """Version 1 kept one save for each table. Each is due at once, so the server finds which have ended."""
    [(now,)] = yield ("SELECT now_ms()",)
    for (row,) in (yield ("SELECT rowid FROM first_tables",)):
        [(white, black, spectator, bot, changed, save)] = yield (
            "SELECT white, black, spectator, bot, changed, save FROM first_tables WHERE rowid = $1",
            row,
        )
        name = secrets.token_hex(12)
        try:
            host = nard.Host.load(save)
            host.resume(now)
            if bot and host.result is None:
                host.hand_over("black", bot, now)
            terms, save = host.terms_json, host.save()
        except nard.Error:
            # A damaged save is kept as it is. It spoils only its own table, as it did before.
            terms = json.dumps({})
        yield (
            """INSERT INTO tables
                   (id, made_ms, terms, source, state, white_token, black_token, spectator_token, black_bot)
               VALUES ($1, $2, $3, 'link', 'waiting', $4, $5, $6, $7)""",
            *(name, int(changed * 1000), terms, white, black, spectator, bot),
        )
        yield "INSERT INTO log VALUES ($1, 0, $2, 0, NULL, NULL, $3)", name, now, save
        yield "INSERT INTO live (table_id, wake_ms) VALUES ($1, 0)", name
