"""Which files a command may replace without --force: empty ones, and those of the kind that it writes."""

import argparse
import contextlib
import re
from pathlib import Path

import nard

from .files import read_save

GAME = "a saved game"
MATCH = "a saved match"
PICTURE = "an SVG picture"
PAGE = "an HTML page"

# How each kind of markup begins, after any byte-order mark, declarations and comments.
PROLOG = rb"(?:\xef\xbb\xbf)?(?:\s|<[?!][^>]*>)*"
BEGINNINGS = {PAGE: PROLOG + rb"<(?:html|!doctype html)\b", PICTURE: PROLOG + rb"<svg\b"}


def add_force_option(parser: argparse.ArgumentParser, what: str) -> None:
    parser.add_argument("--force", action="store_true", help=f"replace {what}")


def net_for(rules: nard.Rules) -> str:
    return f"a net for {rules}"


def check_replaceable(path: Path, kind: str, force: bool, how_to_force: str = "add --force") -> None:
    """Refuses a file that holds anything but `kind`. The write itself refuses a folder or a device."""
    if force or not path.is_file() or path.stat().st_size == 0:
        return
    if (found := kind_of(path)) != kind:
        fault = f"is {found}, not {kind}" if found else f"exists and is not {kind}"
        raise nard.MalformedError(f"{path} {fault}: choose another name, or {how_to_force} to replace it")


def kind_of(path: Path) -> str | None:
    """What the file holds, judged by its content, if that is something that nard writes."""
    with path.open("rb") as file:
        beginning = file.read(4096)
    for kind, pattern in BEGINNINGS.items():
        if re.match(pattern, beginning, re.IGNORECASE):
            return kind
    with contextlib.suppress(nard.Error):
        return net_for(nard.Net.load(path).rules)
    with contextlib.suppress(nard.Error):
        return MATCH if isinstance(read_save(path), nard.Match) else GAME
    return None
