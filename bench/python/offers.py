"""Times a host's relay and the analysis on endless offers to resign, at one length and at ten times it.

Each takes time in proportion to the actions if its cost an action stays the same.
"""

import re
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import nard

LENGTHS = (20_000, 200_000)
ROUNDS = 3


def documented_host() -> Any:
    page = (Path(__file__).parents[2] / "docs/dice.md").read_text("utf-8")
    names: dict[str, Any] = {}
    exec(re.findall(r"```python\n(.*?)```", page, re.DOTALL)[0], names)
    return names["Host"]


def relay(actions: int) -> nard.Game:
    game = nard.Game("backgammon", seed=1)
    for side in nard.Side:
        game.add_entropy(side, b"entropy")
    host, client = documented_host()(game), game.view()
    for text in ["resign 1", "decline"] * (actions // 2):
        entries, state_hash = host.relay(game.to_act, text)
        for entry in map(nard.Entry, entries):
            client.apply(entry.side, entry.action)
        assert client.state_hash() == state_hash
    return game


def seconds(work: Callable[[int], object], actions: int) -> float:
    began = time.process_time()
    work(actions)
    return time.process_time() - began


def main() -> None:
    games = {actions: relay(actions) for actions in LENGTHS}
    works: dict[str, Callable[[int], object]] = {
        "relay": relay,
        "analyse": lambda actions: nard.analyse(games[actions], nard.Bot("advanced")),
    }
    for name, work in works.items():
        short, long = (min(seconds(work, actions) for _ in range(ROUNDS)) for actions in LENGTHS)
        print(
            f"{name}: {LENGTHS[0]:,} actions in {short:.3f} s, {LENGTHS[1]:,} in {long:.3f} s:"
            f" {long / short:.1f} times as long"
        )


if __name__ == "__main__":
    main()
