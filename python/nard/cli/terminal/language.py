"""The language that the game is told in."""

import os
import sys
from pathlib import Path

import nard

# Most terminals draw a box for the invisible marks that keep the parts of a right-to-left line in order.
MARKS = dict.fromkeys(map(ord, "\u200e\u2068\u2069"))


def from_locale() -> str:
    """The user's locale, or English if the terminal could not show another language's letters."""
    if not (sys.stdout.encoding or "utf-8").lower().startswith("utf"):
        return "en"
    if sys.platform == "win32" and not os.environ.get("LANG"):
        import ctypes
        import locale

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "en")
    return next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "en")


class Language:
    """The library's words, for a terminal."""

    def __init__(self, words: nard.Words) -> None:
        self.words = words

    def text(self, key: str, /, **facts: int | str) -> str:
        return plain(self.words.text(key, **facts))

    def line(self, key: str, /, **facts: int | str) -> str:
        """One of the terminal's own lines."""
        return self.text(f"terminal-{key}", **facts)


def plain(text: str) -> str:
    return text.translate(MARKS)


def read_words(code: str | None, catalogue: Path | None) -> nard.Words:
    """The words of a language, or of the locale's, with the lines of a file added."""
    words = nard.Words(code or from_locale())
    if catalogue:
        with catalogue.open("rb") as file:
            # More than the library takes, so that it refuses a longer file.
            data = file.read(1 << 22)
        try:
            words.add(data.decode())
        except (nard.Error, UnicodeDecodeError) as error:
            raise nard.MalformedError(f"{catalogue}: {error}") from None
    return words
