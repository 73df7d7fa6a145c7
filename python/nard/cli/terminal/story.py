"""A game's history and its end, in sentences."""

import nard

from ..text import counted

DEEDS = {
    "double": "doubles",
    "take": "takes",
    "drop": "drops",
    "beaver": "beavers",
    "accept": "accepts",
    "decline": "declines",
    "forfeit": "forfeits",
}


def thrown(dice: tuple[int, int]) -> str:
    return f"{max(dice)}-{min(dice)}"


def rotates(match: nard.Match) -> bool:
    """Whether the match plays several games in turn."""
    return match.rotation != str(match.rules)


def title(rules: nard.Rules) -> str:
    overrides = str(rules).partition(" ")[2]
    return f"{rules.title} with {overrides}" if overrides else rules.title


def tell(history: list[nard.Entry], start: int = 0) -> list[str]:
    """A sentence for each entry from `start` on. A roll is told with its play."""
    sentences, dice = [], (0, 0)
    for index, entry in enumerate(history):
        dice = entry.action.dice or dice
        if index >= start and entry.action.name != "roll":
            sentences.append(sentence(entry, dice))
    return sentences


def sentence(entry: nard.Entry, dice: tuple[int, int]) -> str:
    who, action = entry.side.title(), entry.action
    if action.name == "opening":
        white, black = dice
        leader = "A tie" if white == black else "White leads" if white > black else "Black leads"
        return f"Opening throw: White {white}, Black {black}. {leader}."
    if action.notation == "pass":
        return f"{who} rolls {thrown(dice)} and cannot play."
    if action.notation:
        return f"{who} rolls {thrown(dice)} and plays {action.notation}."
    if action.points:
        return f"{who} offers to resign for {counted(action.points, 'point')}."
    return f"{who} {DEEDS[action.name]}."


def verdict(outcome: nard.Outcome) -> str:
    if outcome.winner is None:
        return "The game is drawn: neither side can ever finish."
    if outcome.ending == nard.Ending.MOTHER:
        return f"{str(outcome).capitalize()} by pinning the mother."
    return f"{str(outcome).capitalize()}."
