"""A server with a secret: tickets, the API, results and the queue."""

import base64
import itertools
import json
import re
import time
from concurrent.futures import ThreadPoolExecutor

import jwt
import nard
import pytest
from services import BackEnd
from serving import (
    ADMIN,
    SECRET,
    Player,
    Server,
    age,
    begin,
    closing_code,
    field,
    play,
    refusal,
    ticket,
    until,
)
from support import ROOT

NUMBERS = itertools.count()


@pytest.fixture(scope="module")
def server(shared_database):
    with Server(shared_database, "--queue-bot", "none", secret=SECRET) as made:
        yield made


@pytest.fixture
def ani():
    return f"ani-{next(NUMBERS)}"


@pytest.fixture
def boris():
    return f"boris-{next(NUMBERS)}"


def bad_tickets(player):
    head, _, signature = ticket("someone else").split(".")
    claims = base64.urlsafe_b64encode(json.dumps({"sub": player, "admin": True, "exp": 2**40}).encode())
    return [
        "nonsense",
        ticket(player, admin=True, exp=time.time() - 5),
        ticket(player, admin=True, exp=None),
        ticket(player, admin=True, secret="another secret, which is just as long as ours"),
        f"{head}.{claims.decode().rstrip('=')}.{signature}",
        jwt.encode({"sub": player, "admin": True, "exp": 2**40}, None, "none"),
    ]


def finish(server, table, tickets=(None, None)):
    loser, winner = begin(server, table["links"], tickets)
    loser.act("abandon")
    until(lambda: loser.client.outcome and winner.client.outcome, loser, winner)
    return winner


def test_a_named_seat_opens_only_to_its_player(server, ani, boris):
    link = server.post(players={"white": ani, "black": boris})["links"]["white"]
    owner = Player(server, link, ticket(ani))
    for bad in [None, ticket(boris), ADMIN, "\ud800", *bad_tickets(ani)]:
        socket = server.open(link, bad)
        if not bad:
            socket.send('{"version":1,"have":0,"ask":"hello"}')
        assert (refusal(socket), closing_code(socket)) == ("unauthorized", 4002)
    socket = server.open(f"{link}?ticket={ticket(ani)}")
    socket.send("{}")
    assert refusal(socket) == "unauthorized"
    owner.socket.send('{"version":1,"have":0,"ask":"ping"}')
    field(owner.socket, "pong")
    server.open(link, additional_headers={"Authorization": f"Bearer {ticket(ani)}"})
    assert closing_code(owner.socket) == 4001


def test_a_bad_token_opens_no_route(server, ani, boris):
    table = server.post(players={"white": ani})
    own = f"/api/tables/{table['id']}"
    routes = [own, f"{own}/record", f"/api/tables?player={ani}", table["links"]["white"], "/api/results"]
    for method, path in [("POST", "/api/tables"), *(("GET", path) for path in routes)]:
        for bad in [None, *bad_tickets(ani)]:
            assert server.request(path, bad, method).status_code == 401, (path, bad)
        assert server.request(path, ticket(boris, admin="true"), method).status_code == 403, path


def test_no_route_shows_another_seat_or_a_live_secret(server, shared_database, ani, boris):
    table = server.post(rules="backgammon", length=3, players={"white": ani, "black": boris})
    players = begin(server, table["links"], [ticket(ani), ticket(boris)])
    play(players, 6)
    own = f"/api/tables/{table['id']}"
    paths = [
        own,
        f"{own}/record",
        "/api/tables",
        table["links"]["white"],
        table["links"]["spectator"],
        "/metrics",
    ]
    shown = "".join(server.request(path, ticket(ani)).raise_for_status().text for path in paths)
    assert table["links"]["white"] in shown and table["links"]["black"][-32:] not in shown
    [(save,)] = shared_database.sql(f"SELECT save FROM log WHERE table_id = '{table['id']}' AND number = 0")
    players[0].act("abandon")
    until(lambda: players[1].client.outcome, *players)
    (revealed,) = [
        fact["secret"] for update in players[1].updates() for fact in update["facts"] if "secret" in fact
    ]
    assert revealed not in shown and json.loads(save)["secret"] not in shown
    assert ani not in server.request(table["links"]["spectator"]).text


def test_guests_make_no_tables_but_players_do(server, ani):
    assert server.order('{"version":1}')["refusal"]["reason"] == "unauthorized"
    assert closing_code(server.queue()) == 4002
    links = server.order('{"version":1}', ticket(ani))["links"]
    Player(server, links["white"], ticket(ani, name="Ani"))
    assert Player(server, links["black"], "nonsense").client.name("white") == "Ani"


def test_a_result_is_in_the_feed_once_with_the_record(server, shared_database, ani, boris):
    cursor = server.get("/api/results?limit=1000")["cursor"]
    table = server.post(
        rules="hypergammon cube=off", length=1, players={"white": {"bot": "beginner"}, "black": ani}
    )
    assert set(table["links"]) == {"black", "spectator"}
    assert server.get(f"/api/tables/{table['id']}")["state"] == "waiting"
    player = Player(server, table["links"]["black"], ticket(ani, name="Ani"))
    play([player])
    second = server.post(length=5, players={"white": ani, "black": boris})
    winner = finish(server, second, [ticket(ani), ticket(boris)])

    page = server.get(f"/api/results?after={cursor}&limit=1")
    (result,) = page["results"]
    assert result["table"] == table["id"] and result["players"] == {
        "white": {"bot": "beginner"},
        "black": ani,
    }
    assert (result["winner"], result["ending"]) == (
        player.client.outcome.winner,
        player.client.outcome.ending,
    )
    assert result["bot_share"] == {"white": 1, "black": 0}
    assert server.get(f"/api/tables/{table['id']}", ticket(ani))["result"] == result
    page = server.get(f"/api/results?after={page['cursor']}")
    (result,) = page["results"]
    assert (result["winner"], result["points"], result["ending"]) == (winner.client.seat, 5, "abandoned")
    assert server.get(f"/api/results?after={page['cursor']}") == {"results": [], "cursor": page["cursor"]}

    [(kept,)] = shared_database.sql(f"SELECT count(*) FROM log WHERE table_id = '{table['id']}'")
    assert kept <= 22, "a finished table's log makes way for its save"
    player.socket.close()
    text = server.request(f"/api/tables/{table['id']}/record", ticket(ani)).text
    assert "Ani" in text and nard.Record.read(text).to_match().winner == player.client.outcome.winner


def test_the_manuals_order_gives_a_result_like_the_manuals(server):
    manual = (ROOT / "docs/server.md").read_text("utf-8")
    order, shown = map(json.loads, re.findall(r"```json\n(.*?)```", manual, re.DOTALL))
    table = server.post(**order)
    Player(server, table["links"]["white"], ticket("u1", name="Ani")).act("abandon")
    result = until(lambda: server.get(f"/api/tables/{table['id']}")["result"])
    assert list(result) == list(shown)
    assert all(result[name] == shown[name] for name in ("players", "names", "terms", "points", "source"))


def test_names_stay_text(server, ani):
    name = "<b>'); --\"\n\x1b\x00\u202e\ud800می\u200cرود"
    table = server.post(rules="backgammon", players={"white": f"{ani}'; --"})
    finish(server, table, [ticket(f"{ani}'; --", name=name), None])
    answer = server.request(f"/api/tables/{table['id']}", ADMIN)
    assert answer.headers["Content-Type"] == "application/json"
    assert (
        answer.json()["result"]["names"]["white"]
        == answer.json()["names"]["white"]
        == "<b>'); --\"می\u200cرود"
    )
    record = server.request(f"/api/tables/{table['id']}/record", ADMIN)
    assert record.headers["Content-Type"].startswith("text/plain") and nard.Record.read(record.text).games


def test_a_repeated_key_gives_the_same_table(server, ani):
    with ThreadPoolExecutor(6) as pool:
        tables = list(pool.map(lambda _: server.post(ani, players={"white": ani}), range(6)))
    assert tables == [tables[0]] * 6 and len(server.get("/api/tables", ticket(ani))["tables"]) == 1
    answer = server.request("/api/tables", ADMIN, "POST", {"Idempotency-Key": ani}, json={"length": 3})
    assert answer.status_code == 400 and "other terms" in answer.text


def test_a_players_tables_come_newest_first_in_pages(server, ani):
    made = [server.post(players={side: ani})["id"] for side in ["white", "black"] * 3][::-1]
    pages = [server.get(f"/api/tables?player={ani}&limit=4")]
    pages.append(server.get(f"/api/tables?limit=2&after={pages[0]['cursor']}", ticket(ani)))
    assert [table["id"] for page in pages for table in page["tables"]] == made and pages[1]["cursor"] is None
    assert [table["seat"] for table in pages[1]["tables"]] == ["black", "white"]


def test_bad_requests_get_their_cause(server):
    for body, status, cause in [
        ("", 400, "not a request"),
        ("[" * 4000, 400, "not a request"),
        (" " * 50_000, 413, "4096"),
        ('{"player":{}}', 400, "unknown field"),
        ('{"players":{"red":"u"}}', 400, "white"),
        ('{"players":{"white":7}}', 400, "string"),
        ('{"players":{"white":"a\\u0000"}}', 400, "printable"),
        ('{"players":{"white":"u","black":"u"}}', 400, "both seats"),
        ('{"players":{"black":"u"},"bot":"casual"}', 400, "Black"),
    ]:
        answer = server.request("/api/tables", ADMIN, "POST", content=body)
        assert answer.status_code == status and cause in answer.json()["refusal"]["message"], body
    for path, status in [
        ("/api/results?after=-1", 400),
        (f"/api/results?after={'9' * 19}", 400),
        ("/api/results?limit=0", 400),
        ("/api/tables", 400),
        ("/api/tables?player=%00", 400),
        ("/api/tables?player=u&after=1-%00", 400),
        ("/api/tables/%00", 404),
        ("/api/tables/none/record", 404),
    ]:
        assert server.request(path, ADMIN).status_code == status, path


def test_a_back_end_is_told_of_a_table_that_expired(server, shared_database, ani):
    table = server.post(players={"white": ani})
    age(shared_database, table["id"], days=8)
    result = until(lambda: server.get(f"/api/tables/{table['id']}")["result"])
    assert (result["winner"], result["points"], result["ending"]) == (None, 0, "expired")
    assert server.results().count(result) == 1
    assert refusal(server.open(table["links"]["white"], ticket(ani))) == "no-table"


def test_the_queue_pairs_those_who_want_the_same(server, ani, boris):
    gone = server.queue(ticket("gone"), rules="tavla", length=3)
    field(gone, "queued")
    gone.close()
    until(lambda: "nard_queued_players 0.0" in server.request("/metrics").text)
    others = [
        server.queue(ticket("other terms"), rules="tavla", length=5),
        server.queue(ticket("other stake", pool="100 coins"), rules="tavla", length=3),
    ]
    earlier = server.queue(ticket(ani), rules="tavla", length=3)
    assert [field(socket, "queued") for socket in [*others, earlier]] == [{"bot_in_ms": None}] * 3
    first = server.queue(ticket(ani, name="Ani"), rules="tavla", length=3)
    assert closing_code(earlier) == 4001, "nobody is paired with himself"
    second = server.queue(ticket(boris), length=3, clock=None, rules="tavla")
    links = [field(socket, "link") for socket in (first, second)]
    assert refusal(server.open(links[0], ticket(boris))) == "unauthorized"
    players = [Player(server, link, ticket(name)) for link, name in zip(links, (ani, boris), strict=True)]
    play(players, 3)
    assert players[1].client.name(players[0].client.seat) == "Ani"
    for socket in others:
        socket.send('{"version":1,"have":0,"ask":"ping"}')
        assert json.loads(socket.recv(30)) == {"version": 1, "pong": {}}
    assert closing_code(server.queue(ticket(ani), bot="master")) == 4000


def test_a_crowd_is_paired_with_nobody_left_over(server):
    names = [f"crowd-{next(NUMBERS)}" for _ in range(12)]
    with ThreadPoolExecutor(12) as pool:
        links = list(pool.map(lambda name: field(server.queue(ticket(name), length=7), "link"), names))
    seats = [server.get(link, ticket(name)) for link, name in zip(links, names, strict=True)]
    assert (
        len({(seat["id"], seat["seat"]) for seat in seats}) == 12 and len({seat["id"] for seat in seats}) == 6
    )


def test_a_bot_sits_down_and_the_webhook_is_tried_until_it_is_taken(database):
    with BackEnd(302) as back_end:
        options = "--guests", "--queue-wait", 0.2, "--queue-bot", "beginner", "--webhook", back_end.url
        with Server(database, *options, secret=SECRET, noisy=True) as server:
            socket = server.queue(length=3)
            assert field(socket, "queued") == {"bot_in_ms": 200}
            player = Player(server, field(socket, "link"))
            assert player.client.bot(player.client.seat.opponent) == "beginner"
            player.act("abandon")
            until(lambda: back_end.taken)
            (result,) = server.results()
            until(lambda: database.sql("SELECT due_ms FROM results") == [(None,)])
        assert back_end.taken == [result] and back_end.tries == [result["id"]] * 2
        assert "answered 302" in server.log
