"""Keeping a session in a file."""

import itertools
import os
import shlex
import subprocess
import time
from pathlib import Path

import nard

from ..files import write_file
from ..overwrite import check_replaceable
from ..text import describe, printable
from .screen import Screen

# With nobody playing, a save longer than this is written once a second. Writing a long match after each
# action would take far longer than playing it, and the bots make the same plays again when it is resumed.
LARGE_SAVE = 200_000


class Saver:
    """Writes the session to the file of --save or --resume after every action, and elsewhere when asked."""

    def __init__(self, screen: Screen, kept: Path | None, force: bool) -> None:
        self.screen = screen
        self.kept = kept
        self.last = kept
        self.force = force
        self.due = 0.0
        self.has_failed = False

    def write(self, path: Path) -> int:
        """Returns the save's length."""
        text = self.screen.session.save() + "\n"
        write_file(path, text)
        return len(text)

    def keep(self) -> None:
        """Brings the kept file up to date. A failure is told once, and the game goes on."""
        if self.kept is None or time.monotonic() < self.due:
            return
        try:
            is_slow, self.has_failed = self.write(self.kept) > LARGE_SAVE, False
        except (nard.Error, OSError) as error:
            if not self.has_failed:
                line = self.screen.language.line
                self.screen.say(f"{line('not-saved', cause=describe(error))} {line('save-elsewhere')}", "red")
            is_slow = self.has_failed = True
        if is_slow and not self.screen.people:
            self.due = time.monotonic() + 1

    def save(self, path: Path | None, force: bool) -> None:
        """Saves to `path`, or where it last saved, or else under a new name."""
        fresh = (Path(f"nard-{number}.json") for number in itertools.count(1))
        path = path or self.last or next(name for name in fresh if not name.exists())
        own = self.kept if path == self.kept else self.last
        check_replaceable(path, force or self.force, resumed=own, how_to_force="type save --force FILE")
        self.write(path)
        self.last = path
        self.tell_how_to_resume(path)

    def close(self) -> None:
        if self.kept:
            self.write(self.kept)
            self.tell_how_to_resume(self.kept)

    def tell_how_to_resume(self, path: Path) -> None:
        flags = ["--resume", str(path)]
        quoted = subprocess.list2cmdline(flags) if os.name == "nt" else shlex.join(flags)
        self.screen.say(self.screen.language.line("saved", flags=printable(quoted)), "green")
