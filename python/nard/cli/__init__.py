"""The `nard` command."""

import argparse
import errno
import importlib
import io
import os
import sys
from collections.abc import Sequence

import nard

from .text import describe

# Each is a module here, with a docstring for its help, `add_arguments(parser)` and `run(args)`.
# All are imported at every start, so they import heavy packages only when they run.
COMMANDS = (
    "play",
    "plays",
    "draw",
    "analyse",
    "convert",
    "rules",
    "serve",
    "selfplay",
    "hint",
    "rollout",
    "arena",
    "train",
)


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="nard", description="Long Nardy, backgammon, Tavla, Tavli and their relatives."
    )
    parser.add_argument("--version", action="version", version=f"nard {nard.__version__}")
    subparsers = parser.add_subparsers(title="commands", dest="command", metavar="COMMAND")
    for name in COMMANDS:
        module = importlib.import_module(f"{__name__}.{name}")
        doc = module.__doc__ or ""
        subparser = subparsers.add_parser(
            name,
            help=doc.partition("\n")[0],
            description=doc,
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
        module.add_arguments(subparser)
        subparser.set_defaults(run=module.run)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    """Runs a command. Its status is 0, 1 if the system refused, 2 for bad input, or 130 after Ctrl-C."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would give a file or a pipe its code page, which cannot hold every player's name.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    try:
        parser = build_parser()
        # A position in which White has no men left begins with "-/". A space before it keeps argparse from
        # reading it as an option.
        words = sys.argv[1:] if argv is None else argv
        args = parser.parse_args([f" {word}" if word.startswith("-/") else word for word in words])
        if args.command is None:
            parser.print_help()
            return 0
        status: int | None = args.run(args)
        sys.stdout.flush()
        return status or 0
    except KeyboardInterrupt:
        print(file=sys.stderr)
        return 130
    except (nard.Error, OSError) as error:
        # A reader that has left, as `head` does, needs no message.
        if not (isinstance(error, OSError) and is_closed_pipe(error)):
            print(f"nard: {describe(error)}", file=sys.stderr)
        flush_or_discard_output()
        return 2 if isinstance(error, nard.Error) and error.reason != nard.Reason.SYSTEM else 1


def flush_or_discard_output() -> None:
    """Output that cannot be written would fail again at exit, and Python would change the status to 120."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def is_closed_pipe(error: OSError) -> bool:
    # Windows reports a closed pipe as EINVAL. It reports a bad file name so too, but that error has a
    # filename.
    return error.errno == errno.EPIPE or (os.name, error.errno, error.filename) == ("nt", errno.EINVAL, None)
