"""What the commands that use bots have in common."""

import argparse
import re
import sys
from typing import TYPE_CHECKING

import nard

if TYPE_CHECKING:
    from rich.progress import Progress

BOT_HELP = f"{', '.join(nard.Level)}, or a skill from 0 to 1; LEVEL:FILE uses the net in FILE"


def read_bot(
    text: str, rules: nard.Rules, seed: int = 0, budget: int | None = None, cancel: nard.Cancel | None = None
) -> nard.Bot:
    """The bot that `LEVEL` or `LEVEL:FILE` names."""
    level, has_file, path = text.partition(":")
    net = nard.Net.load(path) if has_file else None
    if net:
        net.check(rules)
    if re.fullmatch(r"-?\d*\.?\d+", level):
        return nard.Bot(seed=seed, net=net, budget=budget, cancel=cancel, skill=float(level))
    return nard.Bot(level, seed, net=net, budget=budget, cancel=cancel)


def positive(text: str) -> int:
    if (value := int(text)) < 1:
        raise argparse.ArgumentTypeError(f"must be 1 or more, not {value}")
    return value


def progress_bar() -> "Progress":
    """A bar on standard error, drawn only in a terminal."""
    from rich import console, progress

    return progress.Progress(
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        "games",
        progress.TimeRemainingColumn(),
        "{task.description}",
        console=console.Console(stderr=True),
        transient=True,
        disable=not sys.stderr.isatty(),
    )
