"""Mistakes as flash cards."""

import io
from collections.abc import Iterable
from dataclasses import dataclass
from html import escape

from .._native import Side
from . import _words as words
from ._results import Analysis, Decision

# Anki knows a kind of note and a deck by these numbers, so a later export updates the earlier cards.
MODEL_ID, DECK_ID = 1_738_640_211, 1_738_640_212

STYLE = """
.card { font: 18px/1.5 system-ui, sans-serif; text-align: center; }
svg { width: 100%; max-width: 640px; height: auto; max-height: 62vh; }
table { margin: 12px auto; border-collapse: collapse; }
td { padding: 2px 12px; text-align: left; }
small { overflow-wrap: anywhere; opacity: .7; }
"""


@dataclass(frozen=True)
class Mistake:
    """A decision that has a grade, with where it was made."""

    player: str
    """The name of the player who made it."""
    opponent: str
    """The name of the other player."""
    source: str
    """The name of the match, such as that of its file."""
    date: str | None
    """The day of the match, such as "2024-05-12", if its file says."""
    game: int
    """The number of the game, from 1."""
    decision: Decision
    """The choice that was made, beside the bot's."""

    @staticmethod
    def all_in(analysis: Analysis, source: str = "") -> list["Mistake"]:
        """White's mistakes and then Black's, each worst first."""
        record = analysis.record
        return [
            Mistake(record.player(side), record.player(side.opponent), source, record.date, game, decision)
            for side in Side
            for game, decision in analysis.mistakes(side)
        ]


def anki_deck(mistakes: Iterable[Mistake], name: str = "nard") -> bytes:
    """The content of an `.apkg` file, with a card for each position. It needs the package `genanki`."""
    import genanki

    template = {
        "name": "Mistake",
        "qfmt": "{{Board}}<p>{{Question}}</p>",
        "afmt": "{{Solution}}<p>{{Question}}</p><hr id=answer>{{Answer}}<small>{{Identifier}}</small>",
    }
    fields = [{"name": field} for field in ("Identifier", "Board", "Question", "Solution", "Answer")]
    model, deck = (
        genanki.Model(MODEL_ID, "nard mistake", fields, [template], STYLE),
        genanki.Deck(DECK_ID, name),
    )
    seen = set()
    for mistake in mistakes:
        decision = mistake.decision
        if (identifier := decision.situation.identifier()) not in seen:
            seen.add(identifier)
            tags = [str(decision.situation.rules.preset), decision.position_kind, str(decision.grade)]
            deck.add_note(genanki.Note(model, card(mistake), tags=tags, guid=genanki.guid_for(identifier)))
    genanki.Package(deck).write_to_file(package := io.BytesIO())
    return package.getvalue()


def as_text(text: str) -> str:
    """Besides HTML, Anki acts on `[sound:…]`, `[latex]`, `{{…}}` and MathJax's backslashes."""
    inert = escape(text).replace("[", "&#91;").replace("{", "&#123;").replace("\\", "&#92;<wbr>")
    return f"<bdi>{inert}</bdi>"


def card(mistake: Mistake) -> list[str]:
    decision = mistake.decision
    situation, side = decision.situation, decision.side
    asked = {
        "play": f"to play {words.occasion(decision)}",
        "double": "on roll: double?",
        "take": "is doubled: take?",
    }
    rows = "".join(f"<tr><td>{label}</td><td>{equity:+.3f}</td></tr>" for label, equity in equities(decision))
    origin = [
        f"{as_text(mistake.player)} against {as_text(mistake.opponent)}",
        as_text(mistake.source),
        mistake.date,
        f"game {mistake.game}, turn {decision.turn}",
    ]
    return [
        situation.identifier(),
        situation.svg(viewer=side),
        f"{situation.rules.title}, {words.stakes(situation)}.<br>{side.title()} {asked[decision.kind]}",
        situation.svg(viewer=side, play=decision.plays and decision.plays[1]),
        f"<b>{words.choice(decision.best)}</b><table>{rows}</table>"
        f"<p>The choice in the game was {words.choice(decision.made)}, which lost {decision.loss:.3f}.</p>"
        f"<p><small>{' · '.join(filter(None, origin))}</small></p>",
    ]


def equities(decision: Decision) -> list[tuple[str, float]]:
    """Each choice, with its worth to the side that chooses."""
    if (cube := decision.cube) is None:
        return [(str(it.play), decision.candidates[0].cubeful - it.loss) for it in decision.candidates]
    if decision.kind == "take":
        return [("take", -cube.double_take), ("drop", -cube.double_drop)]
    return [
        ("no double", cube.no_double),
        ("double, take", cube.double_take),
        ("double, drop", cube.double_drop),
    ]
