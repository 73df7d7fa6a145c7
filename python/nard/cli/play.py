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
import json
from pathlib import Path

import nard

from .files import open_save
from .overwrite import add_force_option, check_replaceable
from .positions import add_stakes_arguments, read_situation, with_stakes
from .terminal.language import read_words
from .terminal.story import rotates

HUMAN = "human"
DEFAULT_OPPONENT = "casual"
PLAYERS = (HUMAN, *(level.value for level in nard.Level))
# A forced play waits for Enter, since a terminal shows no man moving.
# The rest are set because a save from another board has its own.
SETTINGS = ("auto-forced off", "auto-pass on", "auto-bear-off off", "hint-level master", "new-game off")
HOW_TO_FORCE = "go on with it by --resume, or add --force"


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
            help=f"who plays {side.title()}: %(choices)s (default: the save's, or {default})",
        )
    parser.add_argument(
        "--match",
        metavar="POINTS",
        type=int,
        help="play a match; 0 is for money, with no end (default: 5 for games in turn)",
    )
    parser.add_argument("--position", help="play one game from this position or identifier")
    add_stakes_arguments(parser, has_match_option=True)
    parser.add_argument("--seed", type=int, help="the same seed gives the same dice")
    parser.add_argument(
        "--language",
        metavar="CODE",
        help=f"{', '.join(nard.LANGUAGES)}; others give English (default: the locale's)",
    )
    parser.add_argument(
        "--words", metavar="FILE", type=Path, help="a Fluent catalogue of your own for that language"
    )
    parser.add_argument(
        "--resume", metavar="FILE", type=Path, help="go on with a save, and keep it up to date"
    )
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
    from .terminal.loop import Loop
    from .terminal.saving import Saver
    from .terminal.screen import Screen

    session = resume(args) if args.resume else begin(args)
    for side in nard.Side:
        if player := getattr(args, side):
            session.send(f"set {side} {'person' if player == HUMAN else player}")
    for setting in SETTINGS:
        session.send(f"set {setting}")
    session.words = read_words(args.language, args.words)
    screen = Screen(session)
    saver = Saver(screen, args.save or args.resume, args.force)
    if args.save:
        check_replaceable(args.save, args.force, resumed=args.resume, how_to_force=HOW_TO_FORCE)
        # A file that cannot be written is better found out now than after the game.
        saver.write(args.save)
    try:
        Loop(screen, saver, args.delay).run()
    finally:
        saver.close()


def begin(args: argparse.Namespace) -> nard.Session:
    rules = " ".join(args.rules) or None
    if args.position is not None or has_stakes(args):
        given = with_stakes(read_situation(args.position or "start", rules, typed_game="long-nardy"), args)
        return nard.Session(position=given, seed=args.seed, black=DEFAULT_OPPONENT)
    # The seed is checked here, where a bad one gets its own message.
    match = nard.Match(rules or "long-nardy", args.match or 0, seed=args.seed)
    if args.match is None and not rotates(match):
        return nard.Session(save=nard.Game(match.rules, seed=args.seed), black=DEFAULT_OPPONENT)
    return nard.Session(match.rotation, args.match, seed=args.seed, black=DEFAULT_OPPONENT)


def has_stakes(args: argparse.Namespace) -> bool:
    return args.crawford or any(value is not None for value in (args.score, args.cube, args.owner))


def resume(args: argparse.Namespace) -> nard.Session:
    if (
        args.rules
        or has_stakes(args)
        or any(value is not None for value in (args.match, args.position, args.seed))
    ):
        raise nard.MalformedError(
            "a save has its own rules and dice: "
            "--resume takes no RULES, --match, --position, score, cube or --seed"
        )
    session = open_save(args.resume, load_with_players)
    if session.game.secret is None and session.game.outcome is None:
        raise nard.PhaseError(f"{args.resume} holds no dice to go on with", nard.Reason.NO_SECRET)
    return session


def load_with_players(save: bytes) -> nard.Session:
    session = nard.Session.load(save)
    # The save of a bare game or match names no players, so it gets the usual opponent.
    if not json.loads(save).keys() & {"session", "match"}:
        session.send(f"set black {DEFAULT_OPPONENT}")
    return session
