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
        table, rules = self.table, self.table.game.rules
        players = " against ".join(map(table.name, nard.Side))
        if table.match and story.rotates(table.match):
            table.say(f"A match of {table.match.rotation}: {players}", "bold")
        else:
            table.say(f"{story.title(rules)}: {players}", "bold")
            table.say(f"{rules.summary}.")
        if table.people:
            table.say("Move your men from 24 down to 1, and bear them off once all are on 6 to 1.")
            table.say("Type a play such as 24/18 13/8, ? for the legal plays, or help.")

    def play_match(self, match: nard.Match) -> None:
        table = self.table
        while match.winner is None:
            table.say(f"\nGame {len(match.games) + 1}", "bold")
            table.game = game = match.next_game()
            if story.rotates(match):
                table.say(f"{story.title(game.rules)}. {game.rules.summary}.")
            if game.setup:
                table.say(f"{game.setup.to_move.title()} won the last game, and leads.")
            self.play_game(game)
            match.record(game)
            table.autosave()
            table.say(table.standing())
            if table.people and match.winner is None:
                self.person.wait("Enter for the next game > ")
        table.say(f"{match.winner.title()} wins the match.", "bold green")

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
            for sentence in story.tell(game.history, known):
                table.say(sentence)
        table.show_board()
        if game.outcome:
            table.say(story.verdict(game.outcome), "bold green")
