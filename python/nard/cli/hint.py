"""Rank the plays of a position and a roll, best first.

With no roll it gives the chances, and says whether to double and whether to take.

examples:
  nard hint 24:15/24:15/w 33 --rules long-nardy
  nard hint start 31 --rules backgammon --level expert
  nard hint start 31 --rules backgammon --play "8/5 6/5" --play 24/20 --plies 3
  nard hint 6:2/6:1,5:1/w --rules long-nardy-sport --match 7 --score 3-1 --cube 2 --owner white
  nard hint position.xgp
"""

import argparse
import dataclasses
import json
from collections.abc import Iterator, Sequence

import nard

from . import plays
from .bots import BOT_HELP, positive, read_bot
from .positions import (
    add_position_arguments,
    add_stakes_arguments,
    ban_on_doubling,
    dice_of,
    read_situation,
    setting,
    with_stakes,
)

PLIES = 2
# How many of the best plays --plies searches, unless --top or --play says otherwise.
RIVALS = 5


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_position_arguments(parser)
    add_stakes_arguments(parser)
    parser.add_argument("--json", action="store_true", help="write each play's figures as JSON")
    parser.add_argument("--level", metavar="BOT", default="master", help=f"{BOT_HELP} (default: %(default)s)")
    parser.add_argument("--budget", type=int, help="the most evaluations; more lets master look further")
    parser.add_argument("--top", metavar="N", type=positive, help="show only the best N plays")
    parser.add_argument(
        "--play", action="append", help="search this play; repeat it to compare plays at one depth"
    )
    parser.add_argument(
        "--plies",
        type=int,
        help=f"search the plays shown or the cube to this depth, up to 4 (default with --play: {PLIES})",
    )


def run(args: argparse.Namespace) -> None:
    situation = with_stakes(read_situation(args.position, args.rules, args.dice), args)
    bot = read_bot(args.level, situation.rules, budget=args.budget)
    game = {"rules": str(situation.rules)}
    figures: object
    if situation.dice or args.play:
        ranked = rank(bot, situation, args)
        lines, figures = list(as_lines(ranked)), [as_json(entry) | game for entry in ranked]
    elif ban := ban_on_doubling(situation):
        chances = bot.evaluate(situation.position, plies=args.plies)
        lines = [f"{chances_sentence(chances, situation.position.to_move)}.", *why_no_double(situation, ban)]
        figures = {"may_double": False, "chances": dataclasses.asdict(chances), **game}
    else:
        cube = bot.cube_advice_at(situation, args.plies)
        lines = [verdict(cube), *cube_lines(cube, situation.position.to_move)]
        figures = {"may_double": True, **dataclasses.asdict(cube), "is_too_good": cube.is_too_good, **game}
    print(json.dumps(figures) if args.json else "\n".join([*lines, setting(situation)]))


def rank(bot: nard.Bot, situation: nard.Situation, args: argparse.Namespace) -> list[nard.Ranked]:
    dice_of(situation)
    if not args.play and args.plies is None:
        return bot.rank_at(situation)[: args.top]
    chosen = args.play or [entry.play for entry in bot.rank_at(situation)[: args.top or RIVALS]]
    return bot.rank_plays(situation, chosen, PLIES if args.plies is None else args.plies)[: args.top]


def why_no_double(situation: nard.Situation, ban: str) -> list[str]:
    return [f"There is no cube decision: {ban}."] if situation.rules.cube else []


def as_json(entry: nard.Ranked) -> dict[str, object]:
    figures = {"equity": entry.equity, "win": entry.win, "plies": entry.plies}
    figures |= {"cubeful": entry.cubeful, "loss": entry.loss}
    return {**plays.as_json(entry.play), **figures, "chances": dataclasses.asdict(entry.chances)}


CHANCES_HEADING = "    win gammon   lose gammon"


def chances_columns(chances: nard.Chances) -> str:
    return "".join(
        f"{it:7.1%}" for it in (chances.win, chances.win_gammon, chances.lose, chances.lose_gammon)
    )


def as_lines(ranked: Sequence[nard.Ranked]) -> Iterator[str]:
    """The equity counts the cube in. Each loss is against the best play at the same depth."""
    width = max(len("play"), *(len(str(entry.play)) for entry in ranked))
    yield f"     {'play':{width}}   equity    loss{CHANCES_HEADING}  plies"
    for number, entry in enumerate(ranked, 1):
        loss = f"{entry.loss:.3f}" if number > 1 else ""
        figures = f"{entry.cubeful:+7.3f} {loss:>7}{chances_columns(entry.chances)} {entry.plies:6}"
        yield f"{number:3}. {entry.play!s:{width}}  {figures}"


def verdict(cube: nard.CubeAdvice) -> str:
    answer = "beaver" if cube.should_beaver else "take" if cube.should_take else "drop"
    action = "Double" if cube.should_double else "Too good to double" if cube.is_too_good else "No double"
    return f"{action}, {answer}."


def chances_sentence(chances: nard.Chances, side: nard.Side) -> str:
    gammons = f"{chances.win_gammon:.1%} gammons won, {chances.lose_gammon:.1%} lost"
    return f"{side.title()} wins {chances.win:.1%} of the time ({gammons})"


def cube_lines(cube: nard.CubeAdvice, on_roll: nard.Side) -> Iterator[str]:
    yield f"{chances_sentence(cube.chances, on_roll)}, and can expect:"
    yield f"  {cube.no_double:+.3f} without doubling"
    yield f"  {cube.double_take:+.3f} if a double is taken"
    yield f"  {cube.double_drop:+.3f} if it is dropped"
