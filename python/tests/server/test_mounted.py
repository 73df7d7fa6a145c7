"""The server inside a maker's own FastAPI app."""

import contextlib
import socket
import threading

import pytest
import uvicorn
from fastapi import FastAPI
from nard.server import Player as User
from nard.server import create_app
from serving import Place, begin, closing_code, until


@contextlib.contextmanager
def running(app):
    server = uvicorn.Server(uvicorn.Config(app, log_config=None))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        place = Place(f"127.0.0.1:{listener.getsockname()[1]}")
        thread = threading.Thread(target=server.run, args=[[listener]])
        thread.start()
        try:
            with place.sockets:
                yield place
        finally:
            server.should_exit = True
            thread.join()


@pytest.mark.parametrize("has_lifespan", [True, False])
def test_the_maker_identifies_players_and_hears_results(file, monkeypatch, has_lifespan):
    monkeypatch.delenv("NARD_SECRET", raising=False)
    tries = []

    async def identify(ticket):
        return (
            User(ticket.removeprefix("session of "), "A name") if ticket.startswith("session of ") else None
        )

    def on_result(result):
        tries.append(result)
        if has_lifespan and len(tries) == 1:
            raise ConnectionError("the maker's database is down")

    tables = create_app(file.place, identify=identify, on_result=on_result)
    app = FastAPI(lifespan=tables.lifespan if has_lifespan else None)
    app.mount("/nard", tables)

    @app.post("/challenge")
    async def challenge():
        return await tables.make_table({"length": 3, "players": {"white": "ani", "black": "boris"}})

    with running(app) as place:
        table = place.request("/challenge", method="POST").json()
        links = {seat: f"/nard{link}" for seat, link in table["links"].items()}
        assert (
            place.get(f"/nard/api/tables/{table['id']}", "session of ani")["links"]["white"] == links["white"]
        )
        assert closing_code(place.open(links["white"], "ani")) == 4002
        loser, winner = begin(place, links, ["session of ani", "session of boris"])
        loser.act("abandon")
        until(lambda: file.sql("SELECT due_ms FROM results") == [(None,)])
    assert [result["winner"] for result in tries] == [winner.client.seat] * (1 + has_lifespan)
