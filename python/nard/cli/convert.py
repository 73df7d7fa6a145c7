"""Write a save or a match file of any kind as a .mat file, which other programs read.

examples:
  nard convert evening.json -o evening.mat
  nard convert final.xg -o final.mat
  nard convert typed.txt --rules long-nardy
"""

import argparse
import sys
from pathlib import Path

from nard.analysis._words import as_options

from .files import write_file
from .overwrite import add_force_option, check_replaceable
from .records import add_reading_arguments, read_record
from .text import printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", type=Path, help="a save, .xg, .xgp, .sgf, .mat or a typed game"
    )
    parser.add_argument(
        "-o", "--output", metavar="FILE", type=Path, help="where to write (default: the output)"
    )
    add_force_option(parser, "a file that exists")
    add_reading_arguments(parser)


def run(args: argparse.Namespace) -> None:
    record = read_record(args.file, args.encoding, args.rules, args.money)
    for problem in record.problems:
        print(printable(f"{args.file}: {as_options(problem)}"), file=sys.stderr)
    if args.output:
        check_replaceable(args.output, args.force)
        write_file(args.output, record.to_mat())
    else:
        sys.stdout.write(record.to_mat())
