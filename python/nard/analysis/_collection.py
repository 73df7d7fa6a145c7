"""Each player over many matches."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from .._native import Record, _Collection
from ._results import Analysis, Performance, Summary, summary_of


@dataclass(frozen=True)
class Standing:
    """How one player has done at one game of the family."""

    name: str
    """The player's name."""
    game: str
    """The name of the preset."""
    matches: int
    """The number of matches that were counted."""
    summary: Summary
    """His totals over those matches."""
    kinds: dict[str, Performance]
    """His decisions by the kind of their position."""
    days: dict[str, Performance]
    """His decisions on each day, such as "2024-05-12", in order. Matches with no date are left out."""
    months: dict[str, Performance]
    """The same for each month, such as "2024-05"."""


class Collection:
    """The players of many analysed matches. It keeps only their totals, so it stays small.

    Names that differ only in capitals or spaces are one player, and so are the two of each pair in `same`,
    under the first. A match that is added twice counts once, and each game of the family is rated apart.
    """

    def __init__(self, analyses: Iterable[Analysis] = (), same: Iterable[tuple[str, str]] = ()) -> None:
        self._totals = _Collection()
        for name, other in same:
            self._totals.join(name, other)
        for analysis in analyses:
            self.add(analysis)

    def add(self, analysis: Analysis) -> bool:
        """Counts a match. Returns False, and counts nothing, if the collection has it already."""
        return self._totals.add(analysis.record, analysis._judged)

    def name_of(self, name: str) -> str:
        """The name by which the player who bears `name` is shown."""
        return self._totals.name_of(name)

    def fingerprint(self, record: Record) -> bytes:
        """What two copies of a match share, even in files of different kinds."""
        return self._totals.fingerprint(record)

    @property
    def standings(self) -> list[Standing]:
        """Each player at each game, in the order in which they were met."""
        return [
            Standing(
                name,
                game,
                matches,
                summary_of(summary),
                *({key: Performance(*rated) for key, rated in part} for part in parts),
            )
            for name, game, matches, summary, parts in self._totals.standings()
        ]


def totals(analyses: Iterable[Analysis]) -> dict[str, Summary]:
    """Each player's summary over many records, by name, as in a `Collection`.

    A player of several games has one for each, under a name such as "Ani (long-nardy)".
    """
    standings = Collection(analyses).standings
    games = Counter(it.name for it in standings)
    return {it.name if games[it.name] == 1 else f"{it.name} ({it.game})": it.summary for it in standings}
