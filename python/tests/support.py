"""What the tests share."""

import contextlib
import os
import signal
import subprocess
import sys
import threading
from pathlib import Path

import nard
import pytest

ROOT = Path(__file__).resolve().parents[2]
NARD = [sys.executable, "-m", "nard"]

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals, links, limits, a terminal or bash")


def rows(path):
    lines = path.read_text(encoding="utf-8").splitlines()
    return [line.split("\t") for line in lines if line and not line.startswith("#")]


def run_nard(*args, typed=b"", **options):
    """Runs the command in a process of its own, and returns its status, output and errors."""
    done = subprocess.run([*NARD, *map(str, args)], input=typed, capture_output=True, timeout=120, **options)
    return done.returncode, *(text.decode().replace(os.linesep, "\n") for text in (done.stdout, done.stderr))


@contextlib.contextmanager
def stopped_by_ctrl_c():
    """Presses Ctrl-C from another thread, which gets to run only if the call inside lets go of the GIL."""
    sender = threading.Timer(0.1, signal.raise_signal, [signal.SIGINT])
    # A shell makes background jobs ignore SIGINT, so restore the usual handler.
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            sender.start()
            yield
    finally:
        sender.join()
        signal.signal(signal.SIGINT, previous)


def play_turns(game, turns=100_000):
    """Makes the last legal play of each roll, for so many turns or to the end."""
    for _ in range(turns):
        if game.outcome:
            break
        if game.dice is None:
            game.roll()
        game.play(game.legal_plays()[-1])
    return game


def mid_turn(rules="backgammon"):
    game = play_turns(nard.Game(rules, seed=5), 4)
    game.roll()
    step = game.legal_steps()[0]
    game.step(step.origin, step.die)
    return game
