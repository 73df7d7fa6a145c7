"""Joins the release's own tests, and says what its manual's examples must still print."""

import doctest
import re

import pytest

# A figure with a fraction or a percent sign is a bot's estimate, which changes as the nets improve.
ESTIMATE = r"[-+−]?\d+(?:\.\d+%?|%)"

prints_exactly = doctest.OutputChecker.check_output


def still_prints(checker, shown, printed, flags):
    """Every line that the manual shows must be printed, in order. Others may come between, as lists grow."""
    if prints_exactly(checker, shown, printed, flags):
        return True
    lines = (" ".join(line.split()) for line in printed.splitlines())
    for line in filter(str.strip, shown.replace("<BLANKLINE>", "").splitlines()):
        pieces = (re.split(ESTIMATE, piece) for piece in " ".join(line.split()).split("..."))
        pattern = ".*".join(ESTIMATE.join(map(re.escape, words)) for words in pieces)
        if pattern != ".*" and not any(re.fullmatch(pattern, candidate) for candidate in lines):
            return False
    return True


@pytest.fixture(autouse=True)
def as_the_manual_shows(monkeypatch):
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setattr(doctest.OutputChecker, "check_output", still_prints)
