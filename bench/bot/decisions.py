"""What each level loses on real backgammon decisions, by GNU Backgammon's 4-ply equities.

python bench/bot/decisions.py FOLDER

FOLDER has two tab-separated files, each with a heading row and a GNU Backgammon ID in the column `id`.
plays.tsv lists the best few plays in `plays`, as "24/18 13/10 = 0.014; 24/15 = -0.006". cubes.tsv has the
equities `no_double`, `take` and `drop`.
"""

import argparse
import csv
import re
import statistics
from collections import Counter
from pathlib import Path

import nard


def read(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def is_written_as(play: nard.Play, text: str) -> bool:
    """The table stars every hit, so a move that `read_play` finds ambiguous is not so here."""
    moved, hits = Counter[int](), set[int]()
    for move in text.replace("bar", "25").replace("off", "0").split():
        path, _, repeats = move.rstrip(")").partition("(")
        points = [int(point) for point in re.findall(r"\d+", path)]
        moved.update({points[0]: -int(repeats or 1), points[-1]: int(repeats or 1)})
        hits.update(map(int, re.findall(r"(\d+)\*", path)))
    for step in play.steps:
        moved.update({step.origin: 1, step.target: -1})
    return not any(moved.values()) and hits == {step.target for step in play.steps if step.hits}


def play_loss(bot: nard.Bot, row: dict[str, str]) -> float:
    """A play that is not listed costs what the last listed one does."""
    chosen = bot.rank_at(nard.Situation(row["id"]))[0].play
    listed = [entry.split(" = ") for entry in row["plays"].split("; ")]
    own = (equity for text, equity in listed if is_written_as(chosen, text))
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
