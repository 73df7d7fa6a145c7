"""List the legal plays of a position and a roll.

example:
  nard plays 24:15/24:15/w 65
"""

import argparse
import json

import nard

STEP_FIELDS = ("origin", "die", "target", "hits", "pins", "frees", "bears_off")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("position", metavar="POSITION", help="white/black/side to move, or 'start'")
    parser.add_argument("dice", metavar="DICE", nargs="+", help="the roll, as 65, 6-5 or 6 5")
    parser.add_argument("--rules", default="long-nardy", help="a preset and overrides (default: %(default)s)")
    parser.add_argument("--json", action="store_true", help="write each play's steps and result as JSON")


def run(args: argparse.Namespace) -> None:
    rules = nard.Rules(args.rules)
    is_start = args.position.strip().lower() == "start"
    position = rules.start if is_start else nard.Position(args.position, rules)
    plays = position.legal_plays(" ".join(args.dice))
    if args.json:
        print(json.dumps([as_json(play) for play in plays]))
    else:
        for play in plays:
            print(play)


def as_json(play: nard.Play) -> dict[str, object]:
    steps = [{field: getattr(step, field) for field in STEP_FIELDS} for step in play.steps]
    return {"play": str(play), "steps": steps, "result": str(play.result)}
