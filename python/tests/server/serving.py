"""`nard serve` in a process of its own on a free loopback port, and players who sit at it."""

import contextlib
import json
import os
import sqlite3
import subprocess
import time

import httpx
import jwt
import nard
import pytest
from support import NARD
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

SECRET = "a secret for the tests, of more than 32 bytes"
PATIENCE = 40


def ticket(player=None, secret=SECRET, **claims):
    claims = {"sub": player, "exp": time.time() + 3600, **claims}
    return jwt.encode({name: value for name, value in claims.items() if value is not None}, secret, "HS256")


ADMIN = ticket(admin=True)


class SqliteFile:
    def __init__(self, folder):
        self.place = folder / "tables.sqlite"

    def sql(self, statement):
        with contextlib.closing(sqlite3.connect(self.place, timeout=PATIENCE)) as database, database:
            return database.execute(statement).fetchall()


class Place:
    """Anywhere that the server's routes answer."""

    def __init__(self, place):
        self.place, self.sockets = place, contextlib.ExitStack()

    def open(self, path, ticket=None, **options):
        url = f"ws://{self.place}{path}"
        socket = self.sockets.enter_context(
            connect(url, max_queue=None, max_size=None, proxy=None, close_timeout=1, **options)
        )
        if ticket:
            with contextlib.suppress(ConnectionClosed):
                socket.send(json.dumps({"version": 1, "ticket": ticket}))
        return socket

    def order(self, text, ticket=None, **options):
        socket = self.open("/tables", ticket, **options)
        with contextlib.suppress(ConnectionClosed):
            socket.send(text)
        return json.loads(socket.recv(PATIENCE))

    def make(self, **terms):
        return self.order(json.dumps({"version": 1, **terms}))["links"]

    def queue(self, ticket=None, **terms):
        socket = self.open("/queue", ticket)
        socket.send(json.dumps({"version": 1, "queue": terms}))
        return socket

    def request(self, path, token=None, method="GET", headers=(), **options):
        headers = dict(headers) | ({"Authorization": f"Bearer {token}"} if token else {})
        return HTTP.request(method, f"http://{self.place}{path}", headers=headers, **options)

    def get(self, path, token=ADMIN):
        return self.request(path, token).raise_for_status().json()

    def post(self, key=None, **order):
        headers = {"Idempotency-Key": key} if key else {}
        return self.request("/api/tables", ADMIN, "POST", headers, json=order).raise_for_status().json()

    def results(self):
        return self.get("/api/results?limit=1000")["results"]

    def is_healthy(self):
        return self.request("/healthz").status_code == 200


HTTP = httpx.Client(timeout=PATIENCE, trust_env=False, limits=httpx.Limits(max_keepalive_connections=0))


class Server(Place):
    """Leaving it is `kill -9`. Unless it is `noisy`, it must not have logged anything."""

    def __init__(self, database, *options, secret=None, noisy=False):
        self.command = [*NARD, "serve", "--port", "0", "--database", database.place, *map(str, options)]
        self.environment = {name: value for name, value in os.environ.items() if name != "NARD_SECRET"}
        self.environment |= {"NARD_SECRET": secret} if secret else {}
        self.is_noisy = noisy

    def __enter__(self):
        self.process = subprocess.Popen(
            self.command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, env=self.environment
        )
        super().__init__(self.process.stdout.readline().strip().removeprefix("Serving on http://"))
        assert self.place.startswith("127.0.0.1:"), self.process.stderr.read()
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()

    def __exit__(self, *_):
        self.process.kill()
        self.log = self.process.communicate()[1]
        self.sockets.close()
        assert "Traceback" not in self.log and (self.is_noisy or not self.log), self.log


class Player:
    def __init__(self, server, link, ticket=None):
        self.client, self.link, self.ticket, self.heard, self.sent_on = nard.Client(), link, ticket, [], None
        self.connect(server)

    def connect(self, server):
        self.socket = server.open(self.link, self.ticket)
        self.client.connect()
        self.send()
        while "synced" not in self.hear():
            pass

    def send(self):
        for text in self.client.outgoing():
            self.socket.send(text)

    def hear(self, timeout=PATIENCE):
        text = self.socket.recv(timeout)
        if link := json.loads(text).get("link"):
            self.sent_on = link
            return []
        self.heard.append(text)
        notices = self.client.receive(text, now_ms())
        self.send()
        assert not [notice for notice in notices if notice.error]
        return [notice.name for notice in notices]

    def listen(self, timeout):
        with contextlib.suppress(TimeoutError):
            while True:
                self.hear(timeout)

    def move(self):
        game = self.client.game
        if game.legal_steps() and not game.steps:
            self.client.step(game.legal_steps()[0].origin, game.legal_steps()[0].die)
        else:
            self.client.act(nard.Bot("beginner").decide(game))
        self.send()

    def act(self, action):
        self.client.act(action)
        self.send()

    def updates(self):
        return [update for text in self.heard if (update := json.loads(text).get("update"))]


def now_ms():
    return time.time_ns() // 1_000_000


def until(condition, *players):
    """Waits, while these players listen, until the condition gives something. Returns that."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline
        for player in players:
            player.listen(0.01)
        time.sleep(0 if players else 0.05)
    return value


def begin(servers, links, tickets=(None, None)):
    """Seats both players, at one server or at one each. Returns the one who has rolled, and the other."""
    servers = servers if isinstance(servers, list) else [servers] * 2
    players = [Player(*seat) for seat in zip(servers, (links["white"], links["black"]), tickets, strict=True)]
    until(lambda: any(player.client.can_act for player in players), *players)
    players.sort(key=lambda player: not player.client.can_act)
    if not players[0].client.game.dice:
        players[0].act("roll")
    until(lambda: all(player.client.game.dice for player in players), *players)
    return players


def play(players, moves=100_000):
    """Plays slowly enough for the limit on messages, until so many moves are sent or the match is over."""
    deadline = time.monotonic() + 200
    while moves and not all(player.client.outcome for player in players):
        assert time.monotonic() < deadline
        for player in players:
            player.listen(0.02 / len(players))
            if player.client.can_act and moves:
                player.move()
                moves -= 1


def assert_nothing_is_lost(server, links, players):
    """All that the players were ever told is what a newcomer is told."""
    stored = Player(server, links["spectator"]).updates()[-1]
    for update in (update for player in players for update in player.updates()):
        assert stored["number"] >= update["number"]
        assert stored["facts"][update["from"] :][: len(update["facts"])] == update["facts"]


def field(socket, name):
    """That field of the next message that has it."""
    while name not in (message := json.loads(socket.recv(PATIENCE))):
        pass
    return message[name]


def refusal(socket):
    return field(socket, "refusal")["reason"]


def closing_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        while True:
            socket.recv(PATIENCE)
    return closed.value.rcvd and closed.value.rcvd.code


def age(database, table, days):
    """Makes it so long since anyone was at a table, and has the server look at it."""
    shift, where = round(days * 86_400_000), f"WHERE table_id = '{table}'"
    for time_ms in ("made_ms", "ended_ms"):
        database.sql(f"UPDATE tables SET {time_ms} = {time_ms} - {shift} WHERE id = '{table}'")
    for number, seating in database.sql(f"SELECT number, seating FROM log {where} AND seating IS NOT NULL"):
        *rest, changed_ms = json.loads(seating)
        older = json.dumps([*rest, changed_ms - shift])
        database.sql(f"UPDATE log SET seating = '{older}' {where} AND number = {number}")
    database.sql(f"UPDATE log SET at_ms = at_ms - {shift} {where} AND number = 0")
    database.sql(f"UPDATE live SET wake_ms = 0 {where}")
