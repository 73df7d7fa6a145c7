"""List the legal plays of a position and a roll.

examples:
  nard plays 24:15/24:15/w 65
  nard plays 4HPwATDgc/ABMA 31
"""

import argparse
import json

import nard

from .positions import add_position_arguments, dice_of, read_situation

STEP_FIELDS = ("origin", "die", "target", "hits", "pins", "frees", "bears_off")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_position_arguments(parser)
    parser.add_argument("--json", action="store_true", help="write each play's steps and result as JSON")


def run(args: argparse.Namespace) -> None:
    situation = read_situation(args.position, args.rules, args.dice, typed_game="long-nardy")
    plays = situation.position.legal_plays(dice_of(situation))
    if args.json:
        print(json.dumps([as_json(play) for play in plays]))
    else:
        for play in plays:
            print(play)


def as_json(play: nard.Play) -> dict[str, object]:
    steps = [{field: getattr(step, field) for field in STEP_FIELDS} for step in play.steps]
    return {"play": str(play), "steps": steps, "result": str(play.result)}
