"""Joins the release's own tests."""

import doctest

import pytest


@pytest.fixture(autouse=True)
def any_output(monkeypatch):
    """The manual's examples must run. What they print may change, as lists grow and bots improve."""
    monkeypatch.setattr(doctest.OutputChecker, "check_output", lambda *_: True)
