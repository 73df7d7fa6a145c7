"""How often master's cube actions agree with those of GNU Backgammon at 2 plies (Debian's gnubg).

python bench/bot/cube.py [POSITIONS]     so many for money, and as many in matches to 7
"""

import itertools
import re
import subprocess
import sys
from collections.abc import Iterator

import nard

GNUBG = "/usr/games/gnubg"
# With less at stake than this, a side neither thinks of doubling nor of dropping.
CLOSE = 0.2


def decisions(length: int) -> Iterator[nard.Game]:
    """Every fifth chance to double, in games between good players."""
    bot, chances = nard.Bot("advanced"), itertools.count()
    for seed in itertools.count():
        match = nard.Match("backgammon", length, seed=seed)
        while match.winner is None:
            game = match.next_game()
            while game.outcome is None:
                if game.can_double and next(chances) % 5 == 0:
                    yield game
                bot.act(game)
            match.record(game)


def gnu_equities(xgids: list[str]) -> Iterator[dict[str, float]]:
    """The equities of "no double", "double, take" and "double, pass"; none where the cube is dead."""
    # "no" declines an offer to swap the players, and "show prompt" marks the end of an answer.
    script = "set player 0 human\n" + "".join(f"set xgid {xgid}\nno\nhint\nshow prompt\n" for xgid in xgids)
    shown = subprocess.run(
        [GNUBG, "-t", "-q", "-r"], input=script, capture_output=True, text=True, check=True
    )
    for block in shown.stdout.lower().replace("redouble", "double").split("the prompt is")[:-1]:
        found = re.findall(r"\d\. (no double|double, take|double, pass) +(\S+)", block)
        yield {name: float(value) for name, value in found}


def compare(title: str, length: int, count: int) -> None:
    bot = nard.Bot("master")
    asked = [
        (game.situation.xgid(), bot.cube_advice(game)) for game in itertools.islice(decisions(length), count)
    ]
    doubles, close, takes, cost = [], [], [], 0.0
    for (_, ours), theirs in zip(asked, gnu_equities([xgid for xgid, _ in asked]), strict=True):
        if not theirs:
            continue
        doubled = min(theirs["double, take"], theirs["double, pass"])
        gain = doubled - theirs["no double"]
        doubles.append(gain == 0 or ours.should_double == (gain > 0))
        cost += 0 if doubles[-1] else abs(gain)
        if gain > -CLOSE:
            close.append(doubles[-1])
        if gain > 0:
            takes.append(ours.should_take == (theirs["double, take"] <= theirs["double, pass"]))
    shares = [f"{sum(agreed) / len(agreed):.1%} of {len(agreed)}" for agreed in (doubles, close, takes)]
    print(f"{title}: doubling {shares[0]}, when in question {shares[1]}, taking {shares[2]};", end=" ")
    print(f"a disagreement on doubling costs {cost / max(doubles.count(False), 1):.3f} by GNU's figures")


if __name__ == "__main__":
    positions = int(sys.argv[1]) if len(sys.argv) > 1 else 1000
    compare("money", 0, positions)
    compare("matches to 7", 7, positions)
