"""Rank the plays of a position and a roll, best first.

With no roll, in a game with the cube, it says whether to double and whether to take.

examples:
  nard hint 24:15/24:15/w 33
  nard hint start 31 --rules backgammon --level expert
  nard hint 6:2/6:1,5:1/w --rules backgammon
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
    bot = read_bot(args.level, situation.rules, budget=args.budget)
    if situation.dice is None and situation.rules.cube:
        cube = bot.cube_advice_at(situation)
        lines = [verdict(cube), *cube_lines(cube, situation.position.to_move)]
        print(json.dumps(dataclasses.asdict(cube)) if args.json else "\n".join(lines))
        return
    dice_of(situation)
    ranked = bot.rank_at(situation)[: args.top]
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


def verdict(cube: nard.CubeAdvice) -> str:
    answer = "beaver" if cube.should_beaver else "take" if cube.should_take else "drop"
    return f"{'Double' if cube.should_double else 'No double'}, {answer}."


def cube_lines(cube: nard.CubeAdvice, on_roll: nard.Side) -> Iterator[str]:
    yield f"{on_roll.title()} wins {cube.chances.win:.1%} of the time, and can expect:"
    yield f"  {cube.no_double:+.3f} without doubling"
    yield f"  {cube.double_take:+.3f} if a double is taken"
    yield f"  {cube.double_drop:+.3f} if it is dropped"


def advise(game: nard.Game) -> Iterator[str]:
    """What a person at the table is told: the best plays, or what to do about the cube or an offer."""
    bot = nard.Bot(nard.Level.MASTER)
    if game.phase == nard.Phase.MOVE:
        yield from as_lines(bot.hint(game)[:5])
        return
    yield f"The bot would {bot.decide(game)}."
    if (game.can_double and not game.is_cube_dead) or game.phase == nard.Phase.DOUBLE_OFFERED:
        yield from cube_lines(bot.cube_advice(game), game.position.to_move)
