"""What the database keeps: through stops, outages, backups, old age and upgrades."""

import contextlib
import json
import random
import resource
import shutil
import signal
import sqlite3
import sys
import time
from pathlib import Path

import pytest
from serving import (
    SECRET,
    Player,
    Server,
    SqliteFile,
    age,
    assert_nothing_is_lost,
    begin,
    closing_code,
    field,
    now_ms,
    play,
    refusal,
    until,
)

GOLDEN = Path(__file__).parents[1] / "golden"
RESERVE_MS = 6000
CLOCK = {"delay_ms": 0, "reserve_ms": RESERVE_MS}


def time_left(player):
    return player.client.time_left(player.client.seat, now_ms()).reserve_ms


def test_sigkill_loses_nothing_that_was_acknowledged(database):
    chance, players = random.Random(1), []
    for life in range(4):
        with Server(database) as server:
            if not players:
                links = server.make(rules="hypergammon cube=off", length=1, clock=None)
                players = begin(server, links)
            else:
                assert_nothing_is_lost(server, links, players)
                for player in players:
                    player.connect(server)
            # The kill comes with a request just sent, so it may be anywhere on its way to the disk.
            play(players, 100_000 if life == 3 else chance.randrange(1, 8))
            assert bool(players[0].client.outcome) == (life == 3)
            time.sleep(chance.random() * 0.003)
    assert players[0].client.series.save() == players[1].client.series.save()


@pytest.mark.parametrize("how", [signal.SIGKILL, pytest.param(signal.SIGTERM, marks=pytest.mark.drill)])
def test_downtime_is_free_but_used_time_stays_used_and_a_flag_stays_fallen(database, how):
    with Server(database) as server:
        fallen = server.make(clock={"delay_ms": 0, "reserve_ms": 1000})
        for seat in ("white", "black"):
            Player(server, fallen[seat]).socket.close()
        mover, _ = begin(server, server.make(clock=CLOCK))
        absent, _ = begin(server, server.make(clock=CLOCK))
        absent.socket.close()
        time.sleep(2.5)
        before = time_left(mover)
        server.process.send_signal(how)
        server.process.wait()
    time.sleep(before / 1000)
    with Server(database) as server:
        assert Player(server, fallen["white"]).client.outcome.ending == "timed-out"
        # Nor is he charged for the wait to reconnect.
        time.sleep(1.5)
        for player in (mover, absent):
            player.connect(server)
            assert before - 1000 < time_left(player) < RESERVE_MS - 500
            assert player.client.can_act


@pytest.mark.drill
def test_endless_steps_and_undos_do_not_fill_the_disk(database):
    with Server(database) as server:
        links = server.make()
        players = mover, _ = begin(server, links)
        for _ in range(6):
            mover.connect(server)
            for _ in range(90):
                mover.move()
                mover.client.undo()
                mover.send()
            mover.listen(0.5)
        play(players, 6)
    assert database.sql("SELECT count(*) < 200, max(number) > 1080 FROM log") == [(True, True)]
    with Server(database) as server:
        assert_nothing_is_lost(server, links, players)


def test_a_flag_falls_with_nobody_connected(database):
    with Server(database) as server:
        links = server.make(clock={"delay_ms": 0, "reserve_ms": 300})
        for seat in ("white", "black"):
            Player(server, links[seat]).socket.close()
        assert until(lambda: server.get(links["white"])["result"])["ending"] == "timed-out"


@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
@pytest.mark.drill
def test_a_full_disk_confirms_nothing_and_charges_nobody(file):
    with Server(file, noisy=True) as server:
        links = server.make(clock=CLOCK)
        players = mover, _ = begin(server, links)
        before, told = time_left(mover), len(mover.heard)
        limits = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (0, limits[1]))
        mover.act(mover.client.game.legal_plays()[0])
        assert closing_code(mover.socket) == 1013 and len(mover.heard) == told
        assert (server.is_healthy(), refusal(server.open(mover.link))) == (False, "system")
        time.sleep(RESERVE_MS / 1000)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, limits)
        until(server.is_healthy)
        for player in players:
            player.connect(server)
        until(lambda: players[1].client.can_act, *players)
        assert time_left(mover) > before - 1000
        assert_nothing_is_lost(server, links, players)
    assert "disk I/O error" in server.log and "works again" in server.log


@pytest.mark.parametrize(
    ("how", "status"), [(signal.SIGTERM, 0), pytest.param(signal.SIGINT, 130, marks=pytest.mark.drill)]
)
def test_the_file_can_be_backed_up_live_and_is_whole_after_a_stop(file, tmp_path, how, status):
    live, copied = (SqliteFile(tmp_path / name) for name in ("live", "copied"))
    for backup in (live, copied):
        backup.place.parent.mkdir()
    with Server(file) as server:
        links = server.make()
        players = begin(server, links)
        play(players, 2)
        file.sql(f"VACUUM INTO '{live.place}'")
        play(players, 8)
        server.process.send_signal(how)
        assert server.process.wait() == status
    assert [path.name for path in tmp_path.glob("tables*")] == ["tables.sqlite"]
    assert file.place.stat().st_mode & 0o077 == 0
    shutil.copy(file.place, copied.place)
    with Server(copied) as server:
        assert_nothing_is_lost(server, links, players)
    with Server(live) as server:
        for player in players:
            player.socket = server.open(player.link)
            player.client.connect()
            player.send()
            while not player.client.is_ahead:
                player.client.receive(player.socket.recv(30))
            player.client.rewind()
            player.send()
        play(players, 6)


def test_only_idle_tables_expire(database):
    def make(**terms):
        links = server.make(**terms)
        return server.get(links["white"])["id"], links

    def is_kept(links):
        return server.request(links["white"]).status_code == 200

    with Server(database, "--keep-days", 30, "--queue-wait", 60) as server:
        names = "unused", "invited", "left", "attended", "slow", "finished", "old"
        clocks = {"slow": {"delay_ms": 0, "reserve_ms": 30 * 86_400_000}}
        tables = {name: make(clock=clocks.get(name)) for name in names}
        Player(server, tables["invited"][1]["white"]).socket.close()
        for name in names[2:]:
            players = begin(server, tables[name][1])
            if name in ("finished", "old"):
                players[0].act("abandon")
                until(lambda players=players: players[0].client.outcome, *players)
            for player in players[name == "attended" :]:
                player.socket.close()
        sockets = [server.queue(), server.queue()]
        stood_up = Player(server, field(sockets[0], "link"))
        until(lambda: "nard_open_tables 2.0" in server.request("/metrics").text)

        age(database, server.get(stood_up.link)["id"], 1 / 24)
        for name, (table, _) in tables.items():
            age(database, table, {"unused": 0.1, "invited": 0.1, "old": 31}.get(name, 8))
        until(lambda: not database.sql(f"SELECT 1 FROM live WHERE wake_ms < {now_ms() + 20_000}"))
        until(lambda: not is_kept(tables["old"][1]))
        kept = [name for name, (_, links) in tables.items() if is_kept(links)]
        assert kept == ["invited", "attended", "slow", "finished"]


def test_the_first_version_of_the_database_opens(file):
    with contextlib.closing(sqlite3.connect(file.place)) as database:
        database.executescript((GOLDEN / "tables-1-played.sql").read_text("utf-8"))
        database.execute("INSERT INTO tables VALUES ('s', 'w', 'b', NULL, 0, 'a damaged save')")
        database.commit()
        rows = database.execute("SELECT white, black, spectator, save FROM tables ORDER BY rowid").fetchall()
    timed, with_bot, finished, damaged = (
        {seat: f"/tables/{token}" for seat, token in zip(("white", "black", "spectator"), row, strict=False)}
        for row in rows
    )
    with Server(file, secret=SECRET, noisy=True) as server:
        for row in rows[:3]:
            told = Player(server, f"/tables/{row[2]}").updates()[0]["facts"]
            assert told[: len(facts := json.loads(row[3])["facts"])] == facts
        players = begin(server, timed)
        assert players[0].client.terms[:3] == ("hypergammon", 3, (12_000, 600_000))
        play(players, 5)
        assert not players[0].client.outcome
        play([Player(server, with_bot["white"])], 8)
        (result,) = until(server.results)
        assert (result["ending"], server.get(finished["white"])["id"]) == ("abandoned", result["table"])
        assert refusal(server.open(damaged["white"])) == "bad-save"
    assert "cannot be opened" in server.log


def test_a_table_that_the_first_version_had_only_made_opens(file):
    with contextlib.closing(sqlite3.connect(file.place)) as database:
        database.executescript((GOLDEN / "tables-1.sql").read_text("utf-8"))
        (token,) = database.execute("SELECT black FROM tables").fetchone()
    with Server(file) as server:
        assert Player(server, f"/tables/{token}").client.terms[:3] == ("tavli", 3, (12_000, 60_000))


def test_a_bad_start_names_its_cause_and_spoils_no_file(file, tmp_path, monkeypatch, run):
    def start(*options, status=2):
        return run("serve", "--port", "0", *options, status=status)

    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("NARD_SECRET", raising=False)
    (tmp_path / "notes.txt").write_text("my notes " * 100)
    for name, version in [("shop.db", 0), ("versioned.db", 1), ("newer.db", 99)]:
        with contextlib.closing(sqlite3.connect(name)) as database:
            table = "tables" if version == 99 else "goods"
            database.executescript(f"CREATE TABLE {table} (name); PRAGMA user_version = {version}")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    assert "not a database" in start("--database", "notes.txt")
    assert "another program's" in start("--database", "shop.db")
    assert "another program's" in start("--database", "versioned.db")
    assert "newer nard" in start("--database", "newer.db")
    assert "postgresql://" in start("--database", "mysql://127.0.0.1/nard")
    assert "anyone could read" in start("--static", ".")
    assert "not one" in start("--static", "none")
    assert "--table" in start("--length", "5")
    assert "NARD_SECRET" in start("--webhook", "http://127.0.0.1/")
    assert "from 0" in start("--keep-days", "-1")
    for weak in ("", "secret"):
        monkeypatch.setenv("NARD_SECRET", weak)
        assert "32 bytes" in start()
    monkeypatch.delenv("NARD_SECRET")
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
    with Server(file) as server:
        for _ in range(2):
            assert "locked" in start("--database", "tables.sqlite")
        assert "in use" in start("--port", server.place.partition(":")[2], status=1)
