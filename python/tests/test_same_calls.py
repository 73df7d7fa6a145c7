"""A call that is added to one of Python's main classes is added to the other bindings too."""

import re

import pytest
from nard import Game, Match, Position, Record, Situation, Turn, Words
from support import ROOT

# Each binding's sources, and the calls that docs/api.md says it lacks. C reads tags one at a time.
BINDINGS = {
    "include/nard.h": {"identifier", "date", "tags"},
    "include/nard/*.hpp": {"identifier", "date"},
    "engines/unity/Runtime/*.cs": {"identifier", "date"},
    "engines/godot/src/**/*.rs": {"identifier", "date", "set_name"},
    "web/src/**/*.ts": set(),
}


@pytest.mark.parametrize("sources", BINDINGS)
def test_a_binding_names_every_call(sources: str) -> None:
    text = "\n".join(file.read_text("utf-8") for file in ROOT.glob(sources))
    code = re.sub(r"(?s)/\*.*?\*/|//[^\n]*|\bnard_[a-z]+_", "", text)
    names = set(re.findall(r"\w+", code.lower().replace("_", "")))
    classes = Position, Turn, Game, Match, Situation, Record, Words
    calls = {call for kind in classes for call in vars(kind) if not call.startswith("_")}
    assert {call for call in calls if call.replace("_", "") not in names} == BINDINGS[sources]
