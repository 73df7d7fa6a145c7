"""What `nard serve` costs on loopback, with every change stored. It reads /proc, so it needs Linux.

    cost     processor time and bytes written for a move, early and late in a match, beside the release
    memory   the memory of one process with many tables in play
    replies  the time from a request to its confirmation, with many tables in play

`cost` and `memory` begin from matches that the release played and stored, so they need --release: the Python
of a virtual environment that has commit 4a875fd installed with its `serve` extra.
"""

import argparse
import asyncio
import contextlib
import itertools
import json
import random
import secrets
import shutil
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import nard
from nard.cli.serve import allow_many_sockets
from websockets.asyncio.client import ClientConnection, connect

SIDES = ("white", "black")
CLOCK = nard.Clock(3_600_000, 3_600_000)
#: Everything comes from one address here.
NO_LIMITS = ["--tables-per-address", "1000000", "--requests-per-second", "1000000"]


class Server(NamedTuple):
    url: str
    files: Path

    def seconds(self) -> float:
        """Processor time so far, in all its threads."""
        return sum(int(file.read_text().split()[0]) for file in self.files.glob("task/*/schedstat")) / 1e9

    def figure(self, file: str, name: str) -> int:
        lines = (self.files / file).read_text().splitlines()
        return next(int(line.split()[1]) for line in lines if line.startswith(f"{name}:"))


@contextlib.contextmanager
def serving(python: str, database: object) -> Iterator[Server]:
    options = ["--port", "0", "--database", str(database), *(NO_LIMITS if python == sys.executable else [])]
    with subprocess.Popen(
        [python, "-m", "nard", "serve", *options], stdout=subprocess.PIPE, text=True
    ) as process:
        try:
            assert process.stdout
            yield Server(
                process.stdout.readline().split()[-1].replace("http", "ws"), Path(f"/proc/{process.pid}")
            )
        finally:
            process.kill()


class Seat:
    def __init__(self, socket: ClientConnection) -> None:
        self.socket, self.client = socket, nard.Client()
        self.client.connect()

    async def send(self) -> None:
        for text in self.client.outgoing():
            await self.socket.send(text)

    async def hear(self) -> None:
        self.client.receive(await self.socket.recv())
        await self.send()

    async def join(self) -> None:
        await self.send()
        while not (self.client.game and self.client.game.history):
            await self.hear()

    async def hear_the_rest(self) -> None:
        await self.socket.send('{"version":1,"have":0,"ask":"?"}')
        while '"refusal"' not in (text := await self.socket.recv()):
            self.client.receive(text)


async def sit(url: str, links: list[str]) -> list[Seat]:
    options = {"ping_interval": None, "max_size": None, "proxy": None, "open_timeout": 120}
    seats = [Seat(await connect(url + link, **options)) for link in links]
    await asyncio.gather(*(seat.join() for seat in seats))
    for seat in seats * 2:
        await seat.hear_the_rest()
    return seats


async def move(seats: list[Seat]) -> float:
    """Sends a roll, a step or the end of a turn, and gives the time until the host confirms it."""
    mover, other = seats if seats[0].client.can_act else seats[::-1]
    game = mover.client.game
    assert game
    if steps := game.legal_steps():
        mover.client.step(steps[0].origin, steps[0].die)
    elif game.dice:
        mover.client.end_turn()
    else:
        mover.client.act("roll")
    start = time.perf_counter()
    await mover.send()
    await mover.hear()
    took = time.perf_counter() - start
    await other.hear()
    return took


def played_match(actions: int, seed: int) -> nard.Host | None:
    """A match after so many actions, if it is then early enough in a game for more moves."""
    host = nard.Host("long-nardy", 99, clock=CLOCK, seed=seed)
    clients = [nard.Client(key=digit * 64) for digit in "12"]
    for client in clients:
        client.connect()
    now, chance = time.time_ns() // 1_000_000, random.Random(seed)
    while actions and host.outcome is None:
        for side, client in zip(SIDES, clients, strict=True):
            if actions and client.can_act and (game := client.game):
                client.act(chance.choice(game.legal_plays()) if game.dice else "roll")
                actions -= 1
            for text in client.outgoing():
                for message in host.receive(side, text, now):
                    for receiver in clients if message.to == "everyone" else [client]:
                        receiver.receive(message.text)
    return host if host.outcome is None and 0 < len(host.game.history) < 90 else None


def store_matches(path: Path, actions: int, copies: int) -> None:
    """Run by the release, whose database both servers can open."""
    from nard.server.store import SCHEMA

    host = next(filter(None, (played_match(actions, seed) for seed in itertools.count())))
    with contextlib.closing(sqlite3.connect(path)) as database, database:
        database.executescript(SCHEMA)
        save = host.save()
        rows = [(*(secrets.token_hex(16) for _ in range(3)), time.time(), save) for _ in range(copies)]
        database.executemany("INSERT INTO tables VALUES (?, ?, ?, NULL, ?, ?)", rows)


def stored_matches(release: str, path: Path, actions: int, copies: int) -> list[list[str]]:
    subprocess.run([release, __file__, "store", str(path), str(actions), str(copies)], check=True)
    with contextlib.closing(sqlite3.connect(path)) as database:
        rows = database.execute("SELECT white, black FROM tables").fetchall()
    return [[f"/tables/{token}" for token in row] for row in rows]


async def cost(args: argparse.Namespace, folder: Path) -> None:
    """One request at a time, so that no two share a write. The servers take turns, table by table."""
    print("actions  server   µs a move  bytes written a move")
    for actions in (300, 30_000):
        tables = stored_matches(args.release, folder / f"{actions}", actions, args.tables or 8)
        with contextlib.ExitStack() as stack:
            servers = {
                name: stack.enter_context(
                    serving(python, shutil.copy(folder / f"{actions}", folder / f"{name}{actions}"))
                )
                for name, python in (("release", args.release), ("today", sys.executable))
            }
            seconds, written = dict.fromkeys(servers, 0.0), dict.fromkeys(servers, 0)
            for links in tables:
                for name, server in servers.items():
                    seats = await sit(server.url, links)
                    await asyncio.sleep(1)
                    before = server.seconds(), server.figure("io", "wchar")
                    for _ in range(args.moves):
                        await move(seats)
                    seconds[name] += server.seconds() - before[0]
                    written[name] += server.figure("io", "wchar") - before[1]
                    await asyncio.gather(*(seat.socket.close() for seat in seats))
        moves = len(tables) * args.moves
        for name in servers:
            print(f"{actions:7}  {name:7}  {seconds[name] / moves * 1e6:9.0f}  {written[name] / moves:20.0f}")


async def memory(args: argparse.Namespace, folder: Path) -> None:
    async def attend(links: list[str]) -> None:
        async with turns:
            seats.extend(await sit(server.url, links))

    tables = stored_matches(args.release, folder / "tables", 300, args.tables or 5000)
    seats: list[Seat] = []
    turns = asyncio.Semaphore(20)
    with serving(sys.executable, folder / "tables") as server:
        await asyncio.gather(*map(attend, tables))
        before = server.seconds()
        await asyncio.sleep(10)
        idle = (server.seconds() - before) / 10
        assert all(seat.socket.close_code is None for seat in seats)
        print(f"{len(tables)} tables of 300 actions, with {len(seats)} connections")
        most = server.figure("status", "VmHWM") * 1024 / 1e6
        print(f"{most:.0f} MB at most; {idle:.0%} of a core while nobody moves")


async def replies(args: argparse.Namespace, folder: Path) -> None:
    async def open_table() -> list[Seat]:
        async with turns:
            async with connect(f"{server.url}/tables", proxy=None) as socket:
                await socket.send(json.dumps({"version": 1, "length": 5, "clock": CLOCK._asdict()}))
                links = json.loads(await socket.recv())["links"]
            return await sit(server.url, [links[side] for side in SIDES])

    async def play(seats: list[Seat]) -> None:
        while (wait := random.expovariate(1 / args.pause)) < until - time.perf_counter():
            await asyncio.sleep(wait)
            times.append(await move(seats))

    times: list[float] = []
    turns = asyncio.Semaphore(20)
    with serving(args.python, args.database or folder / "tables") as server:
        tables = await asyncio.gather(*(open_table() for _ in range(args.tables or 1000)))
        before, until = server.seconds(), time.perf_counter() + args.seconds
        await asyncio.gather(*map(play, tables))
        used = server.seconds() - before
    cuts = [cut * 1000 for cut in statistics.quantiles(times, n=100)]
    print(f"{len(tables)} tables, {len(times) / args.seconds:.0f} requests a second")
    print(f"reply time: median {cuts[49]:.1f} ms, 99th percentile {cuts[98]:.1f} ms")
    print(f"{used / len(times) * 1e6:.0f} µs of the server's processor time a request")


def main() -> None:
    if sys.argv[1:2] == ["store"]:
        return store_matches(Path(sys.argv[2]), *map(int, sys.argv[3:]))
    measures = {measure.__name__: measure for measure in (cost, memory, replies)}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--release", metavar="PYTHON")
    parser.add_argument("--tables", type=int)
    parser.add_argument("--moves", type=int, default=150, help="for cost: at each table")
    parser.add_argument("--python", default=sys.executable, help="for replies: whose server to measure")
    parser.add_argument("--database", metavar="URL", help="for replies: PostgreSQL in place of SQLite")
    parser.add_argument("--pause", type=float, default=1.0, help="mean seconds between a table's requests")
    parser.add_argument("--seconds", type=float, default=15.0)
    args = parser.parse_args()
    if args.measure != "replies" and not args.release:
        parser.error(f"{args.measure} needs --release")
    allow_many_sockets()
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(measures[args.measure](args, Path(folder)))


if __name__ == "__main__":
    main()
