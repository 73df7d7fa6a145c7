"""A game's history and its end, in sentences."""

from collections.abc import Sequence

import nard

from .language import Language, plain


def thrown(dice: Sequence[int]) -> str:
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


def tell(history: list[nard.Entry], language: Language) -> list[str]:
    """A sentence for each entry. A roll is told with its play."""
    sentences, dice = [], (0, 0)
    for entry in history:
        dice = entry.action.dice or dice
        if entry.action.name != "roll":
            sentences.append(sentence(entry, dice, language))
    return sentences


def sentence(entry: nard.Entry, dice: Sequence[int], language: Language) -> str:
    side, action = entry.side, entry.action
    if action.name == "opening":
        white, black = dice
        leader = language.line(
            "tie" if white == black else "leads", side="white" if white > black else "black"
        )
        return f"{language.line('opening', white=white, black=black)} {leader}"
    if action.notation:
        key = "pass" if action.notation == "pass" else "play"
        return language.line(key, side=side, dice=thrown(dice), play=language.words.play(action.notation))
    return language.words.entry(entry) + "."


def verdict(game: nard.Game, language: Language) -> str:
    outcome, result = game.outcome, plain(language.words.result(game) or "")
    if outcome is None or outcome.winner is None:
        return f"{result}."
    facts: dict[str, int | str] = {
        "side": outcome.winner,
        "points": outcome.points,
        "ending": outcome.ending,
        "result": result,
    }
    return language.line("result", **facts)
