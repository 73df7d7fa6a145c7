"""A server for guests: tables, links, limits and static files."""

import contextlib
import http.client
import socket as sockets

import nard
import pytest
from nard.cli.serve import place_for_links
from serving import Player, Server, SqliteFile, begin, closing_code, now_ms, play, refusal, until
from websockets.exceptions import ConnectionClosed, InvalidStatus

HELLO = '{"version":1,"have":0,"ask":"hello"}'


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    for name in ("index.html", ".hidden", "../outside.txt"):
        (site / name).write_text(name)
    (site / "game").mkdir()
    (site / "game/index.html").touch()
    (site / "rules.wasm").write_text("wasm " * 1000)
    (site / "link.txt").symlink_to(site / "../outside.txt")
    options = "--static", site, "--origin", "https://friend.example/", "--table", "tavli", "--length", 3
    with Server(SqliteFile(tmp_path_factory.mktemp("data")), *options, noisy=True) as made:
        yield made
    assert len(made.log.splitlines()) <= 1, "only the stranger's page is logged"


def test_the_printed_links_open_in_a_client_and_in_a_browser(server):
    seat, link, page = server.process.stdout.readline().split()
    token = link.removeprefix(f"ws://{server.place}/tables/")
    assert (seat, page) == ("white", f"http://{server.place}/#table={token}")
    assert Player(server, f"/tables/{token}").client.terms[:3] == ("tavli", 3, None)


def test_a_match_is_played_and_watched_and_no_link_is_told(server):
    links = server.make(rules="hypergammon cube=off", length=1)
    players = [Player(server, link) for link in links.values()]
    play(players)
    assert [player.client.seat for player in players] == ["white", "black", None]
    assert len({(player.client.outcome, player.client.game.save()) for player in players}) == 1
    told = "".join(text for player in players for text in player.heard)
    assert not [link for link in links.values() if link.removeprefix("/tables/") in told]
    table = server.get(links["black"], None)
    assert (table["state"], table["seat"]) == ("finished", "black")
    assert table["result"]["winner"] == players[0].client.outcome.winner
    assert table["links"] == {"black": links["black"], "spectator": links["spectator"]}
    assert server.get(links["spectator"], None)["links"] == {"spectator": links["spectator"]}


def test_a_bot_takes_blacks_seat_and_comes_back_with_the_table(server):
    links = server.make(rules="hypergammon", bot="beginner")
    assert set(links) == {"white", "spectator"}
    player = Player(server, links["white"])
    assert player.client.bot("black") == "beginner"
    play([player], 2)
    player.socket.close()
    player.connect(server)
    play([player])
    assert server.get(links["white"], None)["result"]["bot_share"] == {"white": 0, "black": 1}


def test_a_clock_runs_out_with_no_message(server):
    links = server.make(length=3, clock={"delay_ms": 200, "reserve_ms": 300})
    players = [Player(server, links[seat]) for seat in ("white", "black")]
    outcome = until(lambda: players[0].client.outcome, players[0])
    assert (outcome.ending, outcome.points) == ("timed-out", 3)


def test_a_bot_plays_missed_turns_until_there_are_too_many(server):
    links = server.make(clock={"turn_ms": 400, "misses": 2})
    players = [Player(server, links[seat]) for seat in ("white", "black")]
    assert until(lambda: players[0].client.outcome, *players).ending == "timed-out"
    assert server.get(links["white"], None)["result"]["bot_share"] == {"white": 1, "black": 1}


def test_the_player_who_stays_is_told_and_can_claim(server):
    leaver, stayer = begin(server, server.make(length=3, away_ms=1000))
    assert stayer.client.is_present(leaver.client.seat)
    # This is the code that the server itself closes with when it stops.
    leaver.socket.close(1012)
    until(lambda: stayer.client.claim_in(now_ms()) == 0, stayer)
    stayer.client.claim()
    stayer.send()
    assert until(lambda: stayer.client.outcome, stayer).winner == stayer.client.seat


@pytest.mark.drill
def test_a_silent_connection_is_noticed_within_15_seconds(server):
    links = server.make()
    stayer = Player(server, links["white"])
    with sockets.create_connection(server.place.split(":")) as silent:
        silent.sendall(
            f"GET {links['black']} HTTP/1.1\r\nHost: x\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n".encode()
        )
        assert b" 101 " in silent.recv(1000)
        silent.sendall(bytes([0x81, 0x80 | len(HELLO), 0, 0, 0, 0]) + HELLO.encode())
        until(lambda: stayer.client.is_present("black"), stayer)
        began = now_ms()
        until(lambda: not stayer.client.is_present("black"), stayer)
        assert now_ms() - began < 15_000


def test_a_rematch_takes_one_press_each_and_everyone_follows(server):
    links = server.make(rules="tavla", length=3)
    players = [*begin(server, links), Player(server, links["spectator"])]
    players[0].act("abandon")
    until(lambda: all(player.client.outcome for player in players), *players)
    for player in players[:2]:
        player.client.rematch()
        player.send()
    until(lambda: all(player.sent_on for player in players), *players)
    late = Player(server, players[0].link)
    assert until(lambda: late.sent_on, late) == players[0].sent_on != players[0].link
    again = [Player(server, player.sent_on) for player in players]
    assert [player.client.seat for player in again] == [player.client.seat for player in players]
    until(lambda: again[2].client.game.history, *again)
    assert again[2].client.terms == players[2].client.terms


def test_bad_messages_are_refused_and_touch_no_table(server):
    links, others = server.make(), server.make(rules="hypergammon")
    white, spectator = server.open(links["white"]), server.open(links["spectator"])
    leave = '{"version":1,"number":1,"have":0,"ask":{"action":"abandon"}}'
    for socket, text, reason in [
        (white, "hello", "bad-message"),
        (white, b"\xff\xfe", "bad-message"),
        (white, "", "bad-message"),
        (white, " " * 2000, "too-long"),
        (white, '{"version":99}', "newer-version"),
        (spectator, leave, "spectator"),
    ]:
        socket.send(text)
        assert refusal(socket) == reason
    white.send(" " * 100_000)
    assert closing_code(white) == 1009
    assert Player(server, links["spectator"]).updates()[0]["number"] == 0
    play(begin(server, others), 5)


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
        ('{"version":1,"length":"5"}', None, '"5"'),
        ('{"version":1,"length":NaN}', None, ""),
        ('{"version":1,"clock":{"delay":5}}', None, "delay"),
        ('{"version":1,"bot":"god"}', "bad-argument", "god"),
        ('{"version":1,"bot":"\\ud800"}', "bad-argument", "level"),
        ('{"version":1,"bot":5}', "bad-message", "string"),
        ('{"version":1,"players":{"white":"u1"}}', "bad-message", "players"),
        (" " * 2000, "too-long", "1024"),
    ],
    ids=range(16),
)
def test_a_bad_order_is_refused(server, text, reason, cause):
    answer = server.order(text)["refusal"]
    assert reason in (answer["reason"], None) and cause in answer["message"]


def test_an_unknown_link_is_final(server):
    for token in ("0" * 32, "%00", "é"):
        socket = server.open(f"/tables/{token}")
        (notice,) = nard.Client().receive(socket.recv(30))
        assert (notice.name, notice.error.reason, closing_code(socket)) == ("refused", "no-table", 4000)
        assert server.request(f"/tables/{token}").status_code == 404


def test_a_newer_connection_takes_the_seat(server):
    links = server.make()
    first, second = Player(server, links["white"]), Player(server, links["white"])
    assert (closing_code(first.socket), second.client.seat) == (4001, "white")
    assert Player(server, links["black"]).client.is_present("white")


def test_the_limits_on_messages_and_spectators(server):
    link = server.make()["spectator"]
    hasty = server.open(link)
    with contextlib.suppress(ConnectionClosed):
        for _ in range(5000):
            hasty.send(HELLO)
    assert (refusal(hasty), closing_code(hasty)) == ("too-many", 1013)
    for _ in range(100):
        Player(server, link)
    assert refusal(server.open(link)) == "too-many"


def test_each_address_has_its_own_limits(file):
    def order(address):
        return server.order('{"version":1}', additional_headers={"X-Forwarded-For": address})

    def status(address):
        return server.request("/healthz", headers={"X-Forwarded-For": address}).status_code

    with Server(file, "--tables-per-address", 1, "--max-tables", 3, "--requests-per-second", 1) as server:
        first = order("192.0.2.1")["links"]
        assert "one address" in order("192.0.2.1")["refusal"]["message"]
        assert "links" in order("2001:db8::1") and "refusal" in order("2001:db8::2")
        assert "links" in order("192.0.2.2")
        assert "limit of 3 tables" in order("192.0.2.3")["refusal"]["message"]
        player, _ = begin(server, first)
        player.act("abandon")
        until(lambda: player.client.outcome, player)
        assert "links" in order("192.0.2.1"), "a finished table counts against neither limit"
        until(lambda: status("192.0.2.9") == 429)
        assert status("192.0.2.10") == 200


def test_only_its_own_pages_and_those_allowed_may_connect(server):
    for origin in (f"http://{server.place}", "https://friend.example"):
        server.open("/tables", origin=origin)
    with pytest.raises(InvalidStatus, match="403"):
        server.open("/tables", origin="https://stranger.example")
    for origin, allowed in [("https://friend.example",) * 2, ("https://stranger.example", None)]:
        headers = server.request("/healthz", headers={"Origin": origin}).headers
        assert headers.get("Access-Control-Allow-Origin") == allowed


def test_with_no_secret_the_api_is_shut(server):
    answer = server.request("/api/tables", "any", "POST", json={})
    assert answer.status_code == 401 and "NARD_SECRET" in answer.text
    assert server.get("/healthz") == {"status": "ok", "guests": True}
    assert "nard_database_up 1.0" in server.request("/metrics").text


def test_static_files_are_compressed_and_not_sent_twice(server):
    assert server.request("/?table=1").text == "index.html"
    assert server.request("/game").headers["Location"] == "./game/"
    file = server.request("/rules.wasm")
    assert (file.headers["Content-Type"], file.headers["Content-Encoding"]) == ("application/wasm", "gzip")
    assert file.text == "wasm " * 1000
    assert server.request("/rules.wasm", headers={"If-None-Match": file.headers["ETag"]}).status_code == 304


def test_static_files_stay_inside_their_folder(server):
    for path in ["none", ".hidden", "../outside.txt", "%2e%2e/outside.txt", "link.txt", "%00", "a" * 999]:
        with contextlib.closing(http.client.HTTPConnection(server.place)) as connection:
            connection.request("GET", f"/{path}")
            assert connection.getresponse().status == 404, path


def test_a_link_never_names_the_address_that_means_every_address():
    assert [place_for_links(address, 80) for address in ("127.0.0.1", "::1")] == ["127.0.0.1:80", "[::1]:80"]
    assert {place_for_links(address, 80) for address in ("0.0.0.0", "::")} == {f"{sockets.gethostname()}:80"}
