"""The screen that shows a session."""

from rich.console import Console
from rich.text import Text

import nard

from . import board
from .language import Language, plain


class Screen:
    """Writes lines and draws the board, in the session's language."""

    def __init__(self, session: nard.Session) -> None:
        self.session = session
        self.language = Language(session.words)
        self.people = [player.side for player in session.view.players if player.kind == "person"]
        self.console = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)

    def say(self, text: str | Text = "", style: str = "") -> None:
        self.console.print(plain(text) if isinstance(text, str) else text, style=style)

    def names(self) -> dict[nard.Side, str]:
        """Each side and who plays it, as "White (you)"."""
        names = {}
        for side, player in zip(nard.Side, self.session.view.players, strict=True):
            role = player.level and self.language.text(f"level-{player.level}").lower()
            role = self.language.line("you") if self.people == [side] else role
            names[side] = self.language.words.name(side) + (f" ({role})" if role else "")
        return names

    def show_board(self) -> None:
        """Draws the board, numbered for the person who is to read it."""
        view, game = self.session.view, self.session.game
        has_colours = self.console.color_system in ("256", "truecolor") and not self.console.no_color
        self.say()
        if has_colours and self.console.encoding.startswith("utf"):
            self.say(board.draw(game, nard.Side(view.side), self.names(), self.language))
        else:
            self.say(board.draw_plain(game, nard.Side(view.side), self.language))
        if stakes := self.stakes(view, game):
            self.say(stakes, "dim")

    def stakes(self, view: nard.Fields, game: nard.Game) -> str:
        """The score and the cube, where there are any."""
        notes = [self.standing(game.score)] if game.score.length or view.number > 1 else []
        if game.score.crawford and game.rules.cube:
            notes.append(self.language.text("board-crawford") + ".")
        elif view.cube and game.cube.owner:
            notes.append(self.language.line("cube-owned", value=game.cube.value, side=game.cube.owner))
        elif view.cube:
            notes.append(self.language.line("cube-middle", value=game.cube.value))
        return " ".join(notes)

    def standing(self, score: nard.Score) -> str:
        key = "money" if score.is_money else "standing"
        return self.language.line(key, points=score.length, white=score.white, black=score.black)
