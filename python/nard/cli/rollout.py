"""Compare plays, or settle a cube decision, by playing the position out many times.

The games use the cube and the match score, and the luck of each roll is taken out. It stops once the order
is clear. The same seed gives the same figures on any number of cores.

examples:
  nard rollout start 21 --rules backgammon
  nard rollout start 43 --rules backgammon --play "13/9 13/10" --play "24/21 13/9"
  nard rollout start 43 --rules backgammon --truncate 7 --keep opening.rollout
  nard rollout XGID=-A--A-B-------------a-aba-:1:1:1:00:0:0:0:0:10
"""

import argparse
import dataclasses
import json
import math
from collections.abc import Iterator
from pathlib import Path

import nard

from .bots import BOT_HELP, positive, progress_bar, read_bot
from .files import write_file
from .hint import CHANCES_HEADING, chances_columns, chances_sentence, why_no_double
from .positions import (
    add_position_arguments,
    add_stakes_arguments,
    ban_on_doubling,
    dice_of,
    read_situation,
    setting,
    with_stakes,
)

CUBE_CHOICES = {"roll": "no double", "take": "double, take", "drop": "double, drop"}
# A saved rollout of 64 plays, which is the most, has about 2 MB.
MOST_SAVED_BYTES = 4_000_000
CONTRADICTION = "The games show that the bot misjudges this position, so doubt its plays in them too."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_position_arguments(parser)
    add_stakes_arguments(parser)
    parser.add_argument("--play", action="append", help="a play to roll out; repeat it for each")
    parser.add_argument(
        "--top", metavar="N", type=positive, default=3, help="or the best N plays (default: %(default)s)"
    )
    parser.add_argument(
        "--trials", type=positive, default=1296, help="the most games for each choice (default: %(default)s)"
    )
    parser.add_argument("--all-trials", action="store_true", help="go on after the order is clear")
    parser.add_argument(
        "--truncate", metavar="N", type=positive, help="let the net judge each game after N rolls"
    )
    parser.add_argument("--cubeless", action="store_true", help="let nobody double in the games")
    parser.add_argument(
        "--keep", metavar="FILE", type=Path, help="keep the games so far there, and go on from them"
    )
    parser.add_argument(
        "--level", metavar="BOT", default="advanced", help=f"who plays: {BOT_HELP} (default: %(default)s)"
    )
    parser.add_argument("--seed", type=int, default=0, help="the same seed gives the same result")
    parser.add_argument("--threads", type=positive, help="(default: one for each core)")
    parser.add_argument("--json", action="store_true", help="write the result as JSON")


def run(args: argparse.Namespace) -> None:
    situation = with_stakes(read_situation(args.position, args.rules, args.dice), args)
    bot = read_bot(args.level, situation.rules, args.seed)
    plays = args.play
    if plays or situation.dice:
        dice_of(situation)
        plays = plays or [it.play for it in nard.Bot("master", net=bot.net).rank_at(situation)[: args.top]]
    elif ban := ban_on_doubling(situation):
        if args.truncate or args.keep:
            raise nard.MalformedError("--truncate and --keep need plays or a cube decision to compare")
        print(chances_alone(bot.rollout(situation.position, args.trials), situation, ban, args.json))
        return
    with progress_bar() as bar:
        task = bar.add_task("", total=args.trials)

        def note(so_far: nard.Comparison) -> None:
            bar.update(task, completed=so_far.trials)
            if args.keep:
                write_file(args.keep, so_far.saved + "\n")

        result = bot.compare(
            situation,
            plays,
            trials=args.trials,
            threads=args.threads or 0,
            stop_when_clear=not args.all_trials,
            progress=note,
            truncate=args.truncate,
            cubeless=args.cubeless,
            resume=kept_text(args.keep),
        )
    if args.json:
        choices = [as_json(choice) for choice in result.choices]
        figures = {"choices": choices, "trials": result.trials, "is_clear": result.is_clear}
        print(
            json.dumps(
                {**figures, "contradicts_judge": result.contradicts_judge, "rules": str(situation.rules)}
            )
        )
    else:
        print("\n".join([*as_lines(result, is_cube=not plays), setting(situation)]))


def kept_text(path: Path | None) -> str | None:
    """The library refuses any text but this rollout's, so no other file is ever replaced."""
    if path is None or not path.exists():
        return None
    with path.open("rb") as file:
        return file.read(MOST_SAVED_BYTES).decode(errors="replace") or None


def chances_alone(result: nard.Rollout, situation: nard.Situation, ban: str, as_json: bool) -> str:
    """The answer before a roll at which there is nothing to choose."""
    if as_json:
        return json.dumps({"may_double": False, **dataclasses.asdict(result), "rules": str(situation.rules)})
    equity = f"{result.equity:+.3f} ± {result.interval:.3f}"
    lines = [
        f"{chances_sentence(result.chances, situation.position.to_move)}.",
        f"That is {equity} points a game, over {result.trials} games without the cube or the score.",
    ]
    return "\n".join([*lines, *why_no_double(situation, ban), setting(situation)])


def as_json(choice: nard.Choice) -> dict[str, object]:
    figures = {name: getattr(choice, name) for name in ("equity", "interval", "loss", "loss_interval")}
    finite = {name: value if math.isfinite(value) else None for name, value in figures.items()}
    return {"action": str(choice.action), **finite, "chances": dataclasses.asdict(choice.chances)}


def as_lines(result: nard.Comparison, is_cube: bool) -> Iterator[str]:
    choices = result.choices if is_cube else sorted(result.choices, key=lambda choice: -choice.equity)
    names = [CUBE_CHOICES.get(str(it.action), str(it.action).removeprefix("play ")) for it in choices]
    width = max(len("choice"), *map(len, names))
    yield f"{'choice':{width}}  {'equity':>14}  {'loss':>13}{CHANCES_HEADING}"
    for name, choice in zip(names, choices, strict=True):
        loss = f"{choice.loss:.3f} ± {choice.loss_interval:.3f}" if choice.loss else ""
        equity = f"{choice.equity:+.3f} ± {choice.interval:.3f}"
        yield f"{name:{width}}  {equity:>14}  {loss:>13}{chances_columns(choice.chances)}"
    if is_cube:
        yield verdict(*choices)
    order = "" if len(choices) == 1 else f" The order is {'clear' if result.is_clear else 'not clear yet'}."
    yield f"{result.trials} games for each choice, with 95% intervals.{order}"
    if result.contradicts_judge:
        yield CONTRADICTION


def verdict(no_double: nard.Choice, take: nard.Choice, drop: nard.Choice) -> str:
    is_too_good = no_double.equity > drop.equity
    action = "Double" if no_double.loss else "Too good to double" if is_too_good else "No double"
    return f"{action}, {'drop' if take.loss else 'take'}."
