"""A position as every command takes it: our own text, an identifier, or the start."""

import argparse

import nard

POSITION_HELP = "white/black/side to move, an XGID, a GNU Backgammon ID, or 'start'"


def add_position_arguments(parser: argparse.ArgumentParser) -> None:
    """Adds POSITION, DICE and --rules, which `read_situation` reads."""
    parser.add_argument("position", metavar="POSITION", help=POSITION_HELP)
    dice = parser.add_argument(
        "dice", metavar="DICE", nargs="+", help="the roll, as 65, 6-5 or 6 5 (default: the identifier's)"
    )
    # With nargs="*", the dice could not come after an option.
    dice.required = False
    parser.add_argument(
        "--rules", help="a preset and overrides (default: long-nardy, or backgammon for an identifier)"
    )


def read_situation(position: str, rules: str | None, dice: list[str] | None = None) -> nard.Situation:
    is_start = position.strip().lower() == "start"
    source = nard.Rules(rules or "long-nardy").start if is_start else position
    return nard.Situation(source, rules, dice=" ".join(dice) if dice else None)


def dice_of(situation: nard.Situation) -> tuple[int, int]:
    if situation.dice is None:
        raise nard.MalformedError("the roll is missing: give DICE after the position, such as 65")
    return situation.dice
