"""A match as every command takes it: a match file of any kind, or a save."""

import argparse
import codecs
from pathlib import Path

import nard
from nard.analysis._words import as_options

from .files import read_save

MATCH_SUFFIXES = (".mat", ".txt", ".xg", ".xgp", ".sgf", ".bgf", ".json")


def add_reading_arguments(parser: argparse.ArgumentParser) -> None:
    """Adds the options that `read_record` takes."""
    parser.add_argument(
        "--rules", help="of files that do not name their game (default: a guess from the moves)"
    )
    parser.add_argument(
        "--encoding", help="of files with no byte-order mark, such as windows-1251 (default: utf-8)"
    )
    parser.add_argument(
        "--money",
        action="store_true",
        help='read a lone game that Backgammon Galaxy heads "16 point match" as a game for money',
    )


def read_record(
    path: Path, encoding: str | None = None, rules: str | None = None, money: bool = False
) -> nard.Record:
    with path.open("rb") as file:
        content = file.read(nard.MAX_RECORD_BYTES + 1)
    if content.removeprefix(codecs.BOM_UTF8).lstrip()[:1] == b"{" and b'"nard-' in content:
        return nard.Record(read_save(path))
    try:
        return nard.Record.read(content, encoding, rules, money)
    except nard.Error as error:
        raise type(error)(f"{path}: {as_options(error)}", error.reason) from None
