"""Times a move beside GNU Backgammon's (pip install gnubg-nn), in CPU time, both called from Python.

python bench/bot/speed.py [MOVES]     MOVES is how many master makes in the search for its slowest
"""

import itertools
import sys
import time
from collections.abc import Callable, Iterator

import gnu
import gnubg_nn
import nard


def turns(rules: str) -> Iterator[tuple[nard.Position, gnu.Dice]]:
    """The turns with a choice, in games between good players."""
    bot = nard.Bot("advanced")
    for seed in itertools.count():
        game = nard.Game(rules, seed=seed)
        while game.outcome is None:
            dice = game.roll()
            if len(game.legal_plays()) > 1:
                yield game.position, dice
            bot.act(game)


def seconds(move: Callable[..., object], *arguments: object) -> float:
    start = time.thread_time()
    move(*arguments)
    return time.thread_time() - start


def beside_gnu() -> None:
    # No turn is used twice, as GNU Backgammon remembers what it has evaluated.
    fresh = turns("backgammon")
    for plies, (level, count) in enumerate((("advanced", 5000), ("expert", 1000), ("master", 200))):
        bot, ours, theirs = nard.Bot(level), 0.0, 0.0
        for _ in range(10):
            batch = list(itertools.islice(fresh, count // 10))
            ours += sum(seconds(bot.choose, *turn) for turn in batch)
            theirs += sum(seconds(gnubg_nn.best_move, gnu.board(at), *dice, plies) for at, dice in batch)
        means = f"{ours / count * 1e3:.3f} ms, GNU {theirs / count * 1e3:.3f} ms"
        print(f"{plies}-ply move ({level}): {means}, ratio {ours / theirs:.2f}", flush=True)


def slowest(moves: int) -> None:
    bot, presets = nard.Bot("master"), nard.PRESETS
    chosen = (turn for rules in presets for turn in itertools.islice(turns(rules), -(-moves // len(presets))))
    times = [seconds(bot.choose, *turn) for turn in chosen]
    mean, most = sum(times) / len(times), max(times)
    print(f"master, {len(times)} moves in all games: mean {mean * 1e3:.1f} ms, slowest {most * 1e3:.1f} ms")


if __name__ == "__main__":
    beside_gnu()
    slowest(int(sys.argv[1]) if len(sys.argv) > 1 else 10_000)
