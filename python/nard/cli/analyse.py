"""Show where games were lost: ratings, kinds of position, progress and the worst decisions.

The judge is nard's own bot. It remembers what it has judged, so a second run judges only new games. A file
that cannot be read is reported, and the others are still analysed.

examples:
  nard analyse final.xg
  nard analyse typed.txt --rules long-nardy
  nard analyse matches/ --same Ani ani_99 --html report.html
  nard analyse matches/ --player Ani --kind prime --min-loss 0.1 --anki primes.apkg
"""

import argparse
import importlib.util
import os
from pathlib import Path

import nard
from nard.analysis import POSITION_KINDS

from .bots import positive
from .overwrite import PAGE, add_force_option, check_replaceable
from .records import MATCH_SUFFIXES, add_reading_arguments


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files",
        metavar="FILE",
        nargs="+",
        type=Path,
        help="a match file (.mat, .txt, .xg, .sgf), a typed game, a save, or a folder of them",
    )
    add_reading_arguments(parser)
    parser.add_argument(
        "--same",
        metavar=("NAME", "OTHER"),
        nargs=2,
        action="append",
        default=[],
        help="count two names as one player; repeat it for more",
    )

    judge = parser.add_argument_group("the judge")
    judge.add_argument(
        "--level",
        type=str.lower,
        choices=["advanced", "expert", "master", "grandmaster"],
        default="master",
        help="quickest first (default: %(default)s)",
    )
    judge.add_argument("--threads", type=positive, help="(default: one for each core)")
    judge.add_argument(
        "--cache",
        metavar="FOLDER",
        type=Path,
        help="where to remember judged games (default: your cache folder)",
    )
    judge.add_argument("--no-cache", action="store_true", help="judge every game anew, and remember nothing")

    mistakes = parser.add_argument_group("which mistakes are listed and exported")
    mistakes.add_argument("--player", metavar="NAME", help="only this player's, and only his totals")
    mistakes.add_argument(
        "--kind",
        metavar="KIND",
        type=str.lower,
        action="append",
        choices=[*POSITION_KINDS, "play", "double", "take"],
        help="only of this kind; repeat it for more: %(choices)s",
    )
    mistakes.add_argument(
        "--min-loss",
        metavar="LOSS",
        type=loss,
        default=0,
        help="only those that cost this much, such as 0.1 or blunder",
    )
    mistakes.add_argument(
        "--worst",
        metavar="COUNT",
        type=count,
        default=5,
        help="how many to print for a player (default: %(default)s)",
    )

    output = parser.add_argument_group("output")
    output.add_argument("--json", action="store_true", help="write every decision as JSON")
    output.add_argument(
        "--html", metavar="FILE", type=Path, help="write one page that steps through every move"
    )
    output.add_argument(
        "--ids", metavar="FILE", type=Path, help="write the mistakes' identifiers, one to a line"
    )
    output.add_argument(
        "--anki", metavar="FILE", type=Path, help="write the mistakes as an Anki deck (.apkg)"
    )
    add_force_option(parser, "a file that exists and is not a page made by nard")


def count(text: str) -> int:
    if (value := int(text)) < 0:
        raise argparse.ArgumentTypeError(f"a count is 0 or more, not {value}")
    return value


def loss(text: str) -> float:
    value = dict(nard._native._GRADES).get(text.lower()) or float(text.replace(",", "."))
    if not 0 <= value < 10:
        raise argparse.ArgumentTypeError(f"a loss is in games, such as 0.1 for a tenth of one, not {text}")
    return value


def run(args: argparse.Namespace) -> int:
    from .study.run import Run

    if args.rules is not None:
        # Wrong rules are refused once, and not for each file.
        nard.Match(args.rules)
    check_outputs(args)
    return Run(args).run()


def check_outputs(args: argparse.Namespace) -> None:
    """Refuses, before the slow work, a missing folder or package, or a slip such as `--html a.mat b.mat`."""
    if args.anki and not importlib.util.find_spec("genanki"):
        raise nard.Error("--anki needs the package genanki: pip install genanki", nard.Reason.UNSUPPORTED)
    if args.html and args.html.suffix.lower() in MATCH_SUFFIXES and not args.force:
        raise nard.MalformedError(f"--html takes the page to write, such as report.html, not {args.html}")
    taken = {os.path.realpath(path) for path in args.files}
    for path, mark in [(args.html, PAGE), (args.ids, None), (args.anki, None)]:
        if path:
            if os.path.realpath(path) in taken:
                raise nard.MalformedError(f"{path} is named twice: each output needs a file of its own")
            taken.add(os.path.realpath(path))
            path.parent.stat()
            check_replaceable(path, args.force, mark=mark)
