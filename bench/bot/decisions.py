"""What each level loses on real backgammon decisions, by GNU Backgammon's 4-ply equities.

python bench/bot/decisions.py FOLDER

FOLDER has two tab-separated files, each with a heading row and a GNU Backgammon ID in the column `id`.
plays.tsv lists the best few plays in `plays`, as "24/18 13/10 = 0.014; 24/15 = -0.006". cubes.tsv has the
equities `no_double`, `take` and `drop`.
"""

import argparse
import csv
import statistics
from pathlib import Path

import nard


def read(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def play_loss(bot: nard.Bot, row: dict[str, str]) -> float:
    """A play that is not listed costs what the last listed one does."""
    situation = nard.Situation(row["id"])
    assert situation.dice is not None
    chosen = bot.rank_at(situation)[0].play
    listed = [entry.split(" = ") for entry in row["plays"].split("; ")]
    own = (equity for text, equity in listed if situation.position.read_play(situation.dice, text) == chosen)
    return float(listed[0][1]) - float(next(own, listed[-1][1]))


def cube_loss(bot: nard.Bot, row: dict[str, str]) -> float:
    """The doubler's error and the taker's together."""
    fields = nard.Situation(row["id"]).xgid().split(":")
    advice = bot.cube_advice_at(nard.Situation(":".join([*fields[:4], "00", *fields[5:]])))
    no_double, take, drop = (float(row[name]) for name in ("no_double", "take", "drop"))
    doubled = min(take, drop)
    doubler = max(no_double, doubled) - (doubled if advice.should_double else no_double)
    return doubler + (take if advice.should_take else drop) - doubled


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--levels", nargs="+", default=["advanced", "expert", "master"])
    parser.add_argument("--net", type=nard.Net.load)
    args = parser.parse_args()
    for level in args.levels:
        for name, loss in (("plays", play_loss), ("cubes", cube_loss)):
            bot = nard.Bot(level, net=args.net)
            losses = [1000 * loss(bot, row) for row in read(args.folder / f"{name}.tsv")]
            interval = 1.96 * statistics.stdev(losses) / len(losses) ** 0.5
            print(
                f"{level}, {len(losses)} {name}: {statistics.fmean(losses):.2f} ± {interval:.2f} thousandths",
                flush=True,
            )
