"""Play a game or a match in the terminal.

examples:
  nard play                        Long Nardy against the computer
  nard play backgammon --match 5   a match to 5 points, with the cube
  nard play tavli                  Portes, Plakoto and Fevga in turn
  nard play nard --black human     two people at one keyboard
  nard play --white random         watch the computer play both sides
  nard play tavla --language tr    in Turkish
  nard play --resume game.json     go on with a saved game
"""

import argparse
import sys
from pathlib import Path

import nard

from .files import read_save
from .overwrite import add_force_option
from .positions import read_situation
from .terminal.language import Language, from_locale
from .terminal.players import DEFAULT_OPPONENT, HUMAN, PLAYERS
from .terminal.story import rotates

ROTATION_LENGTH = 5


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "rules",
        metavar="RULES",
        nargs="*",
        help="a preset and overrides, tavli, or rules joined by + (default: long-nardy); see nard rules",
    )
    for side, default in ((nard.Side.WHITE, HUMAN), (nard.Side.BLACK, DEFAULT_OPPONENT)):
        parser.add_argument(
            f"--{side}",
            metavar="PLAYER",
            type=str.lower,
            choices=PLAYERS,
            default=default,
            help=f"who plays {side.title()}: %(choices)s (default: %(default)s)",
        )
    parser.add_argument(
        "--match",
        metavar="POINTS",
        type=int,
        help=f"play a match; 0 is for money, with no end (default: {ROTATION_LENGTH} for games in turn)",
    )
    parser.add_argument("--position", help="start from this position or identifier, with no opening throw")
    parser.add_argument("--seed", type=int, help="the same seed gives the same dice")
    parser.add_argument(
        "--language",
        metavar="CODE",
        help=f"{', '.join(nard.LANGUAGES)}; others give English (default: the locale's)",
    )
    parser.add_argument(
        "--words", metavar="FILE", type=Path, help="a Fluent catalogue of your own for that language"
    )
    parser.add_argument("--resume", metavar="FILE", type=Path, help="go on with a saved game or match")
    parser.add_argument("--save", metavar="FILE", type=Path, help="save to this file after every action")
    add_force_option(parser, "whatever file --save or the save command names")
    parser.add_argument(
        "--delay",
        metavar="SECONDS",
        type=seconds,
        default=0.5,
        help="in a terminal, the pause before each of the computer's plays (default: %(default)s)",
    )


def seconds(text: str) -> float:
    if not 0 <= (value := float(text)) <= 60:
        raise argparse.ArgumentTypeError(f"a delay is from 0 to 60 seconds, not {value}")
    return value


def run(args: argparse.Namespace) -> None:
    from .terminal.session import Session
    from .terminal.table import Table

    players = {nard.Side.WHITE: args.white, nard.Side.BLACK: args.black}
    language = Language(args.language or from_locale(), args.words)
    table = Table(
        resume(args) if args.resume else begin(args), players, args.save or args.resume, args.force, language
    )
    session = Session(table, args.delay)
    if args.save:
        if args.save.exists() and not (args.force or (args.resume and args.save.samefile(args.resume))):
            raise nard.MalformedError(
                f"{args.save} exists: go on with it by --resume, choose another name, or add --force"
            )
        # A file that cannot be written is better found out now than after the game.
        table.write(args.save)
        table.autosave_path = args.save
    try:
        session.run()
    finally:
        if args.save:
            table.write(args.save)
            table.tell_how_to_resume()


def begin(args: argparse.Namespace) -> nard.Game | nard.Match:
    rules = " ".join(args.rules) or "long-nardy"
    if args.match is None and args.position is not None:
        given = read_situation(args.position, " ".join(args.rules) or None, typed_game="long-nardy")
        if given != nard.Situation(given.position, given.rules):
            print("nard: only the men and the turn are set up, not the dice, cube or score", file=sys.stderr)
        return nard.Game(given.rules, seed=args.seed, position=given.position)
    if args.match is None:
        match = nard.Match(rules, ROTATION_LENGTH, seed=args.seed)
        return match if rotates(match) else nard.Game(rules, seed=args.seed)
    if args.position is not None:
        raise nard.MalformedError("a match begins at the start, so --match cannot go with --position")
    return nard.Match(rules, args.match, seed=args.seed)


def resume(args: argparse.Namespace) -> nard.Game | nard.Match:
    if args.rules or any(value is not None for value in (args.match, args.position, args.seed)):
        raise nard.MalformedError(
            "a save has its own rules and dice: --resume takes no RULES, --match, --position or --seed"
        )
    return read_save(args.resume)
