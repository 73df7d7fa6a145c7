"""What master's search loses by not looking at everything, on turns from the bot's own games.

python bench/bot/pruning.py [RULES] [TURNS]
"""

import itertools
import statistics
import sys
from collections.abc import Iterator

import nard

ROLLS = [(high, low) for high in range(1, 7) for low in range(1, high + 1)]
# A play further down than this at a glance is never the best, and there can be hundreds.
WIDEST = 30


def turns(rules: str) -> Iterator[nard.Situation]:
    bot = nard.Bot("advanced")
    for seed in itertools.count():
        game = nard.Game(rules, seed=seed)
        while game.outcome is None:
            if game.dice and len(game.legal_plays()) > 1 and len(game.history) % 3 == 0:
                yield game.situation
            bot.act(game)


def lost_by_filters(situation: nard.Situation) -> float:
    """Against searching every play two rolls ahead."""
    plays = [entry.play for entry in nard.Bot("advanced").rank_at(situation)[:WIDEST]]
    chosen = nard.Bot("master").rank_at(situation)[0].play
    return next(it.loss for it in nard.Bot().rank_plays(situation, {*plays, chosen}, 2) if it.play == chosen)


def lost_by_picker(position: nard.Position) -> float:
    """For the mean roll, against giving the whole net to every play."""
    best = (nard.Bot("advanced").rank(position, dice)[0].equity * len(set(dice)) / 36 for dice in ROLLS)
    return sum(best) - nard.Bot("expert").evaluate(position).equity


if __name__ == "__main__":
    rules = sys.argv[1] if len(sys.argv) > 1 else "backgammon"
    count = int(sys.argv[2]) if len(sys.argv) > 2 else 2000
    asked = list(itertools.islice(turns(rules), count))
    filters = [lost_by_filters(situation) for situation in asked]
    print(f"filters: {1000 * statistics.fmean(filters):.3f} thousandths a play;", end=" ")
    print(f"{sum(loss > 0.001 for loss in filters)} of {count} plays lose over 0.001")
    picker = statistics.fmean(lost_by_picker(situation.position) for situation in asked)
    print(f"picker: {1000 * picker:.3f} thousandths a roll")
