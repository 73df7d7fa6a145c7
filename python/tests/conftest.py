import os

import pytest
from nard.cli import main

# The server's tests need signals.
collect_ignore = [] if os.name == "posix" else ["server"]


@pytest.fixture
def run(capsys):
    """Runs a `nard` command, checks its status, and gives all that it printed."""

    def run(*arguments, status=0):
        assert main([str(argument) for argument in arguments]) == status
        return "".join(capsys.readouterr())

    return run


@pytest.fixture(autouse=True)
def english(monkeypatch):
    """`nard play` speaks the locale's language, and the tests read English."""
    monkeypatch.setenv("LC_ALL", "C.UTF-8")


@pytest.fixture(autouse=True)
def own_cache(monkeypatch, tmp_path_factory):
    """`nard analyse` remembers judged games, but not from one test to the next."""
    folder = str(tmp_path_factory.mktemp("cache"))
    monkeypatch.setenv("XDG_CACHE_HOME", folder)
    monkeypatch.setenv("WIN_PD_OVERRIDE_LOCAL_APPDATA", folder)
