"""The language that the game is told in."""

import os
import sys
from pathlib import Path

import nard

# Most terminals draw a box for the invisible marks that isolate a name in a right-to-left line.
ISOLATES = dict.fromkeys(map(ord, "\u2068\u2069"))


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

    def __init__(self, code: str, catalogue: Path | None = None) -> None:
        self.words = nard.Words(code)
        if catalogue:
            with catalogue.open("rb") as file:
                # More than the library takes, so that it refuses a longer file.
                data = file.read(1 << 22)
            try:
                self.words.add(data.decode())
            except (nard.Error, UnicodeDecodeError) as error:
                raise nard.MalformedError(f"{catalogue}: {error}") from None
        # In English the library's own messages are shown, which are fuller and which scripts may read.
        self.is_english = self.words.language == "en"

    def text(self, key: str, /, **facts: int | str) -> str:
        return self.words.text(key, **facts).translate(ISOLATES)

    def line(self, key: str, /, **facts: int | str) -> str:
        """One of the terminal's own lines."""
        return self.text(f"terminal-{key}", **facts)

    def entry(self, entry: nard.Entry) -> str:
        return self.words.entry(entry).translate(ISOLATES)

    def refusal(self, error: nard.Error) -> str:
        return str(error) if self.is_english else self.words.refusal(error).translate(ISOLATES)

    def result(self, game: nard.Game) -> str:
        return (self.words.result(game) or "").translate(ISOLATES)
