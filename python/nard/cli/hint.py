"""Rank the plays of a position and a roll, best first.

examples:
  nard hint 24:15/24:15/w 33
  nard hint start 31 --rules backgammon --level expert
"""

import argparse
import dataclasses
import json
from collections.abc import Iterator, Sequence

import nard

from . import plays
from .bots import BOT_HELP, positive, read_bot
from .positions import add_position_arguments, dice_of, read_situation


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_position_arguments(parser)
    parser.add_argument("--json", action="store_true", help="write each play's figures as JSON")
    parser.add_argument("--level", metavar="BOT", default="master", help=f"{BOT_HELP} (default: %(default)s)")
    parser.add_argument("--budget", type=int, help="the most evaluations; more lets master look further")
    parser.add_argument("--top", metavar="N", type=positive, help="show only the best N plays")


def run(args: argparse.Namespace) -> None:
    situation = read_situation(args.position, args.rules, args.dice)
    dice_of(situation)
    ranked = read_bot(args.level, situation.rules, budget=args.budget).rank_at(situation)[: args.top]
    if args.json:
        print(json.dumps([as_json(entry) for entry in ranked]))
    else:
        print("\n".join(as_lines(ranked)))


def as_json(entry: nard.Ranked) -> dict[str, object]:
    figures = {"equity": entry.equity, "win": entry.win, "plies": entry.plies}
    return {**plays.as_json(entry.play), **figures, "chances": dataclasses.asdict(entry.chances)}


def as_lines(ranked: Sequence[nard.Ranked]) -> Iterator[str]:
    width = max(len("play"), *(len(str(entry.play)) for entry in ranked))
    yield f"     {'play':{width}}   equity    loss     win  plies"
    for number, entry in enumerate(ranked, 1):
        loss = f"{ranked[0].equity - entry.equity:.3f}" if number > 1 else ""
        figures = f"{entry.equity:+7.3f} {loss:>7} {entry.win:7.1%} {entry.plies:6}"
        yield f"{number:3}. {entry.play!s:{width}}  {figures}"


def advise(game: nard.Game) -> Iterator[str]:
    """What a person at the table is told: the best plays, or what to do about the cube or an offer."""
    bot = nard.Bot(nard.Level.MASTER)
    if game.phase == nard.Phase.MOVE:
        yield from as_lines(bot.hint(game)[:5])
        return
    yield f"The bot would {bot.decide(game)}."
    if game.can_double or game.phase == nard.Phase.DOUBLE_OFFERED:
        cube = bot.cube_advice(game)
        yield f"{game.position.to_move.title()} wins {cube.chances.win:.1%} of the time, and can expect:"
        yield f"  {cube.no_double:+.3f} without doubling"
        yield f"  {cube.double_take:+.3f} if a double is taken"
        yield f"  {cube.double_drop:+.3f} if it is dropped"
