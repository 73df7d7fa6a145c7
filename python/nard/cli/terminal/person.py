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

from ..hint import advise
from ..text import describe, printable
from . import story
from .language import Language
from .table import Table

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
    """The mover for a side that a person plays."""

    def __init__(self, table: Table) -> None:
        self.table = table

    def act(self, game: nard.Game, /) -> None:
        if game.phase == nard.Phase.ROLL and (game.is_cube_dead or not game.can_double):
            game.roll()
        elif game.phase == nard.Phase.MOVE and game.legal_plays()[0].is_pass:
            game.play("pass")
        else:
            self.table.show_board()
            before = game.history_length
            while game.history_length == before:
                self.obey(ask(prompt(game, self.table.language) + " > "))

    def wait(self, message: str) -> None:
        """Waits for Enter between games, where one can still save or leave."""
        while line := ask(message):
            if line.split()[0].lower() not in COMMANDS:
                return
            self.obey(line)

    def obey(self, line: str) -> None:
        word, rest = [*line.split(maxsplit=1), "", ""][:2]
        language = self.table.language
        try:
            if command := COMMANDS.get(word.lower()):
                command(self.table, rest)
            else:
                act_on(self.table.game, line)
        except OSError as error:
            self.table.say(language.line("not-saved", cause=describe(error)), "red")
        except nard.Error as error:
            self.table.say(language.line("no", cause=printable(language.refusal(error))), "red")
            if isinstance(error, nard.MalformedError):
                self.table.say(language.line("how"), "dim")


def prompt(game: nard.Game, language: Language) -> str:
    side = str(game.to_act)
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
    return f"{question} {language.line('ask-forced', play=str(plays[0]))}" if len(plays) == 1 else question


def act_on(game: nard.Game, line: str) -> None:
    """Acts on a line that is not a command: a roll, a play's number, a written play or another action."""
    is_moving = game.phase == nard.Phase.MOVE
    if not line:
        if not is_moving:
            game.roll()
        elif len(plays := game.legal_plays()) == 1:
            game.play(plays[0])
    elif line.isdecimal() and len(line) < 5:
        plays = listed_plays(game)
        if not 1 <= int(line) <= len(plays):
            raise nard.MalformedError(
                f"there is no play number {line}: the list has {len(plays)}", nard.Reason.BAD_ACTION
            )
        game.play(plays[int(line) - 1])
    elif line.split()[0].lower() in (*story.DEEDS, "roll", "play") and game.to_act:
        game.apply(game.to_act, line)
    elif line.isalpha() and line.lower() != "pass":
        raise nard.MalformedError(f'"{line[:40]}" is neither a play nor a command', nard.Reason.BAD_ACTION)
    else:
        game.play(line)


def listed_plays(game: nard.Game) -> list[nard.Play]:
    """The legal plays as a person looks for them: those of the rearmost men first."""
    return sorted(
        game.legal_plays(), key=lambda play: sorted((-step.origin, step.target) for step in play.steps)
    )


def list_plays(table: Table, _: str) -> None:
    plays = listed_plays(table.game)
    width = len(str(len(plays)))
    items = [
        Text.assemble((f"{number:>{width}}. ", "cyan"), str(play)) for number, play in enumerate(plays, 1)
    ]
    table.console.print(Columns(items, padding=(0, 3), column_first=True), soft_wrap=False)


def undo(table: Table, _: str) -> None:
    """Goes back to the last play that a person chose."""
    game = table.game
    chosen = [
        (index, entry)
        for index, entry in enumerate(game.history)
        if entry.side in table.people and entry.action.notation not in (None, "pass")
    ]
    if game.outcome or not chosen:
        raise nard.PhaseError("there is no play of yours to take back", nard.Reason.NOTHING_TO_UNDO)
    index, entry = chosen[-1]
    while len(game.history) > index:
        game.take_back()
    table.say(table.language.line("took-back", side=entry.side, play=str(entry.action.notation)))


def hint(table: Table, _: str) -> None:
    """The analyst's figures in English, and in other languages the chance of winning."""
    game, language, bot = table.game, table.language, nard.Bot(nard.Level.MASTER)
    if language.is_english:
        table.say("\n".join(advise(game)))
    elif game.phase == nard.Phase.MOVE:
        for ranked in bot.hint(game)[:5]:
            table.say(f"{ranked.play!s:24} {language.text('board-chance', percent=round(100 * ranked.win))}")
    else:
        table.say(language.line("advice", action=language.text(f"action-{bot.decide(game).name}")))


def show_help(table: Table, _: str) -> None:
    for key, command in HELP.items():
        table.say(f"{command:14}{table.language.line(f'help-{key}')}")


def resign(table: Table, points: str) -> None:
    game = table.game
    game.apply(game.to_act or nard.Side.WHITE, f"resign {points or 1}")


def save(table: Table, rest: str) -> None:
    name, forces = re.subn(r"^--force(\s+|$)|\s+--force$", "", rest)
    table.save(Path(os.path.expanduser(name.strip("'\""))) if name else None, force=forces > 0)


def leave(table: Table, _: str) -> None:
    raise EOFError


# Each command is called with the table and the rest of the typed line.
COMMANDS: dict[str, Callable[[Table, str], None]] = {
    "?": list_plays,
    "board": lambda table, _: table.show_board(),
    "exit": leave,
    "help": show_help,
    "hint": hint,
    "history": lambda table, _: table.say("\n".join(story.tell(table.game.history, table.language))),
    "moves": list_plays,
    "plays": list_plays,
    "position": lambda table, _: table.say(str(table.game.position)),
    "q": leave,
    "quit": leave,
    "resign": resign,
    "rules": lambda table, _: table.say(table.language.words.how_to_play(table.game.rules)),
    "save": save,
    "undo": undo,
}
