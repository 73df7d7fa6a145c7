"""Gives input past each stated limit to a process held to 2 GiB, and times each refusal. For Linux.

It fails if any is taken, or refused for another reason.
"""

import resource
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import nard
from nard.cli.files import read_save

CAP = 2 << 30
# There is no room for a second copy of this much.
HUGE = 1200 << 20

Case = tuple[str, nard.Reason, Callable[[], object]]


def cases(text: str, file: Path) -> Iterator[Case]:
    start, game, too_long = nard.Rules().start, nard.Game(), nard.Reason.TOO_LONG
    yield "rules", too_long, lambda: nard.Rules(text)
    yield "position", too_long, lambda: nard.Position(text)
    yield "identifier", too_long, lambda: nard.Situation(text)
    yield "dice", too_long, lambda: start.legal_plays(text)
    yield "play", too_long, lambda: start.read_play("65", text)
    yield "action", too_long, lambda: game.apply("white", text)
    yield "player's name", too_long, lambda: nard.Record(game, white=text)
    yield "game save", too_long, lambda: nard.Game.load(text)
    yield "match save", too_long, lambda: nard.Match.load(text)
    yield "save file", too_long, lambda: read_save(file)
    yield "match text", too_long, lambda: nard.Record.read(text)
    yield "match file", too_long, lambda: nard.read_mat(file)
    yield "games in a match file", too_long, lambda: nard.Record.read("Game 1\n" * 2_000_000)
    yield "entropy", too_long, lambda: game.add_entropy("white", bytes(100 << 20))
    yield "net file", nard.Reason.BAD_NET, lambda: nard.Net.load(file)
    yield "checkpoint", nard.Reason.BAD_NET, lambda: nard.Trainer("nard", 1, threads=1).resume(file)
    yield "match length", nard.Reason.BAD_ARGUMENT, lambda: nard.Match(length=32768)
    yield "perft depth", nard.Reason.BAD_ARGUMENT, lambda: start.perft(33)
    yield "threads", nard.Reason.BAD_ARGUMENT, lambda: nard.VecEnv(threads=1025)
    yield "games past the cap", nard.Reason.OUT_OF_MEMORY, lambda: nard.VecEnv(num_envs=5_000_000)
    yield "games past any machine", nard.Reason.OUT_OF_MEMORY, lambda: nard.VecEnv(num_envs=10**12)


def main() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (CAP, CAP))
    with tempfile.NamedTemporaryFile() as file:
        file.write(b"NARD-CHECKPOINT\x01")
        file.truncate(2 * CAP)
        for name, reason, call in cases("1" * HUGE, Path(file.name)):
            began = time.perf_counter()
            try:
                call()
            except nard.Error as error:
                if error.reason != reason:
                    raise
                print(f"{name}: {1000 * (time.perf_counter() - began):.0f} ms: {error}")
            else:
                raise SystemExit(f"{name}: not refused")


if __name__ == "__main__":
    main()
