"""The sentences that the terminal, the page and the JSON share."""

from .._errors import Error
from .._native import _GRADES, Action, Side, Situation
from ._collection import Standing
from ._results import Analysis, Decision, Summary

# Keep it in step with docs/strength.md and bench/bot/compare_blunders.py whenever the nets change.
JUDGE_STRENGTH = (
    "At backgammon, with no search, it is 0.03 points a game ahead of GNU Backgammon with none; "
    "as master it flagged 91 of 93 blunders that GNU Backgammon 2-ply found in real matches. "
    "Its nets for the other games have no outside judge to measure them by."
)

UNITS = (
    "A loss is in games: 0.100 is a tenth of an ordinary win. "
    "PR is the performance rating on eXtreme Gammon's scale, 500 times the mean loss; lower is better. "
    "The error rate is thousandths lost per decision. "
    "Luck is what a player's rolls were worth above the average roll. Grades begin at: "
    + ", ".join(f"{name} {loss:.2f}" for name, loss in _GRADES)
    + "."
)

GRADES = [name for name, _ in _GRADES]


def judge(level: str) -> str:
    return (
        f"The judge is nard's own bot at its {level} level, so every figure is its opinion. "
        f"{JUDGE_STRENGTH} Trust the large losses, and doubt the small ones."
    )


def headline(analysis: Analysis) -> str:
    record = analysis.record
    white, black = (record.player(side) for side in Side)
    return f"{white} {record.score.white} – {record.score.black} {black}"


def setting(analysis: Analysis) -> str:
    record = analysis.record
    goal = f"match to {record.length}" if record.length else "money play"
    return ", ".join(filter(None, [record.rotation, goal, counted(len(record.games), "game"), record.date]))


def choice(action: Action) -> str:
    return "no double" if action.name == "roll" else str(action).removeprefix("play ")


def occasion(decision: Decision) -> str:
    """The roll, or else that the choice was about the cube."""
    dice = decision.situation.dice
    return f"{max(dice)}-{min(dice)}" if dice else "cube"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" + ("" if count == 1 else "es" if noun == "match" else "s")


def stakes(situation: Situation) -> str:
    """What the game is played for, with the cube if there is one."""
    cube, score = situation.cube, situation.score
    parts = [f"{score.white}-{score.black} in a match to {score.length}" if score.length else "for money"]
    if situation.rules.cube and score.length - max(score.white, score.black) == 1:
        parts.append("the Crawford game" if score.crawford else "after the Crawford game")
    if situation.rules.cube and not score.crawford:
        parts.append(
            f"{cube.owner.title()} owns the cube at {cube.value}" if cube.owner else f"cube at {cube.value}"
        )
    return ", ".join(parts)


def as_options(message: object) -> str:
    """The library's advice about its arguments, as advice about the command's options."""
    text = str(message)
    for name in ("rules", "encoding", "money"):
        text = text.replace(f"the {name} argument", f"the --{name} option")
    return text


def kind_rows(standing: Standing) -> list[list[str]]:
    """A heading, and then the kinds of position, dearest first."""
    rows = [
        [
            kind,
            str(it.decisions),
            f"{it.rating:.1f}",
            f"{it.loss:.3f}",
            f"{it.loss / (standing.summary.loss or 1):.0%}",
        ]
        for kind, it in sorted(standing.kinds.items(), key=lambda item: -item[1].loss)
        if it.decisions
    ]
    return [["kind", "decisions", "PR", "loss", "share"], *rows]


def figures(summary: Summary) -> dict[str, str]:
    """The headline figures by their labels. A rating of no decisions is a dash."""
    parts = {"PR": summary.plays + summary.cube, "plays": summary.plays, "cube": summary.cube}
    ratings = {label: f"{part.rating:.1f}" if part.decisions else "-" for label, part in parts.items()}
    rate, luck = f"{summary.error_rate:.1f}", f"{summary.luck:+.2f}"
    return {**ratings, "error rate": rate, "luck": luck, "decisions": str(summary.decisions)}


def xgid(situation: Situation) -> str | None:
    """Only games with hitting have one."""
    try:
        return situation.xgid()
    except Error:
        return None
