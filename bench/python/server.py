"""The reply time of `nard serve` on loopback, with many tables in play and every change stored."""

import argparse
import asyncio
import json
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import nard
from nard.cli.serve import allow_many_sockets
from websockets.asyncio.client import ClientConnection, connect


class Seat:
    def __init__(self, socket: ClientConnection) -> None:
        self.socket, self.client = socket, nard.Client()
        self.client.connect()

    async def send(self) -> None:
        for text in self.client.outgoing():
            await self.socket.send(text)

    async def hear(self) -> None:
        self.client.receive(await self.socket.recv())

    async def join(self) -> None:
        while not (self.client.game and self.client.game.history):
            await self.send()
            await self.hear()


async def open_table(url: str) -> list[Seat]:
    async with connect(f"{url}/tables") as socket:
        await socket.send(
            json.dumps({"version": 1, "length": 5, "clock": nard.Clock(60_000, 600_000)._asdict()})
        )
        links = json.loads(await socket.recv())["links"]
    seats = [Seat(await connect(url + links[side], ping_interval=None)) for side in ("white", "black")]
    await asyncio.gather(*(seat.join() for seat in seats))
    return seats


async def play(seats: list[Seat], pause: float, until: float, times: list[float]) -> None:
    """A roll, a step or the end of a turn after each pause, timed until the host confirms it."""
    while (wait := random.expovariate(1 / pause)) < until - time.perf_counter():
        await asyncio.sleep(wait)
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
        times.append(time.perf_counter() - start)
        await other.hear()


async def measure(url: str, args: argparse.Namespace) -> None:
    tables = [await open_table(url) for _ in range(args.tables)]
    times: list[float] = []
    until = time.perf_counter() + args.seconds
    await asyncio.gather(*(play(seats, args.pause, until, times) for seats in tables))
    cuts = [cut * 1000 for cut in statistics.quantiles(times, n=100)]
    print(f"{args.tables} tables, {len(times) / args.seconds:.0f} requests a second")
    print(f"reply time: median {cuts[49]:.1f} ms, 99th percentile {cuts[98]:.1f} ms")
    await asyncio.gather(*(seat.socket.close() for seats in tables for seat in seats))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--pause", type=float, default=1.0, help="mean seconds between a table's requests")
    parser.add_argument("--seconds", type=float, default=15.0)
    args = parser.parse_args()
    allow_many_sockets()
    with tempfile.TemporaryDirectory() as folder:
        command = [
            sys.executable,
            "-m",
            "nard",
            "serve",
            "--port",
            "0",
            "--database",
            str(Path(folder) / "t"),
        ]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout
                asyncio.run(measure(server.stdout.readline().split()[-1].replace("http", "ws"), args))
            finally:
                server.kill()


if __name__ == "__main__":
    main()
