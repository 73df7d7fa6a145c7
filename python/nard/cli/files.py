"""Opening saves, and writing files so that a failure leaves the old one whole."""

import errno
import os
import shutil
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import nard

# The name of a file while it is being written, with random digits for the star.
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
    try:
        _replace(Path(os.path.realpath(path)), content.encode() if isinstance(content, str) else content)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    except ValueError as error:
        raise OSError(errno.EINVAL, str(error), str(path)) from None


def _replace(target: Path, content: bytes) -> None:
    exists = target.exists()
    # A rename would replace a device or a read-only file, so those are refused here.
    if exists and not target.is_file():
        raise OSError(errno.EINVAL, "Not a regular file")
    if exists and not os.access(target, os.W_OK):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))
    draft = target.with_name(DRAFTS.replace("*", os.urandom(8).hex()))
    try:
        with draft.open("xb") as file:
            if exists:
                shutil.copymode(target, draft)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        _rename(draft, target)
    finally:
        draft.unlink(missing_ok=True)


def _rename(draft: Path, target: Path) -> None:
    """Waits up to five seconds on Windows, which will not replace a file that another program is reading."""
    for _ in range(100 if os.name == "nt" else 0):
        try:
            draft.replace(target)
            return
        except PermissionError:
            time.sleep(0.05)
    draft.replace(target)
