"""Draw a position as an SVG picture.

examples:
  nard draw start 65 --play 24/13 -o start.svg
  nard draw 4HPwATDgc/ABMA 31 --play "8/5 6/5" --viewer black -o opening.svg
  nard draw XGID=-B-CBBB---a---A---ABcbbbd-:1:-1:1:21:3:6:0:7:10 -o match.svg
"""

import argparse
import sys
from pathlib import Path

import nard

from .files import write_file
from .overwrite import PICTURE, add_force_option, check_replaceable
from .positions import add_position_arguments, add_stakes_arguments, read_situation, setting, with_stakes


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_position_arguments(parser)
    add_stakes_arguments(parser)
    parser.add_argument("--play", help="a play of the dice to show by arrows, such as '24/18 13/8'")
    parser.add_argument(
        "--viewer",
        type=str.lower,
        choices=[str(side) for side in nard.Side],
        default="white",
        help="who sits at the bottom (default: %(default)s)",
    )
    parser.add_argument("--white", metavar="NAME", help="White's name")
    parser.add_argument("--black", metavar="NAME", help="Black's name")
    parser.add_argument(
        "-o", "--output", metavar="FILE", type=Path, help="where to write (default: the output)"
    )
    add_force_option(parser, "a file that is not a picture made by nard")


def run(args: argparse.Namespace) -> None:
    situation = with_stakes(read_situation(args.position, args.rules, args.dice), args)
    picture = situation.svg(viewer=args.viewer, play=args.play, white=args.white, black=args.black) + "\n"
    if args.output:
        check_replaceable(args.output, args.force, mark=PICTURE)
        write_file(args.output, picture)
    else:
        # An SVG is UTF-8, whatever the terminal is.
        sys.stdout.buffer.write(picture.encode())
    print(setting(situation), file=sys.stdout if args.output else sys.stderr)
