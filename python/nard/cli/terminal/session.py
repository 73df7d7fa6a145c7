"""The loop that plays a game or a match to its end."""

import contextlib
import time

import nard

from . import story
from .person import Person
from .players import HUMAN
from .table import Table


class Session:
    """Asks each side's mover in turn, and tells what it did."""

    def __init__(self, table: Table, delay: float) -> None:
        if table.game.secret is None and table.game.outcome is None:
            raise nard.PhaseError("this save holds no dice to go on with", nard.Reason.NO_SECRET)
        self.table = table
        self.language = table.language
        self.person = Person(table)
        # The bots ignore --seed. A resumed game is given no seed, and they must play it as they would have.
        self.movers: dict[nard.Side, Person | nard.Bot] = {
            side: self.person if name == HUMAN else nard.Bot(name) for side, name in table.players.items()
        }
        self.delay = delay if table.console.is_terminal else 0

    def run(self) -> None:
        """Plays until the end, or until a person leaves."""
        self.welcome()
        with contextlib.suppress(EOFError):
            if self.table.match:
                self.play_match(self.table.match)
            else:
                self.play_game(self.table.game)

    def welcome(self) -> None:
        table, rules, language = self.table, self.table.game.rules, self.language
        players = language.line(
            "against", white=table.name(nard.Side.WHITE), black=table.name(nard.Side.BLACK)
        )
        if table.match and story.rotates(table.match):
            games = table.match.rotation
            if games == "tavli" and not language.is_english:
                games = language.text("title-tavli")
            table.say(f"{language.line('match', games=games)}: {players}", "bold")
        else:
            table.say(f"{story.title(rules, language)}: {players}", "bold")
            table.say(story.summary(rules, language))
        if table.people:
            table.say(language.line("move"))
            table.say(language.line("type"))

    def play_match(self, match: nard.Match) -> None:
        table, language = self.table, self.language
        while match.winner is None:
            table.say("\n" + language.line("game", number=len(match.games) + 1), "bold")
            table.game = game = match.next_game()
            if story.rotates(match):
                table.say(f"{story.title(game.rules, language)}. {story.summary(game.rules, language)}")
            if game.setup:
                table.say(language.line("leader", side=game.setup.to_move))
            self.play_game(game)
            match.record(game)
            table.autosave()
            table.say(table.standing())
            if table.people and match.winner is None:
                self.person.wait(language.line("next") + " > ")
        table.say(language.line("match-won", side=match.winner), "bold green")

    def play_game(self, game: nard.Game) -> None:
        table = self.table
        while (side := game.to_act) is not None:
            known, position = game.history_length, game.position
            if game.phase == nard.Phase.OPENING:
                game.throw_opening()
            else:
                if side not in table.people and game.phase != nard.Phase.ROLL:
                    time.sleep(self.delay)
                self.movers[side].act(game)
            table.autosave()
            if not table.people and table.console.is_terminal and game.position != position and game.to_act:
                table.show_board()
            for sentence in story.tell(game.history, self.language, known):
                table.say(sentence)
        table.show_board()
        if game.outcome:
            table.say(story.verdict(game, self.language), "bold green")
