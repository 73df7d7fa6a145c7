"""A game's history and its end, in sentences."""

import nard

from .language import Language

DEEDS = ("double", "take", "drop", "beaver", "accept", "decline", "forfeit")


def thrown(dice: tuple[int, int]) -> str:
    return f"{max(dice)}-{min(dice)}"


def rotates(match: nard.Match) -> bool:
    """Whether the match plays several games in turn."""
    return match.rotation != str(match.rules)


def title(rules: nard.Rules, language: Language) -> str:
    preset, _, overrides = str(rules).partition(" ")
    name = language.text(f"title-{preset}")
    return language.line("rules", title=name, options=overrides) if overrides else name


def summary(rules: nard.Rules, language: Language) -> str:
    return language.text(f"summary-{rules.preset}") + "."


def tell(history: list[nard.Entry], language: Language, start: int = 0) -> list[str]:
    """A sentence for each entry from `start` on. A roll is told with its play."""
    sentences, dice = [], (0, 0)
    for index, entry in enumerate(history):
        dice = entry.action.dice or dice
        if index >= start and entry.action.name != "roll":
            sentences.append(sentence(entry, dice, language))
    return sentences


def sentence(entry: nard.Entry, dice: tuple[int, int], language: Language) -> str:
    side, action = entry.side, entry.action
    if action.name == "opening":
        white, black = dice
        leader = language.line(
            "tie" if white == black else "leads", side="white" if white > black else "black"
        )
        return f"{language.line('opening', white=white, black=black)} {leader}"
    if action.notation:
        key = "pass" if action.notation == "pass" else "play"
        return language.line(key, side=side, dice=thrown(dice), play=action.notation)
    return language.entry(entry) + "."


def verdict(game: nard.Game, language: Language) -> str:
    outcome = game.outcome
    if outcome is None or not language.is_english:
        return language.result(game) + "."
    if outcome.winner is None:
        return "The game is drawn: neither side can ever finish."
    if outcome.ending == nard.Ending.MOTHER:
        return f"{str(outcome).capitalize()} by pinning the mother."
    return f"{str(outcome).capitalize()}."
