"""Two processes on one PostgreSQL, with a table's seats on different ones, and nginx in front."""

import contextlib
import json
import random
import signal
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from services import BackEnd, Cluster, free_port, nginx
from serving import (
    ADMIN,
    SECRET,
    Player,
    Server,
    assert_nothing_is_lost,
    begin,
    closing_code,
    field,
    now_ms,
    play,
    ticket,
    until,
)
from websockets.exceptions import InvalidStatus

pytestmark = pytest.mark.services
PLAYERS, TICKETS = {"white": "ani", "black": "boris"}, [ticket("ani"), ticket("boris")]
RESERVE_MS = 8000


@pytest.fixture(scope="module")
def pair(cluster):
    """They start together, so both find the database empty."""
    database = cluster.new_database()
    with contextlib.ExitStack() as stack, ThreadPoolExecutor() as pool:
        yield list(pool.map(stack.enter_context, [Server(database, secret=SECRET) for _ in range(2)]))


def test_any_process_serves_any_seat(pair):
    links = pair[0].post(rules="hypergammon cube=off", length=2, players=PLAYERS)["links"]
    players = [*begin(pair, links, TICKETS), *(Player(server, links["spectator"]) for server in pair)]
    play(players, 10)
    (white,) = [player for player in players if player.client.seat == "white"]
    until(lambda: any(player.client.can_act for player in players), *players)
    old = white.socket
    white.connect(pair[1])
    assert closing_code(old) == 4001
    play(players)
    assert len({player.client.series.save() for player in players}) == 1
    for player in players[:2]:
        player.client.rematch()
        player.send()
    until(lambda: all(player.sent_on for player in players), *players)
    assert players[2].sent_on == players[3].sent_on


def test_of_two_who_leave_at_once_one_loses_and_the_feed_misses_nothing(pair):
    def leave(player):
        player.client.act("abandon")
        player.send()

    page, seen = pair[0].get("/api/results?limit=1000"), []
    tables = [pair[0].post(length=3) for _ in range(12)]
    players = [player for table in tables for player in begin(pair, table["links"])]
    with ThreadPoolExecutor(8) as pool:
        pool.map(leave, players)
        deadline = time.monotonic() + 60
        while len(seen) < len(tables) and time.monotonic() < deadline:
            page = pair[1].get(f"/api/results?after={page['cursor']}")
            seen += page["results"]
    assert sorted(result["table"] for result in seen) == sorted(table["id"] for table in tables)
    for result in seen:
        link = next(table["links"]["spectator"] for table in tables if table["id"] == result["table"])
        assert {Player(server, link).client.outcome.winner for server in pair} == {result["winner"]}


def test_a_process_that_falls_behind_a_save_has_its_clients_come_back(pair):
    links = pair[0].post(length=3)["links"]
    players, spectator = begin(pair[0], links), Player(pair[1], links["spectator"])
    pair[1].process.send_signal(signal.SIGSTOP)
    try:
        for _ in range(15):
            players[0].move()
            players[0].client.undo()
            players[0].send()
        players[0].act("abandon")
        outcome = until(lambda: players[1].client.outcome, *players)
    finally:
        pair[1].process.send_signal(signal.SIGCONT)
    assert closing_code(spectator.socket) == 1013
    spectator.connect(pair[1])
    assert spectator.client.outcome == outcome


def test_a_flag_falls_and_the_queue_pairs_across_processes(pair):
    terms = {"clock": {"delay_ms": 0, "reserve_ms": 1000}}
    sockets = [server.queue(own, **terms) for server, own in zip(pair, TICKETS, strict=True)]
    seats = zip(pair, [field(socket, "link") for socket in sockets], TICKETS, strict=True)
    players = [Player(*seat) for seat in seats]
    until(lambda: all(player.client.outcome for player in players), *players)
    assert {player.client.outcome.ending for player in players} == {"timed-out"}


def test_the_manuals_nginx_serves_under_a_prefix(pair, tmp_path):
    with nginx(tmp_path, pair) as proxy:
        origin = f"http://{proxy.place}"
        links = proxy.request("/nard/api/tables", ADMIN, "POST", json={"players": PLAYERS}).json()["links"]
        assert links["white"].startswith("/nard/tables/")
        proxy.open(links["spectator"], origin=origin)
        play(begin(proxy, links, TICKETS), 6)
        socket = proxy.open("/nard/tables", TICKETS[0], origin=origin)
        socket.send('{"version":1}')
        assert field(socket, "links")["black"].startswith("/nard/tables/")
        assert proxy.request("/nard/metrics").status_code == 404
    logged = (tmp_path / "log").read_text()
    assert not [secret for secret in [*TICKETS, *links.values()] if secret[-32:] in logged]


def test_a_proxy_that_hides_the_host_is_explained(file, tmp_path):
    def without_host(configuration):
        return "\n".join(line for line in configuration.splitlines() if "proxy_set_header Host" not in line)

    with Server(file, noisy=True) as server, nginx(tmp_path, [server], without_host) as proxy:
        with pytest.raises(InvalidStatus, match="403"):
            proxy.open("/nard/tables", origin="https://game.example")
        assert proxy.request("/nard/healthz").is_success
    assert "game.example" in server.log and "Host header" in server.log


def test_a_database_that_is_not_there_is_named_without_its_password(run):
    said = run(
        "serve", "--port", 0, "--database", f"postgresql://u:hunter2@127.0.0.1:{free_port()}/x", status=1
    )
    assert "PostgreSQL cannot hold" in said and "hunter2" not in said


class Drill:
    """Breaks something in mid-turn, for longer than the mover's clock, and mends it."""

    def __init__(self, stack, *options):
        self.stack, self.cluster = stack, stack.enter_context(Cluster())
        self.database, self.options = self.cluster.new_database(), options
        self.servers = [self.start(), self.start()]

    def start(self):
        return self.stack.enter_context(Server(self.database, *self.options, secret=SECRET, noisy=True))

    def kill(self, index):
        self.servers[index].kill()
        yield
        self.servers[index] = self.start()

    def freeze(self, index):
        self.servers[index].process.send_signal(signal.SIGSTOP)
        yield
        until(lambda: len(self.database.sql("SELECT 1 FROM lives WHERE ended_ms IS NULL")) == 1)
        self.servers[index].process.send_signal(signal.SIGCONT)
        until(lambda: len(self.database.sql("SELECT 1 FROM lives WHERE ended_ms IS NULL")) == 2)

    def kill_both(self, _):
        for server in self.servers:
            server.kill()
        yield
        self.servers = [self.start(), self.start()]

    def restart_the_database(self, _):
        self.cluster.crash()
        yield
        self.cluster.start()

    def fill_the_disk(self, _):
        self.cluster.fill_the_disk()
        yield
        self.cluster.crash()
        self.cluster.start()

    def refuse_moves_alone(self, _):
        """On a full disk the log cannot grow, while small rows can still be rewritten in place."""
        self.database.sql("ALTER TABLE log ADD CONSTRAINT disk_is_full CHECK (false) NOT VALID")
        yield
        self.database.sql("ALTER TABLE log DROP CONSTRAINT disk_is_full")

    def drop_connections(self, _):
        self.database.sql(
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = 'nard'"
        )
        yield

    def reconnect(self, players):
        def is_back(player):
            with contextlib.suppress(Exception):
                player.connect(self.servers[player.client.seat == "black"])
                return True

        until(lambda: all(server.is_healthy() for server in self.servers))
        for player in players:
            until(lambda player=player: is_back(player))


FAULTS = [
    Drill.kill,
    Drill.freeze,
    Drill.kill_both,
    Drill.restart_the_database,
    Drill.fill_the_disk,
    Drill.refuse_moves_alone,
    Drill.drop_connections,
]


@pytest.mark.drill
@pytest.mark.parametrize("fault", FAULTS)
def test_an_outage_loses_no_move_charges_nobody_and_tells_the_result_once(fault):
    with contextlib.ExitStack() as stack:
        back_end = stack.enter_context(BackEnd())
        drill = Drill(stack, "--webhook", back_end.url)
        table = drill.servers[0].post(
            players=PLAYERS, length=3, clock={"delay_ms": 0, "reserve_ms": RESERVE_MS}
        )
        players = mover, other = begin(drill.servers, table["links"], TICKETS)
        seat = mover.client.seat
        time.sleep(2)
        before = mover.client.time_left(seat, now_ms()).reserve_ms
        steps = fault(drill, seat == "black")
        next(steps)
        with contextlib.suppress(Exception):
            mover.act(mover.client.game.legal_plays()[0])
        time.sleep(RESERVE_MS / 1000)
        next(steps, None)
        drill.reconnect(players)
        until(lambda: other.client.can_act, *players)
        assert before - 1500 < other.client.time_left(seat, now_ms()).reserve_ms < RESERVE_MS - 500
        assert_nothing_is_lost(drill.servers[0], table["links"], players)
        other.act("abandon")
        until(lambda: drill.database.sql("SELECT due_ms FROM results") == [(None,)])
        assert [server.results() for server in drill.servers] == [back_end.taken] * 2
        assert [(result["table"], result["winner"]) for result in back_end.taken] == [(table["id"], seat)]


@pytest.mark.drill
def test_matches_go_on_through_kills_at_random_moments():
    chance = random.Random(2)
    with contextlib.ExitStack() as stack:
        back_end = stack.enter_context(BackEnd())
        drill = Drill(stack, "--webhook", back_end.url)
        clock = {"delay_ms": 20_000, "reserve_ms": 0}
        tables = [
            drill.servers[0].post(rules="hypergammon cube=off", length=2, clock=clock) for _ in range(4)
        ]
        seats = [begin(drill.servers, table["links"]) for table in tables]
        players = [player for pair in seats for player in pair]
        while not all(player.client.outcome for player in players):
            play(players, chance.randrange(20, 120))
            time.sleep(chance.random() * 0.003)
            fault = chance.choice(
                [Drill.kill, Drill.kill, Drill.restart_the_database, Drill.drop_connections]
            )
            list(fault(drill, chance.randrange(2)))
            time.sleep(0.2)
            drill.reconnect(players)
            for table, pair in zip(tables, seats, strict=True):
                assert_nothing_is_lost(drill.servers[0], table["links"], pair)
        until(lambda: not drill.database.sql("SELECT 1 FROM results WHERE due_ms IS NOT NULL"))
        results = drill.servers[1].results()
        assert sorted(result["id"] for result in results) == sorted(table["id"] for table in tables)
        assert "timed-out" not in json.dumps(results)
        # A process that dies between telling a result and noting so tells it again, under the same id.
        assert {json.dumps(result) for result in back_end.taken} == set(map(json.dumps, results))
