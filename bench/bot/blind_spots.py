"""How well the net judges positions that pay off only many rolls later.

python bench/bot/blind_spots.py wins        its wins at a glance, beside those that it then plays out
python bench/bot/blind_spots.py backgames   its error and GNU Backgammon's, by bgsage's rollouts

Backgames and containment are taken from games in which one side errs often. Distant primes are too rare
for that, and are set up. None is made as the trainer's starts are.
"""

import argparse
import itertools
import random
import statistics
from collections.abc import Callable, Iterator

import nard

Men = tuple[int, ...]


def is_backgame(own: Men, other: Men) -> bool:
    """Two of the other side's three deepest points are held, with few men dead, and it is coming home."""
    is_coming_home = sum(other[14:]) <= 1 and other[0] == 0
    return sum(own[point] >= 2 for point in (22, 23, 24)) >= 2 and own[1] + own[2] <= 1 and is_coming_home


def is_containment(own: Men, other: Men) -> bool:
    """The other side had begun to bear off, and has a man back behind most of ours."""
    return other[0] >= 2 and sum(other[22:]) >= 1 and own[0] == 0 and sum(own[4:]) >= 11


def from_games(is_wanted: Callable[[Men, Men], bool]) -> Iterator[nard.Position]:
    """One position from each game that has any."""
    for seed in itertools.count():
        chance, position, found = random.Random(seed), nard.Rules("nackgammon").start, []
        bots = {"white": nard.Bot("beginner", seed), "black": nard.Bot("intermediate", seed)}
        while position.outcome is None and not position.is_race():
            if is_wanted(position.men("white"), position.men("black")):
                found.append(position.with_rules("backgammon"))
            position = (
                bots[position.to_move].choose(position, (chance.randint(1, 6), chance.randint(1, 6))).result
            )
        if found:
            yield chance.choice(found)


def primes() -> Iterator[nard.Position]:
    """Six points in a row far from home, with a man or two behind them whose board has crashed."""
    for seed in itertools.count():
        chance, own, other = random.Random(seed), [0] * 26, [0] * 26
        lowest, other[25] = chance.randint(6, 13), chance.choice([1, 1, 2])
        own[lowest : lowest + 6] = [2] * 6
        for _ in range(3):
            own[chance.randint(lowest + 3, 21)] += 1
        for _ in range(15 - other[25]):
            other[chance.choice([1, 1, 2, 2, 3])] += 1
        yield nard.Position.from_men(own, other, chance.choice(["white", "black"]), "backgammon")


KINDS = {"primes": primes(), "containment": from_games(is_containment), "backgames": from_games(is_backgame)}


def compare_wins(bot: nard.Bot, count: int, trials: int) -> None:
    for kind, positions in KINDS.items():
        chosen = itertools.islice(positions, count)
        misses = [100 * abs(bot.evaluate(it).win - bot.rollout(it, trials).chances.win) for it in chosen]
        print(
            f"{kind}: {statistics.fmean(misses):.1f} points apart, and at most {max(misses):.1f}", flush=True
        )


def compare_backgames(bot: nard.Bot, count: int, trials: int) -> None:
    import gnu
    import sage

    rolled = {it: sage.rolled_out(it, trials) for it in itertools.islice(KINDS["backgames"], count)}
    for name, equity in {"nard": lambda it: bot.evaluate(it).equity, "GNU Backgammon": gnu.equity}.items():
        errors = [1000 * abs(equity(position) - points) for position, points in rolled.items()]
        interval = 1.96 * statistics.stdev(errors) / count**0.5
        print(f"{name}: {statistics.fmean(errors):.0f} ± {interval:.0f} thousandths")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("what", choices=["wins", "backgames"])
    parser.add_argument("--count", type=int, default=40, help="the positions of each kind")
    parser.add_argument("--trials", type=int, default=144)
    parser.add_argument("--net", type=nard.Net.load)
    args = parser.parse_args()
    compare = compare_wins if args.what == "wins" else compare_backgames
    compare(nard.Bot("advanced", net=args.net), args.count, args.trials)
