"""How a game goes between two copies of a bot: double wins, the leader's edge, mothers and length.

python bench/bot/self_play.py plakoto mahbusa
"""

import argparse
import math
import statistics

import nard


def play(rules: str, bot: nard.Bot, seed: int) -> dict[str, float]:
    game = nard.Game(rules, seed=seed)
    game.throw_opening()
    leader, turns = game.to_act, 0
    while game.outcome is None:
        game.play(bot.choose(game.position, game.dice or game.roll()))
        turns += 1
    outcome = game.outcome
    return {
        "% double wins": 100 * (outcome.points >= 2),
        "% won by the leader": 100 * (outcome.winner == leader),
        "points a game to the leader": outcome.points * (1 if outcome.winner == leader else -1),
        "% won by the mother": 100 * (outcome.ending == nard.Ending.MOTHER),
        "% drawn": 100 * (outcome.winner is None),
        "turns a game": turns,
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("rules", nargs="+")
    parser.add_argument("--level", default="advanced")
    parser.add_argument("--games", type=int, default=10_000)
    args = parser.parse_args()
    for rules in args.rules:
        games = [play(rules, nard.Bot(args.level), seed) for seed in range(args.games)]
        for measure in games[0]:
            values = [game[measure] for game in games]
            interval = 1.96 * statistics.stdev(values) / math.sqrt(len(values))
            print(f"{rules}: {statistics.fmean(values):.3f} ± {interval:.3f} {measure}")
