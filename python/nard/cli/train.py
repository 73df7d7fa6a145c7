"""Train a net for any rules, by self-play from nothing or from another net.

If it is stopped or killed, the same command goes on from the last checkpoint.

examples:
  nard train long-nardy head=free --out house.net
  nard train long-nardy head=free --from built-in --games 20000 --out house.net
"""

import argparse
import contextlib
import errno
import os
import sys
import time
from pathlib import Path

import nard

from .bots import positive, progress_bar
from .overwrite import add_force_option, check_replaceable
from .text import printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("rules", metavar="RULES", nargs="+", help="a preset and overrides; see nard rules")
    parser.add_argument("--out", metavar="FILE", type=Path, required=True, help="where the net is written")
    parser.add_argument("--games", type=positive, default=100_000, help="(default: %(default)s)")
    parser.add_argument(
        "--from",
        dest="start",
        metavar="NET",
        help="go on from a net file, or from the nearest 'built-in' net",
    )
    parser.add_argument("--wide", action="store_true", help="double the net's first layer")
    parser.add_argument(
        "--phases", action="store_true", help="give each phase of the game its own last layers"
    )
    parser.add_argument("--deep", action="store_true", help="add layers that correct the net of --from")
    parser.add_argument("--seed", type=int, default=0, help="the same seed gives the same net")
    parser.add_argument("--threads", type=positive, help="(default: one for each core)")
    parser.add_argument(
        "--checkpoint", metavar="FILE", type=Path, help="(default: the net's name + .checkpoint)"
    )
    parser.add_argument(
        "--every",
        metavar="SECONDS",
        type=float,
        default=30,
        help="the time between checkpoints (default: %(default)s)",
    )
    add_force_option(parser, "a net or a checkpoint that is not of this training")


def run(args: argparse.Namespace) -> None:
    rules = nard.Rules(" ".join(args.rules))
    start = None if args.start is None else read_net(args.start, rules, args.deep)
    trainer = nard.Trainer(
        rules,
        args.games,
        args.seed,
        threads=args.threads or 0,
        start=start,
        wide=args.wide,
        phases=args.phases,
        deep=args.deep,
    )
    checkpoint: Path = args.checkpoint or Path(f"{args.out}.checkpoint")
    # Check the file names now, rather than after hours of training.
    if os.path.realpath(checkpoint) == os.path.realpath(args.out):
        raise nard.MalformedError("the net and its checkpoint need different files")
    if (args.out.exists() and not args.out.is_file()) or not os.access(args.out.parent, os.W_OK):
        raise OSError(errno.EINVAL, "Cannot write a file there", str(args.out))
    trainer._reserve(args.out)
    trainer._reserve(checkpoint)
    is_resumed = checkpoint.exists() and resume(trainer, checkpoint, args.force)
    check_net_file(trainer, args.out, args.force)
    if is_resumed:
        print(printable(f"Resuming from {checkpoint} at {trainer.games} games."), flush=True)
    else:
        trainer.save_checkpoint(checkpoint)
    try:
        train(trainer, args.games, checkpoint, args.every)
    finally:
        trainer.save_checkpoint(checkpoint)
    # Something else may have been put there in the meantime.
    check_net_file(trainer, args.out, args.force)
    trainer.save_net(args.out)
    print(printable(f"Wrote {args.out} after {trainer.games} games. Only more training needs {checkpoint}."))


def read_net(name: str, rules: nard.Rules, is_deep: bool) -> nard.Net:
    built_in = nard.Net.strongest if is_deep else nard.Net.built_in
    return built_in(rules) if name == "built-in" else nard.Net.load(name)


def resume(trainer: nard.Trainer, checkpoint: Path, force: bool) -> bool:
    """Goes on from the checkpoint, and says whether it could. Only `force` passes over another training's."""
    try:
        trainer.resume(checkpoint)
    except nard.Error as error:
        if force:
            return False
        advice = "choose another name, or add --force to replace it and begin again"
        raise nard.MalformedError(f"{error}; {advice}", error.reason) from None
    return True


def check_net_file(trainer: nard.Trainer, path: Path, force: bool) -> None:
    """Refuses to replace any net but those that the training goes on from."""
    with contextlib.suppress(nard.Error, OSError):
        if trainer._goes_on_from(nard.Net.load(path)):
            return
    check_replaceable(path, force)


def train(trainer: nard.Trainer, games: int, checkpoint: Path, every: float) -> None:
    saved = time.monotonic()
    with progress_bar() as bar:
        task = bar.add_task("", total=games, completed=trainer.games)
        while not trainer.is_finished:
            trainer.advance()
            error = f"error {trainer.error:.4f}"
            bar.update(task, completed=trainer.games, description=error)
            if time.monotonic() - saved >= every:
                trainer.save_checkpoint(checkpoint)
                saved = time.monotonic()
                if bar.disable:
                    print(f"{trainer.games}/{games} games, {error}", file=sys.stderr, flush=True)
