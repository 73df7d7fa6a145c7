"""A person at the keyboard: the prompt, and the commands that it takes."""

import contextlib
import os
import re
import sys
from collections.abc import Callable
from pathlib import Path

from rich.columns import Columns
from rich.text import Text

import nard

from ..text import describe, printable
from . import story
from .language import Language, plain
from .saving import Saver
from .screen import Screen

# What to type, under the key of the line that explains it.
HELP = {
    "play": "24/18 13/8",
    "plays": "plays, ?",
    "hint": "hint",
    "enter": "Enter",
    "undo": "undo",
    "double": "double",
    "resign": "resign [N]",
    "board": "board",
    "history": "history",
    "position": "position",
    "save": "save [FILE]",
    "rules": "rules",
    "quit": "quit",
}
ACTIONS = ("roll", "play", "double", "take", "drop", "beaver", "accept", "decline", "forfeit")

Events = list[nard.Fields]


def ask(prompt: str) -> str:
    """A line from the keyboard. Raises EOFError at the end of input."""
    if sys.stdin is None:
        raise EOFError
    if sys.stdin.isatty():
        with contextlib.suppress(ImportError):
            import readline  # noqa: F401 (gives input() editing and history)
    try:
        line = input(prompt)
    except EOFError:
        print()
        raise
    if not sys.stdin.isatty():
        print(printable(line.strip()[:200]))
    return line.strip().removeprefix("\ufeff")


class Person:
    """Turns typed lines into the session's commands."""

    def __init__(self, screen: Screen, saver: Saver) -> None:
        self.screen = screen
        self.session = screen.session
        self.language = screen.language
        self.saver = saver
        self.commands: dict[str, Callable[[str], Events | None]] = {
            **dict.fromkeys(["?", "moves", "plays"], self.list_plays),
            **dict.fromkeys(["exit", "q", "quit"], leave),
            "board": lambda _: screen.show_board(),
            "help": self.show_help,
            "hint": self.hint,
            "history": lambda _: screen.say("\n".join(story.tell(self.session.game.history, self.language))),
            "position": lambda _: screen.say(str(self.session.game.position)),
            "resign": lambda points: self.session.send(f"act resign {points or 1}"),
            "rules": lambda _: screen.say(self.language.words.how_to_play(self.session.game.rules)),
            "save": self.save,
            "undo": lambda _: self.session.send("press take-back"),
        }

    def act(self) -> Events:
        """Asks until a line changes the game, and returns what happened."""
        buttons = self.session.view.buttons
        # Whole plays are typed here, so the steps of a save from another board are taken back.
        if buttons == ["roll"] or "undo" in buttons:
            return self.session.send(f"press {buttons[-1]}")
        if buttons != ["next"]:
            self.screen.show_board()
        while not (events := self.obey(ask(plain(prompt(self.session.game, self.language)) + " > "))):
            pass
        return events

    def obey(self, line: str) -> Events | None:
        word, rest = [*line.split(maxsplit=1), "", ""][:2]
        language = self.language
        try:
            command = self.commands.get(word.lower())
            return command(rest) if command else self.session.send(command_for(self.session.game, line))
        except nard.Error as error:
            self.screen.say(language.line("no", cause=printable(plain(language.words.refusal(error)))), "red")
            if isinstance(error, nard.MalformedError):
                self.screen.say(language.line("how"), "dim")
        return None

    def list_plays(self, _: str) -> None:
        plays = [plain(self.language.words.play(str(play))) for play in listed_plays(self.session.game)]
        width = len(str(len(plays)))
        items = [
            Text.assemble((f"{number:>{width}}. ", "cyan"), play) for number, play in enumerate(plays, 1)
        ]
        self.screen.console.print(Columns(items, padding=(0, 3), column_first=True), soft_wrap=False)

    def hint(self, _: str) -> None:
        """Lists the best choices, each with its chance of winning and what it loses against the first."""
        if "hint" in self.session.view.tools:
            self.session.send("press hint")
            self.session.answer()
        choices = self.session.view.choices
        for choice in choices:
            action, text = nard.Action(choice.action), self.language.text
            name = (
                self.language.words.play(action.notation)
                if action.notation
                else text(f"action-{action.name}")
            )
            chance = text("board-chance", percent=round(100 * choice.win))
            self.screen.say(f"{plain(name):24} {0 - choice.loss:+.3f}  {chance}")
        if not choices:
            self.list_plays("")

    def show_help(self, _: str) -> None:
        for key, command in HELP.items():
            self.screen.say(f"{command:14}{self.language.line(f'help-{key}')}")

    def save(self, rest: str) -> None:
        name, forces = re.subn(r"^--force(\s+|$)|\s+--force$", "", rest)
        path = Path(os.path.expanduser(name.strip("'\""))) if name else None
        try:
            self.saver.save(path, force=forces > 0)
        except (nard.Error, OSError) as error:
            self.screen.say(self.language.line("not-saved", cause=describe(error)), "red")


def leave(_: str) -> None:
    raise EOFError


def prompt(game: nard.Game, language: Language) -> str:
    if (side := game.to_act) is None:
        return language.line("next")
    if game.resignation:
        return language.line("ask-resign", side=side, points=game.resignation * game.cube.value)
    if game.phase == nard.Phase.DOUBLE_OFFERED:
        return language.line(
            "ask-beaver" if game.can_beaver else "ask-take", side=side, value=game.cube.value * 2
        )
    if game.dice is None:
        return language.line("ask-roll", side=side)
    plays = game.legal_plays()
    question = language.line("ask-play", side=side, dice=story.thrown(game.dice))
    if len(plays) > 1:
        return question
    return f"{question} {language.line('ask-forced', play=language.words.play(str(plays[0])))}"


def command_for(game: nard.Game, line: str) -> str:
    """The command for a line that is a roll, a play's number, a written play or another action."""
    if game.outcome:
        return "press next"
    if not line and game.phase != nard.Phase.MOVE:
        return "press roll"
    if not line:
        plays = game.legal_plays()
        return f"play {plays[0]}" if len(plays) == 1 else "release"
    if line.isdecimal() and len(line) < 5:
        plays = listed_plays(game)
        if not 1 <= int(line) <= len(plays):
            raise nard.MalformedError(
                f"there is no play number {line}: the list has {len(plays)}", nard.Reason.BAD_ACTION
            )
        return f"play {plays[int(line) - 1]}"
    if line.split()[0].lower() in ACTIONS:
        return f"act {line}"
    if line.isalpha() and line.lower() != "pass":
        raise nard.MalformedError(f'"{line[:40]}" is neither a play nor a command', nard.Reason.BAD_ACTION)
    return f"play {line}"


def listed_plays(game: nard.Game) -> list[nard.Play]:
    """The legal plays as a person looks for them: those of the rearmost men first."""
    return sorted(
        game.legal_plays(), key=lambda play: sorted((-step.origin, step.target) for step in play.steps)
    )
