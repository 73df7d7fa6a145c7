"""`nard serve`, in a process of its own on a free loopback port."""

import contextlib
import http.client
import json
import random
import shutil
import sqlite3
import subprocess
import time
from pathlib import Path

import nard
import pytest
from support import NARD, posix_only, run_nard
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

pytestmark = posix_only
GOLDEN = Path(__file__).parent / "golden"


class Server:
    def __init__(self, folder, *options):
        self.command = [*NARD, "serve", "--port", "0", "--database", folder / "tables.sqlite", *options]
        self.sockets = contextlib.ExitStack()

    def __enter__(self):
        self.process = subprocess.Popen(
            self.command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
        )
        self.place = self.process.stdout.readline().strip().removeprefix("Serving on http://")
        assert self.place.startswith("127.0.0.1:"), self.process.stderr.read()
        return self

    def __exit__(self, *_):
        self.process.kill()
        assert not self.process.communicate()[1]
        self.sockets.close()

    def open(self, path, **options):
        return self.sockets.enter_context(connect(f"ws://{self.place}{path}", max_queue=None, **options))

    def order(self, text):
        socket = self.open("/tables")
        socket.send(text)
        return json.loads(socket.recv(30))

    def make(self, **terms):
        return self.order(json.dumps({"version": 1, **terms}))["links"]

    def get(self, path):
        with contextlib.closing(http.client.HTTPConnection(self.place)) as connection:
            connection.request("GET", path)
            response = connection.getresponse()
            return response.status, response.getheader("Content-Type"), response.read()


class Player:
    def __init__(self, server, link):
        self.client, self.link, self.heard = nard.Client(), link, []
        self.connect(server)

    def connect(self, server):
        self.socket = server.open(self.link)
        self.client.connect()
        self.send()
        while "synced" not in self.hear():
            pass

    def send(self):
        for text in self.client.outgoing():
            self.socket.send(text)

    def hear(self, timeout=30):
        self.heard.append(self.socket.recv(timeout))
        notices = self.client.receive(self.heard[-1])
        self.send()
        assert not [notice for notice in notices if notice.error]
        return [notice.name for notice in notices]

    def move(self):
        game = self.client.game
        if game.legal_steps() and not game.steps:
            self.client.step(game.legal_steps()[0].origin, game.legal_steps()[0].die)
        else:
            self.client.act(nard.Bot("beginner").decide(game))
        self.send()


def play(players, moves=100_000):
    """Plays slowly enough for the limit on messages, until so many moves are sent or the match is over."""
    deadline = time.monotonic() + 200
    while moves and not all(player.client.outcome for player in players):
        assert time.monotonic() < deadline
        for player in players:
            with contextlib.suppress(TimeoutError):
                while True:
                    player.hear(0.02 / len(players))
            if player.client.can_act and moves:
                player.move()
                moves -= 1


def refusal(socket):
    while "refusal" not in (message := json.loads(socket.recv(30))):
        pass
    return message["refusal"]["reason"]


def closing_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        while True:
            socket.recv(30)
    return closed.value.rcvd.code


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    for name in ("index.html", "rules.wasm", ".hidden", "../outside.txt"):
        (site / name).write_text(name)
    (site / "link.txt").symlink_to(site / "../outside.txt")
    with Server(
        tmp_path_factory.mktemp("data"), "--static", site, "--origin", "https://friend.example/"
    ) as made:
        yield made


def test_a_match_is_played_and_watched_and_no_link_is_told(server):
    links = server.make(rules="hypergammon", length=2)
    players = [Player(server, link) for link in links.values()]
    play(players)
    assert [player.client.seat for player in players] == ["white", "black", None]
    assert len({(player.client.outcome, player.client.game.save()) for player in players}) == 1
    told = "".join(text for player in players for text in player.heard)
    assert not [link for link in links.values() if link.removeprefix("/tables/") in told]


def test_a_bot_takes_blacks_seat_and_comes_back_with_the_table(server):
    links = server.make(rules="hypergammon", bot="beginner")
    assert set(links) == {"white", "spectator"}
    player = Player(server, links["white"])
    play([player], 2)
    player.socket.close()
    player.connect(server)
    play([player])
    assert player.client.outcome.winner


def test_sigkill_loses_nothing_that_was_acknowledged(tmp_path):
    chance, players = random.Random(1), []
    for life in range(8):
        with Server(tmp_path) as server:
            if not players:
                links = server.make(rules="hypergammon cube=off", length=3, clock=None)
                players = [Player(server, links[seat]) for seat in ("white", "black")]
            else:
                witness = Player(server, links["spectator"])
                stored = json.loads(witness.heard[-1])["update"]
                for player in players:
                    for update in filter(None, (json.loads(text).get("update") for text in player.heard)):
                        assert stored["number"] >= update["number"]
                        assert stored["facts"][update["from"] :][: len(update["facts"])] == update["facts"]
                    player.connect(server)
            # The kill comes with a request just sent, so it may be anywhere on its way to the disk.
            play(players, 100_000 if life == 7 else chance.randrange(1, 12))
            assert bool(players[0].client.outcome) == (life == 7)
            time.sleep(chance.random() * 0.003)
    assert players[0].client.series.save() == players[1].client.series.save()


def test_a_clock_runs_out_with_no_message(server):
    links = server.make(length=3, clock={"delay_ms": 200, "reserve_ms": 300})
    players = [Player(server, links[seat]) for seat in ("white", "black")]
    while not players[0].client.outcome:
        players[0].hear()
    assert (players[0].client.outcome.ending, players[0].client.outcome.points) == ("timed-out", 3)


def test_bad_messages_are_refused_and_touch_no_table(server):
    links, others = server.make(), server.make(rules="hypergammon")
    white, spectator = server.open(links["white"]), server.open(links["spectator"])
    leave = '{"version":1,"number":1,"have":0,"ask":{"action":"abandon"}}'
    for socket, text, reason in [
        (white, "hello", "bad-message"),
        (white, b"\xff\xfe", "bad-message"),
        (white, " " * 2000, "too-long"),
        (white, '{"version":2}', "newer-version"),
        (spectator, leave, "spectator"),
    ]:
        socket.send(text)
        assert refusal(socket) == reason
    white.send(" " * 100_000)
    assert closing_code(white) == 1009
    assert json.loads(Player(server, links["spectator"]).heard[0])["update"]["number"] == 0
    play([Player(server, others[seat]) for seat in ("white", "black")], 5)


@pytest.mark.parametrize(
    ("text", "reason", "cause"),
    [
        ("", "bad-message", "not a request"),
        ("[]", "bad-message", "not a request"),
        ("[" * 1000, "bad-message", "not a request"),
        ("{}", "bad-message", "no version"),
        ('{"version":2}', "newer-version", "newer"),
        ('{"version":1,"lenght":5}', "bad-message", "lenght"),
        ('{"version":1,"rules":"chess"}', "bad-rules", "chess"),
        ('{"version":1,"length":100}', "bad-argument", "99"),
        ('{"version":1,"length":"5"}', "bad-message", "integer"),
        ('{"version":1,"clock":{"delay_ms":5}}', "bad-message", "reserve_ms"),
        ('{"version":1,"bot":"god"}', "bad-argument", "god"),
        (" " * 2000, "too-long", "1024"),
    ],
    ids=range(12),
)
def test_a_bad_order_is_refused(server, text, reason, cause):
    answer = server.order(text)["refusal"]
    assert answer["reason"] == reason and cause in answer["message"]


def test_an_unknown_link_is_final(server):
    socket = server.open("/tables/" + "0" * 32)
    (notice,) = nard.Client().receive(socket.recv(30))
    assert (notice.name, notice.error.reason, closing_code(socket)) == ("refused", "no-table", 4000)


def test_a_newer_connection_takes_the_seat(server):
    link = server.make()["white"]
    first, second = Player(server, link), Player(server, link)
    assert (closing_code(first.socket), second.client.seat) == (4001, "white")


def test_the_limits_on_messages_and_spectators(server):
    link = server.make()["spectator"]
    hasty = server.open(link)
    with contextlib.suppress(ConnectionClosed):
        for _ in range(2000):
            hasty.send('{"version":1,"have":1,"ask":"hello"}')
    assert (refusal(hasty), closing_code(hasty)) == ("too-many", 1013)
    for _ in range(100):
        Player(server, link)
    assert refusal(server.open(link)) == "too-many"


def test_a_full_server_drops_only_idle_tables(tmp_path):
    with Server(tmp_path, "--max-tables", "2", "--table", "tavli", "--length", "3") as server:
        seat, link = server.process.stdout.readline().split()
        fresh = link.removeprefix(f"ws://{server.place}")
        assert (seat, Player(server, fresh).client.terms) == ("white", ("tavli", 3, None))
        old = server.make()["white"]
        assert server.order('{"version":1}')["refusal"]["reason"] == "too-many"
    with contextlib.closing(sqlite3.connect(tmp_path / "tables.sqlite")) as database, database:
        database.execute("UPDATE tables SET changed = changed - 8 * 86400 WHERE white = ?", [old[-32:]])
    with Server(tmp_path, "--max-tables", "2") as server:
        server.make()
        assert refusal(server.open(old)) == "no-table" and Player(server, fresh).client.seat


def test_only_its_own_pages_and_those_allowed_may_connect(server):
    for origin in (f"http://{server.place}", "https://friend.example"):
        server.open("/tables", origin=origin)
    with pytest.raises(InvalidStatus, match="403"):
        server.open("/tables", origin="https://stranger.example")


def test_static_files_stay_inside_their_folder(server):
    assert server.get("/?table=1") == (200, "text/html; charset=utf-8", b"index.html")
    assert server.get("/rules.wasm") == (200, "application/wasm", b"rules.wasm")
    for path in [
        "/none",
        "/.hidden",
        "/../outside.txt",
        "/%2e%2e/outside.txt",
        "/link.txt",
        "/%00",
        "/" + "a" * 999,
    ]:
        assert server.get(path)[0] == 404, path


def test_the_first_version_of_the_database_opens(tmp_path):
    with contextlib.closing(sqlite3.connect(tmp_path / "tables.sqlite")) as database:
        database.executescript((GOLDEN / "tables-1.sql").read_text("utf-8"))
        (token,) = database.execute("SELECT black FROM tables").fetchone()
    with Server(tmp_path) as server:
        assert Player(server, f"/tables/{token}").client.terms == ("tavli", 3, (12_000, 60_000))


def test_a_bad_start_names_its_cause_and_spoils_no_file(tmp_path):
    def start(*options):
        status, _, errors = run_nard("serve", "--port", "0", *options, cwd=tmp_path)
        assert status and "Traceback" not in errors
        return errors

    (tmp_path / "notes.txt").write_text("my notes " * 100)
    with contextlib.closing(sqlite3.connect(tmp_path / "shop.db")) as database:
        database.execute("CREATE TABLE goods (name)")
    shutil.copy(tmp_path / "shop.db", tmp_path / "copy.db")
    assert "not a database" in start("--database", "notes.txt")
    assert "another program's" in start("--database", "shop.db")
    assert (tmp_path / "shop.db").read_bytes() == (tmp_path / "copy.db").read_bytes()
    assert "anyone could read" in start("--static", ".")
    assert "not one" in start("--static", "none")
    assert "--table" in start("--length", "5")
    with Server(tmp_path) as server:
        assert "locked" in start("--database", "tables.sqlite")
        assert "in use" in start("--port", server.place.partition(":")[2])
