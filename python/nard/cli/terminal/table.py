"""What is being played and by whom, and the screen that shows it."""

import itertools
import os
import shlex
import subprocess
import time
from pathlib import Path

from rich.console import Console
from rich.text import Text

import nard

from ..files import write_file
from ..overwrite import check_replaceable
from ..text import describe, printable
from . import board
from .language import Language
from .players import DEFAULT_OPPONENT, HUMAN

# With nobody playing, a save longer than this is written once a second. Writing a long match after each
# action would take far longer than playing it, and the bots make the same plays again when it is resumed.
LARGE_SAVE = 200_000


class Table:
    """A game, its match if it has one, the players' names, and the file last saved to."""

    def __init__(
        self,
        contest: nard.Game | nard.Match,
        players: dict[nard.Side, str],
        path: Path | None,
        force: bool,
        language: Language,
    ) -> None:
        self.language = language
        self.match = contest if isinstance(contest, nard.Match) else None
        if isinstance(contest, nard.Match):
            self.game = contest.games[-1] if contest.winner else contest.next_game()
        else:
            self.game = contest
        self.players = players
        self.people = [side for side, name in players.items() if name == HUMAN]
        self.path = path
        self.force = force
        self.autosave_path: Path | None = None
        self.autosave_due = 0.0
        self.autosave_failed = False
        self.console = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)

    def say(self, text: str | Text = "", style: str = "") -> None:
        self.console.print(text, style=style)

    def name(self, side: nard.Side) -> str:
        """The side and who plays it, as "White (you)"."""
        name, player = self.language.text(f"side-{side}"), self.players[side]
        if self.people == [side]:
            return f"{name} ({self.language.line('you')})"
        if player == HUMAN:
            return name
        return f"{name} ({player if self.language.is_english else self.language.text(f'level-{player}')})"

    def show_board(self) -> None:
        """Draws the board, numbered for the person who is to read it."""
        if len(self.people) == 2:
            viewer = self.game.to_act or nard.Side.WHITE
        else:
            viewer = self.people[0] if self.people else nard.Side.WHITE
        has_colours = self.console.color_system in ("256", "truecolor") and not self.console.no_color
        self.say()
        if has_colours and self.console.encoding.startswith("utf"):
            names = {side: self.name(side) for side in nard.Side}
            self.say(board.draw(self.game, viewer, names, self.language))
        else:
            self.say(board.draw_plain(self.game, viewer, self.language))
        if stakes := self.stakes():
            self.say(stakes, "dim")

    def stakes(self) -> str:
        """The score and the cube, where there are any."""
        notes = [] if self.match is None else [self.standing()]
        if self.game.score.crawford and self.game.rules.cube:
            notes.append(self.language.text("board-crawford") + ".")
        elif self.game.rules.cube:
            value, owner = self.game.cube.value, self.game.cube.owner
            if owner:
                notes.append(self.language.line("cube-owned", value=value, side=owner))
            else:
                notes.append(self.language.line("cube-middle", value=value))
        return " ".join(notes)

    def standing(self) -> str:
        score = (self.match or self.game).score
        key = "money" if score.is_money else "standing"
        return self.language.line(key, points=score.length, white=score.white, black=score.black)

    def write(self, path: Path) -> None:
        write_file(path, self.saved_text())
        self.path = path

    def saved_text(self) -> str:
        return (self.match or self.game).save() + "\n"

    def autosave(self) -> None:
        """Keeps the file of --save up to date. A failure is told once, and the game goes on."""
        if self.autosave_path is None or time.monotonic() < self.autosave_due:
            return
        try:
            text = self.saved_text()
            write_file(self.autosave_path, text)
        except (nard.Error, OSError) as error:
            if not self.autosave_failed:
                advice = " Type save FILE to save elsewhere." if self.language.is_english else ""
                self.say(self.language.line("not-saved", cause=describe(error)) + advice, "red")
            self.autosave_failed = True
        else:
            self.autosave_failed = False
        if not self.people and (self.autosave_failed or len(text) > LARGE_SAVE):
            self.autosave_due = time.monotonic() + 1

    def save(self, path: Path | None, force: bool) -> None:
        """Saves to `path`, or where it last saved, or else under a new name."""
        fresh = (Path(f"nard-{number}.json") for number in itertools.count(1))
        path = path or self.path or next(name for name in fresh if not name.exists())
        check_replaceable(path, force or self.force, resumed=self.path, how_to_force="type save --force FILE")
        self.write(path)
        self.tell_how_to_resume()

    def tell_how_to_resume(self) -> None:
        flags = ["--resume", str(self.path)]
        for side, usual in zip(nard.Side, (HUMAN, DEFAULT_OPPONENT), strict=True):
            if self.players[side] != usual:
                flags += [f"--{side}", self.players[side]]
        quoted = subprocess.list2cmdline(flags) if os.name == "nt" else shlex.join(flags)
        self.say(self.language.line("saved", flags=printable(quoted)), "green")
