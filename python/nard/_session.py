"""`Session`: one device's part in a match."""

import json
from collections.abc import Mapping
from typing import Any, SupportsIndex

from ._native import Bot, Cube, Game, Match, Rules, Score, Words, _Session


class Fields(dict[str, Any]):
    """A view, an event or a part of one. It is a dict whose keys are also attributes."""

    __module__ = "nard"

    def __getattr__(self, name: str) -> Any:
        try:
            return self[name]
        except KeyError:
            raise AttributeError(f"there is no field {name!r}; the fields are: {', '.join(self)}") from None

    def __dir__(self) -> list[str]:
        return list(self)


class Session:
    """A whole game or match, for a board that only draws it and passes on input.

    `rules` is a rules text or games in turn, and `length` the points that win the match, or 0 for no end.
    `white` and `black` are each "person", "remote", a bot's level, or "bot" for one that you give to
    `answer`. docs/session.md lists the rest of the `setup`, the commands, the events and the view.
    """

    __module__ = "nard"

    def __init__(
        self,
        rules: Rules | str | None = None,
        length: int | None = None,
        *,
        white: str | None = None,
        black: str | None = None,
        seed: int | None = None,
        language: str | None = None,
        **setup: Any,
    ) -> None:
        setup |= {"rules": rules, "length": length, "white": white, "black": black, "seed": seed}
        self._core = _Session(json.dumps(setup, default=_plain))
        if language is not None:
            self.words = Words(language)

    @classmethod
    def load(cls, save: str | bytes, *, language: str | None = None) -> "Session":
        """Opens the save of a session as it was, or that of a game, a match or a client."""
        session = cls._around(_Session.load(save))
        if language is not None:
            session.words = Words(language)
        return session

    @classmethod
    def _around(cls, core: _Session) -> "Session":
        session = cls.__new__(cls)
        session._core = core
        return session

    def save(self) -> str:
        """The whole session as JSON, with the secret of its dice. `Match.load` opens it too."""
        return self._core.save()

    def send(self, command: str | Mapping[str, Any]) -> list[Fields]:
        """Obeys a command such as "tap 13" or "press done", and returns the events."""
        text = json.dumps(dict(command), default=_plain) if isinstance(command, Mapping) else command
        return _events(self._core.send(text))

    def settle(self) -> list[Fields]:
        """Answers for the built-in bots and skips the pauses, until something else is wanted."""
        return _events(self._core.settle())

    def answer(self, bot: Bot | None = None) -> list[Fields]:
        """Gives any decision or advice that is wanted, from `bot` or else from the built-in one."""
        command = self._core.respond(bot)
        return [] if command is None else self.send(command)

    def follow(self, game: Game) -> list[Fields]:
        """Takes a copy of `game` that your own code has changed, and returns what happened in it."""
        return _events(self._core.follow(game))

    @property
    def view(self) -> Fields:
        """What to draw now: `men`, `dice`, `movable`, `buttons`, `line`, `result` and more."""
        return _fields(self._core.view())

    @property
    def wanted(self) -> Fields:
        """What it waits for. The `type` is person, bot, advice, pause, remote, dice or nothing."""
        return _fields(self._core.wanted())

    @property
    def layout(self) -> Fields:
        """Where the points lie in the box that the command "resize" gave."""
        return _fields(self._core.layout())

    @property
    def game(self) -> Game:
        """A copy of the game on the board."""
        return self._core.game()

    @property
    def match(self) -> Match | None:
        """A copy of the match with its game in progress, or None for a single game or a replay."""
        return self._core.series()

    @property
    def words(self) -> Words:
        """A copy of the session's words, which know the players' names. Set it to change them."""
        return self._core.words()

    @words.setter
    def words(self, words: Words) -> None:
        self._core.set_words(words)

    def __copy__(self) -> "Session":
        return self._around(self._core.copy())

    def __deepcopy__(self, memo: object) -> "Session":
        return self.__copy__()

    def __reduce__(self) -> tuple[Any, ...]:
        return Session.load, (self.save(),), self.words.language

    def __setstate__(self, language: str) -> None:
        self.words = Words(language)

    def __repr__(self) -> str:
        return f"<Session of {self.game.rules}, waiting for: {self.wanted.type}>"


def _plain(value: object) -> object:
    """One of nard's own values as the core reads it."""
    if isinstance(value, SupportsIndex):
        return int(value)
    if isinstance(value, Cube):
        return {"value": value.value, "owner": value.owner}
    if isinstance(value, Score):
        return {name: getattr(value, name) for name in ("length", "white", "black", "crawford")}
    if isinstance(value, Game | Match | Session):
        return value.save()
    return value.decode("utf-8-sig") if isinstance(value, bytes) else str(value)


def _fields(text: str) -> Fields:
    fields: Fields = json.loads(text, object_hook=Fields)
    return fields


def _events(text: str) -> list[Fields]:
    events: list[Fields] = json.loads(text, object_hook=Fields)
    return events
