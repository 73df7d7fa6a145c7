"""A position as every command takes it: our own text, an identifier, a file, or the start."""

import argparse
import contextlib
import os
import re
from pathlib import Path

import nard
from nard.analysis._words import stakes

from .records import read_record

POSITION_HELP = "white/black/side to move, an identifier (ours, XGID, OGID, GNU's), a file, or 'start'"


def add_position_arguments(parser: argparse.ArgumentParser) -> None:
    """Adds POSITION, DICE and --rules, which `read_situation` reads."""
    parser.add_argument("position", metavar="POSITION", help=POSITION_HELP)
    dice = parser.add_argument(
        "dice", metavar="DICE", nargs="+", help="the roll, as 65, 6-5 or 6 5 (default: the identifier's)"
    )
    # With nargs="*", the dice could not come after an option.
    dice.required = False
    parser.add_argument(
        "--rules", help="a preset and overrides (default: the identifier's game, or long-nardy for 'start')"
    )


def add_stakes_arguments(parser: argparse.ArgumentParser, has_match_option: bool = False) -> None:
    """Adds the score and the cube, which `with_stakes` reads."""
    if not has_match_option:
        parser.add_argument("--match", metavar="POINTS", type=int, help="the match's length; 0 is for money")
    parser.add_argument("--score", metavar="W-B", type=score, help="White's points and Black's, such as 3-1")
    parser.add_argument("--crawford", action="store_true", help="it is the Crawford game")
    parser.add_argument("--cube", metavar="VALUE", type=int, help="the cube's value")
    parser.add_argument(
        "--owner", type=str.lower, choices=["white", "black", "nobody"], help="who owns the cube"
    )


def score(text: str) -> tuple[int, int]:
    if not (points := re.fullmatch(r"\s*(\d+)\s*[-–:,]\s*(\d+)\s*", text)):
        raise argparse.ArgumentTypeError(f"a score is White's points and Black's, such as 3-1, not {text!r}")
    return int(points[1]), int(points[2])


def read_situation(
    position: str, rules: str | None, dice: list[str] | None = None, *, typed_game: str | None = None
) -> nard.Situation:
    """Without `rules`, a typed position is of the `typed_game`, or else of the only game that it fits."""
    if position.strip().lower() == "start":
        position = str(nard.Situation(nard.Rules(rules or "long-nardy").start, rules))
    elif os.path.isfile(position) or re.search(r"\.(xgp?|sgf|mat|json)$", position):
        position = str(last_situation(Path(position), rules))
    elif rules is None and (games := games_that_fit(position)):
        if len(games) > 1 and typed_game is None:
            raise nard.MalformedError(
                f"this could be {', '.join(games[:-1])} or {games[-1]}: name its game with --rules"
            )
        rules = typed_game or games[0]
    return nard.Situation(position, rules, dice=" ".join(dice) if dice else None)


def games_that_fit(position: str) -> list[str]:
    games = []
    for preset in nard.PRESETS:
        with contextlib.suppress(nard.Error):
            nard.Position("/".join(position.split("/")[:3]), preset)
            games.append(str(preset))
    return games


def last_situation(path: Path, rules: str | None) -> nard.Situation:
    """The position that a file holds, or the one at which its last game stands."""
    if not (games := read_record(path, rules=rules).games):
        raise nard.MalformedError(f"{path} holds no position")
    return games[-1].parts[-1].situation


def with_stakes(given: nard.Situation, args: argparse.Namespace) -> nard.Situation:
    """The situation with the score and the cube that the options give in place of its own."""
    cube, score = given.cube, given.score
    if (args.cube or args.owner) and not given.rules.cube:
        raise nard.MalformedError(
            f'{given.rules} has no cube: give a game that has, such as "{given.rules} cube=on"'
        )
    if args.cube not in (None, 1) and not (args.owner or cube.owner):
        raise nard.MalformedError("say who owns the cube: --owner white, black or nobody")
    if args.score and args.match is None and not score.length:
        raise nard.MalformedError("a score needs the length of its match, such as --match 7")
    owner = args.owner or (None if args.cube == 1 else cube.owner)
    owner = None if owner == "nobody" else owner
    keeps_score = args.match is None and args.score is None
    if keeps_score and not args.crawford and (args.cube, args.owner) == (None, None):
        return given
    changed = nard.Situation(
        given.position,
        given.rules,
        dice=given.dice,
        cube=max(cube.value, 2 if owner else 1) if args.cube is None else args.cube,
        cube_owner=owner,
        length=score.length if args.match is None else args.match,
        points=args.score or (score.white, score.black),
        crawford=args.crawford or (keeps_score and score.crawford),
    )
    if winner := changed.score.winner:
        raise nard.MalformedError(f"at that score {winner.title()} has won the match")
    return changed


def setting(situation: nard.Situation) -> str:
    """A line that names the game and all else that the answer depends on."""
    rules, side = situation.rules, situation.position.to_move
    return f"{rules.title} ({rules}): {side.title()} on roll, {stakes(situation)}."


def ban_on_doubling(situation: nard.Situation) -> str | None:
    """Why the side on roll may not double, if it may not."""
    try:
        nard.Bot("advanced", budget=1).cube_advice_at(situation)
    except nard.IllegalError as error:
        return str(error)
    return None


def dice_of(situation: nard.Situation) -> tuple[int, int]:
    if situation.dice is None:
        raise nard.MalformedError("the roll is missing: give DICE after the position, such as 65")
    return situation.dice
