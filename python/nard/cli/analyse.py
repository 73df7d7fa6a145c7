"""Show where games were lost: error rates, luck and the worst decisions.

The judge is nard's own bot. A file that cannot be read is reported, and the others are still analysed.

examples:
  nard analyse final.mat
  nard analyse final.mat --html final.html
  nard analyse typed.txt --rules long-nardy
  nard analyse *.txt game.json --json
"""

import argparse
import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import nard

from .files import write_file
from .overwrite import PAGE, add_force_option, check_replaceable
from .records import add_reading_arguments, read_record
from .text import describe, printable

if TYPE_CHECKING:
    from nard.analysis import Analysis


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files",
        metavar="FILE",
        nargs="+",
        type=Path,
        help="a match file (.mat, .txt), a typed game or a save",
    )
    parser.add_argument(
        "--html", metavar="FILE", type=Path, help="write one page that steps through every move"
    )
    add_force_option(parser, "a file that is not a page made by nard")
    parser.add_argument("--json", action="store_true", help="write every decision as JSON")
    parser.add_argument(
        "--level",
        type=str.lower,
        choices=["advanced", "expert", "master"],
        default="master",
        help="the judge, quickest first (default: %(default)s)",
    )
    parser.add_argument(
        "--worst",
        metavar="COUNT",
        type=count,
        default=5,
        help="decisions to list a player (default: %(default)s)",
    )
    add_reading_arguments(parser)


def count(text: str) -> int:
    if (value := int(text)) < 0:
        raise argparse.ArgumentTypeError(f"a count is 0 or more, not {value}")
    return value


def run(args: argparse.Namespace) -> int:
    from nard.analysis import _page

    from . import analyse_json, analyse_text

    if args.rules is not None:
        # Wrong rules are refused once, and not for each file.
        nard.Match(args.rules)
    if args.html:
        check_destination(args.html, args.files, args.force)
    done: list[tuple[str, Analysis]] = []
    failures, status = [], 0
    for path in args.files:
        try:
            record = read_record(path, args.encoding, args.rules, args.money)
        except (nard.Error, OSError) as error:
            print(f"nard: {describe(error)}", file=sys.stderr)
            failures.append({"file": str(path), "error": describe(error)})
            status = max(status, 2 if isinstance(error, nard.Error) else 1)
            continue
        for problem in record.problems:
            print(printable(f"{path}: {problem}"), file=sys.stderr)
        done.append((str(path), analyse(record, path, args.level)))
        if not args.json:
            print(analyse_text.report(printable(path), done[-1][1], args.worst), flush=True)
    if args.json:
        print(json.dumps(analyse_json.report(done, failures, args.level)))
    elif done:
        print(analyse_text.closing([analysis for _, analysis in done]))
    if args.html and done:
        write_file(args.html, _page.page([(printable(Path(name).name), it) for name, it in done]))
    return status


def check_destination(page: Path, files: list[Path], force: bool) -> None:
    """Refuses, before the slow work, a missing folder or a slip such as `--html a.mat b.mat`."""
    is_named_like_a_match = page.suffix.lower() in (".mat", ".txt", ".json")
    if (is_named_like_a_match and not force) or page.resolve() in [path.resolve() for path in files]:
        raise nard.MalformedError(f"--html takes the page to write, such as report.html, not {page}")
    page.parent.stat()
    check_replaceable(page, force, mark=PAGE)


def analyse(record: nard.Record, path: Path, level: str) -> "Analysis":
    """Shows its progress on the error stream: a bar in a terminal, and elsewhere a line."""
    if not sys.stderr.isatty():
        print(printable(f"analysing {path}"), file=sys.stderr, flush=True)
        return nard.analyse(record, level)
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress

    with Progress(console=Console(stderr=True, emoji=False), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(escape(printable(path.name)))
        return nard.analyse(record, level, lambda done, total: bar.update(task, completed=done, total=total))
