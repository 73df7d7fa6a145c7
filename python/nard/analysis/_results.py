"""The bot's verdicts, as plain values."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from typing import TYPE_CHECKING

from .._advice import CubeAdvice, Ranked
from .._native import (
    Action,
    Bot,
    Game,
    Match,
    Play,
    Record,
    RecordedGame,
    Side,
    Situation,
    _judge,
    _rates,
    _summaries,
    _unpack,
)

if TYPE_CHECKING:
    from .._native import _Summary


@dataclass(frozen=True)
class Decision:
    """A choice that a player made, beside the bot's."""

    turn: int
    """The turn of the game, from 1. Each side's play is a turn."""
    side: Side
    """The side that chose."""
    kind: str
    """One of "play", "double" and "take", the last for any answer to a double."""
    situation: Situation
    """The position, dice, cube and score when the choice was made."""
    made: Action
    """The action that the player made. Choosing not to double appears as "roll"."""
    best: Action
    """The action that the bot would have made."""
    plays: tuple[Play, Play] | None
    """The play made and the bot's, if the choice was of a play."""
    loss: float
    """What the choice cost, in ordinary wins at the cube's value of the moment."""
    grade: str | None
    """One of "doubtful", "mistake" and "blunder", or None if it was near enough to the best."""
    candidates: tuple[Ranked, ...] = ()
    """The best four plays, and then the play made if it is not among them. A cube decision has none."""
    cube: CubeAdvice | None = None
    """The bot's view of the cube, for the side on roll, unless the choice was of a play."""
    is_rated: bool = True
    """Whether it counts in the rating. It does not where there was nothing to decide."""
    position_kind: str = ""
    """One of `POSITION_KINDS`, such as "prime" or "race"."""


@dataclass(frozen=True)
class GameAnalysis:
    """What the bot thinks of one game."""

    decisions: tuple[Decision, ...]
    """Every real choice, in order. Forced plays and obvious decisions not to double are left out."""
    chances: tuple[tuple[float, float], ...]
    """White's and Black's chances of winning the game: at its start, and then after each play."""
    luck: tuple[float, float]
    """How much better White's and Black's rolls were than the average roll, summed."""


@dataclass(frozen=True)
class Performance:
    """Rated decisions, and what they cost together. Performances add up."""

    decisions: int = 0
    """The number of rated decisions."""
    loss: float = 0.0
    """What those decisions cost together, in ordinary wins."""

    @property
    def rating(self) -> float:
        """The performance rating (PR) on eXtreme Gammon's scale: 500 times the mean loss. Lower is better."""
        return _rates(self.decisions, self.loss)[0]

    def __add__(self, other: "Performance") -> "Performance":
        return Performance(self.decisions + other.decisions, self.loss + other.loss)


@dataclass(frozen=True)
class Summary:
    """How one player did over a whole record. Summaries add up."""

    decisions: int
    """The number of decisions that were judged."""
    loss: float
    """What those decisions cost together, in ordinary wins."""
    error_rate: float
    """Thousandths of a win lost for each decision."""
    luck: float
    """How much better his rolls were than the average roll, summed."""
    plays: Performance = Performance()
    """His performance in moving the men."""
    cube: Performance = Performance()
    """His performance with the cube."""
    grades: tuple[int, ...] = (0, 0, 0)
    """How many of his decisions were doubtful, mistakes and blunders."""

    @property
    def rating(self) -> float:
        """The performance rating of the plays and the cube together."""
        return (self.plays + self.cube).rating

    def __add__(self, other: "Summary") -> "Summary":
        decisions, loss = self.decisions + other.decisions, self.loss + other.loss
        error_rate, luck = _rates(decisions, loss)[1], self.luck + other.luck
        grades = tuple(map(sum, zip(self.grades, other.grades, strict=True)))
        return Summary(
            decisions, loss, error_rate, luck, self.plays + other.plays, self.cube + other.cube, grades
        )


@dataclass(frozen=True, repr=False)
class Analysis:
    """What the bot thinks of every game of a record."""

    record: Record
    """The record that was judged."""
    level: str
    """The level of the bot that judged."""
    _summaries: tuple[Summary, ...]
    _stored: tuple[str, ...] = ()

    @property
    def _judged(self) -> tuple[str, ...]:
        """Each game's verdicts, for the extension. An old pickle lacks these, so it is judged anew."""
        return self._stored or analyse(self.record, self.level)._stored

    @cached_property
    def games(self) -> tuple[GameAnalysis, ...]:
        """One for each game of the record."""
        return tuple(game_of(stored) for stored in self._stored)

    @cached_property
    def _games_of_mistakes(self) -> tuple[GameAnalysis, ...]:
        """Enough of the games to list their mistakes, which is far quicker to unpack."""
        return tuple(game_of(stored, only_mistakes=True) for stored in self._stored) or self.games

    def summary(self, side: Side | str) -> Summary:
        """The rating, the error rate and the luck of one side."""
        return self._summaries[Side(side) == Side.BLACK]

    def mistakes(self, side: Side | str) -> list[tuple[int, Decision]]:
        """Every decision of `side` that has a grade, worst first, each with the number of its game."""
        numbered = (
            (number, it) for number, game in enumerate(self._games_of_mistakes, 1) for it in game.decisions
        )
        own = (pair for pair in numbered if pair[1].grade and pair[1].side == Side(side))
        return sorted(own, key=lambda pair: -pair[1].loss)

    def to_html(self) -> str:
        """One self-contained page, which steps through every move beside the bot's choices."""
        from ._collection import Collection
        from ._page import article, page

        return page([article(self)], Collection([self]).standings, self.level)

    def __repr__(self) -> str:
        rates = (f"{self.record.player(side)} {self.summary(side).error_rate:.1f}" for side in Side)
        return f"<Analysis by {self.level}; error rates: {', '.join(rates)}>"


def analyse(
    played: Record | Match | Game,
    bot: Bot | str = "master",
    progress: Callable[[int, int], object] | None = None,
) -> Analysis:
    """Has `bot` judge every decision. `progress` hears after each action how many are done, of how many.

    `bot` is a `Bot` or the name of a level. Other threads run meanwhile, and Ctrl-C stops it.
    """
    record = played if isinstance(played, Record) else Record(played)
    judge = Bot(bot) if isinstance(bot, str) else bot
    done, total = count(1), count_actions(record.games)
    tell = None if progress is None else lambda: progress(next(done), total)
    return analysis_of(record, str(judge.level), [_judge(game, judge, tell) for game in record.games])


def count_actions(games: Iterable[RecordedGame]) -> int:
    return sum(part.history_length for game in games for part in game.parts)


def analysis_of(record: Record, level: str, stored: list[str]) -> Analysis:
    return Analysis(record, level, tuple(map(summary_of, _summaries(stored))), tuple(stored))


def summary_of(fields: "_Summary") -> Summary:
    whole, plays, cube, grades = fields
    return Summary(*whole, Performance(*plays), Performance(*cube), tuple(grades))


def game_of(stored: str, only_mistakes: bool = False) -> GameAnalysis:
    decisions, chances, luck = _unpack(stored, only_mistakes)
    return GameAnalysis(
        tuple(Decision(*choice, *verdict) for choice, verdict in decisions),
        tuple((white, black) for white, black in chances),
        (luck[0], luck[1]),
    )
