"""The loop that serves a session until it ends, and tells what happens."""

import contextlib
import time

import nard

from . import story
from .person import Person
from .saving import Saver
from .screen import Screen


class Loop:
    """Gives the session what it wants: a person's line, a bot's answer or the end of a pause."""

    def __init__(self, screen: Screen, saver: Saver, delay: float) -> None:
        self.screen = screen
        self.session = screen.session
        self.saver = saver
        self.person = Person(screen, saver)
        self.delay = delay if screen.console.is_terminal else 0

    def run(self) -> None:
        """Plays until the end, or until a person leaves."""
        self.welcome()
        if self.session.game.outcome:
            self.tell_result()
        else:
            self.tell_game()
        with contextlib.suppress(EOFError):
            while (wanted := self.session.wanted).type != "nothing":
                self.tell(self.serve(wanted))

    def serve(self, wanted: nard.Fields) -> list[nard.Fields]:
        if wanted.type == "person":
            return self.person.act()
        if wanted.type == "pause":
            time.sleep(self.delay if wanted.kind == "look" else 0)
            return self.session.send("resume")
        if wanted.type == "remote":
            raise nard.PhaseError("a side of this save is played elsewhere: give --white or --black")
        return self.session.answer()

    def tell(self, events: list[nard.Fields]) -> None:
        screen = self.screen
        if any(event.type not in ("step", "hit") for event in events):
            self.saver.keep()
        for event in events:
            if event.type in ("roll", "action"):
                self.tell_entry(nard.Entry(event.entry))
            elif event.type == "result":
                self.tell_result()
            elif event.type == "game":
                self.tell_game()
            elif event.type == "say":
                screen.say(event.text)

    def tell_entry(self, entry: nard.Entry) -> None:
        screen, game = self.screen, self.session.game
        if entry.action.notation and not screen.people and screen.console.is_terminal and game.to_act:
            screen.show_board()
        if entry.action.name != "roll":
            dice = entry.action.dice or [die.face for die in self.session.view.dice]
            screen.say(story.sentence(entry, dice, screen.language))

    def welcome(self) -> None:
        screen, language, match = self.screen, self.screen.language, self.session.match
        names, rules = screen.names(), self.session.game.rules
        players = language.line("against", white=names[nard.Side.WHITE], black=names[nard.Side.BLACK])
        if match and story.rotates(match):
            games = language.text("title-tavli") if match.rotation == "tavli" else match.rotation
            screen.say(f"{language.line('match', games=games)}: {players}", "bold")
        else:
            screen.say(f"{story.title(rules, language)}: {players}", "bold")
            screen.say(story.summary(rules, language))
        if screen.people:
            screen.say(language.line("move"))
            screen.say(language.line("type"))

    def tell_game(self) -> None:
        screen, language, game = self.screen, self.screen.language, self.session.game
        if match := self.session.match:
            screen.say("\n" + language.line("game", number=len(match.games) + 1), "bold")
            if story.rotates(match):
                screen.say(f"{story.title(game.rules, language)}. {story.summary(game.rules, language)}")
            if game.setup:
                screen.say(language.line("leader", side=game.setup.to_move))

    def tell_result(self) -> None:
        screen = self.screen
        screen.show_board()
        screen.say(story.verdict(self.session.game, screen.language), "bold green")
        if match := self.session.match:
            screen.say(screen.standing(match.score))
            if match.winner:
                screen.say(screen.language.line("match-won", side=match.winner), "bold green")
