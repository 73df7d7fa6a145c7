"""Play two bots against each other on mirrored dice, in single games or in matches.

examples:
  nard arena expert advanced --rules backgammon --games 2000 --remove-luck
  nard arena expert advanced --rules backgammon --match 7 --games 200 --remove-luck
  nard arena advanced:house.net advanced --rules "long-nardy head=free"
"""

import argparse
import collections
import contextlib
import functools
import json
import math
import os
from collections.abc import Callable, Generator, Iterable, Iterator

import nard
from nard._shards import add_ray_option, notices_to_stderr, run_shards

from .bots import BOT_HELP, positive, progress_bar, read_bot
from .text import printable

# The pairs of games in one piece of work: few, so that the threads finish together.
SHARD = 5
RAY_SHARD = 50
FIELDS = ("games", "wins", "losses", "draws", "points_per_game", "interval")
MATCH_FIELDS = ("length", "wins", "losses", "win_rate", "win_rate_interval")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("first", metavar="FIRST", help=BOT_HELP)
    parser.add_argument("second", metavar="SECOND", help="its opponent")
    parser.add_argument(
        "--rules",
        default="long-nardy",
        help="a preset and overrides, or for a match a rotation (default: %(default)s)",
    )
    parser.add_argument("--cube", action="store_true", help="play for money with the cube")
    parser.add_argument(
        "--match",
        type=positive,
        metavar="N",
        help="play matches to N points, with the cube if the rules have one",
    )
    parser.add_argument(
        "--games",
        type=positive,
        default=1000,
        help="games or matches, rounded up to whole pairs (default: %(default)s)",
    )
    parser.add_argument("--seed", type=int, default=0, help="the same seed gives the same result")
    parser.add_argument(
        "--remove-luck", action="store_true", help="take out each roll's luck, for a far narrower interval"
    )
    parser.add_argument("--threads", type=positive, help="(default: one for each core)")
    add_ray_option(parser)
    parser.add_argument("--json", action="store_true", help="write the result as JSON")


def run(args: argparse.Namespace) -> None:
    arena = nard.Arena(
        args.rules, args.seed, remove_luck=args.remove_luck, cube=args.cube or None, length=args.match
    )
    rules = nard.Match(args.rules).rules
    cancel = nard.Cancel()
    first = read_bot(args.first, rules, args.seed, cancel=cancel)
    second = read_bot(args.second, rules, args.seed ^ 1, cancel=cancel)
    pairs = (args.games + 1) // 2
    size = max(1, (SHARD if args.ray is None else RAY_SHARD) // (args.match or 1))
    shards = (range(start, min(start + size, pairs)) for start in range(0, pairs, size))
    work = functools.partial(play_shard, arena, first, second)
    threads = args.threads or os.cpu_count() or 1
    total = nard.Tally()
    tallies: Iterator[nard.Tally]
    with notices_to_stderr(), progress_bar() as bar, contextlib.ExitStack() as stack:
        if args.ray is None:
            tallies = stack.enter_context(contextlib.closing(on_threads(work, shards, threads, cancel)))
        else:
            tallies = run_shards(work, shards, args.ray)
        task = bar.add_task("", total=2 * pairs)
        for tally in tallies:
            total += tally
            bar.update(task, completed=total.games, description=str(total))
    if args.json:
        figures = {field: getattr(total, field) for field in (MATCH_FIELDS if args.match else FIELDS)}
        figures |= {"matches": total.games} if args.match else {}
        print(
            json.dumps({field: value if math.isfinite(value) else None for field, value in figures.items()})
        )
    else:
        print(printable(f"{args.first} against {args.second}: {total}"))
        print(f"won {total.wins}, lost {total.losses}" + ("" if args.match else f", drawn {total.draws}"))


def play_shard(arena: nard.Arena, first: nard.Bot, second: nard.Bot, pairs: range) -> nard.Tally:
    return arena.play(first, second, pairs)


def on_threads(
    work: Callable[[range], nard.Tally], shards: Iterable[range], threads: int, cancel: nard.Cancel
) -> Generator[nard.Tally, None, None]:
    """Yields each shard's tally. Only this thread hears Ctrl-C, and `cancel` passes it on."""
    from concurrent.futures import Future, ThreadPoolExecutor, wait

    def result(future: Future[nard.Tally]) -> nard.Tally:
        # On Windows, Ctrl-C does not end a wait.
        while not future.done():
            wait([future], timeout=0.1)
        return future.result()

    pool = ThreadPoolExecutor(threads)
    pending: collections.deque[Future[nard.Tally]] = collections.deque()
    try:
        for shard in shards:
            pending.append(pool.submit(work, shard))
            if len(pending) > 4 * threads:
                yield result(pending.popleft())
        yield from map(result, pending)
    finally:
        cancel.cancel()
        pool.shutdown(cancel_futures=True)
