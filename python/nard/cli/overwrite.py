"""The one rule for replacing files: a command replaces only what it resumed, or what it can make again."""

import argparse
import re
from pathlib import Path

import nard

# How a picture and a page of nard's begin. They hold nothing that the command cannot make again.
PICTURE = rb'<svg [^>]*\bdata-generator="nard"'
PAGE = rb'<!doctype html><html[^>]*><head><meta charset="utf-8"><meta name="generator" content="nard">'


def add_force_option(parser: argparse.ArgumentParser, what: str) -> None:
    parser.add_argument("--force", action="store_true", help=f"replace {what}")


def check_replaceable(
    path: Path,
    force: bool,
    *,
    mark: bytes | None = None,
    resumed: Path | None = None,
    how_to_force: str = "add --force",
) -> None:
    """Refuses a file that holds anything, unless it begins with `mark` or is the file that was `resumed`.

    The write itself refuses a folder or a device.
    """
    if force or not path.is_file() or path.stat().st_size == 0:
        return
    if resumed and resumed.exists() and path.samefile(resumed):
        return
    with path.open("rb") as file:
        if mark and re.match(mark, file.read(4096)):
            return
    raise nard.MalformedError(f"{path} exists: choose another name, or {how_to_force} to replace it")
