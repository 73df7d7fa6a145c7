"""Opening saves, and writing files so that a failure leaves the old one whole."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import nard
from nard._native import _replace_file

# The name of a file while it is being written, with random letters for the star.
DRAFTS = ".nard-*.tmp"

Loaded = TypeVar("Loaded")


def read_save(path: Path) -> nard.Game | nard.Match:
    """The game or the match that a file holds."""
    return open_save(path, lambda save: (nard.Match if b'"nard-match"' in save else nard.Game).load(save))


def open_save(path: Path, load: Callable[[bytes], Loaded]) -> Loaded:
    """What `load` makes of a file's bytes. A refusal names the file."""
    with path.open("rb") as file:
        save = file.read(nard.MAX_SAVE_BYTES + 1)
    if len(save) > nard.MAX_SAVE_BYTES:
        limit = f"{path}: a save is {nard.MAX_SAVE_BYTES} bytes at most"
        raise nard.MalformedError(limit, nard.Reason.TOO_LONG)
    try:
        return load(save)
    except nard.Error as error:
        raise type(error)(f"{path}: {error}", error.reason) from None


def write_file(path: Path, content: str | bytes) -> None:
    """Writes a new file beside `path`, and only then moves it into place. Text is written as UTF-8."""
    _replace_file(path, content.encode() if isinstance(content, str) else content)
