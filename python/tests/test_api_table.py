"""docs/api.md names only what exists, and leaves out no call of C or of Python's main classes."""

import re

import nard
import pytest
from support import ROOT

SOURCES = {
    "Rust": (
        "core/src/**/*.rs bot/src/**/*.rs rl/src/*.rs",
        r"(?:pub (?:const |fn |struct )*|fn (?=from_str))(\w+)",
    ),
    "Python": (
        "python/nard/_native.pyi python/nard/*.py python/nard/analysis/*.py",
        r"(?m)(?:def |class |^)(\w+)",
    ),
    "C": ("include/nard.h", r"(?m)^(?!///).*?\b(nard_\w+)(?:\(| \{|;)"),
    "C++": ("include/nard/*.hpp", r"(?:class |struct )(\w+)|(?<![.:\w])(\w+)[(;]"),
    "C#": ("engines/unity/Runtime/*.cs", r"(?m)^ *public (.*)"),
    "GDScript": ("engines/godot/src/*.rs", r"(?m)(?:fn |^ {4}(?=Nard)|^ {8}(?=\w+:))(\w+)"),
    "JavaScript": (
        "web/src/*.ts web/src/bot/*.ts",
        r"(?m)(?:^export (?:class|const|interface) |^  (?:static |async |get |readonly )*)(\w+)",
    ),
}
TABLE = (ROOT / "docs/api.md").read_text("utf-8").split("\n\n")[2]
ROWS = [line.split("|")[2:-1] for line in TABLE.splitlines()[2:]]


def listed(language):
    column = list(SOURCES).index(language)
    return {name for row in ROWS for name in re.findall(r"(\w+)`", row[column])}


def declared(language):
    globs, declaration = SOURCES[language]
    text = "\n".join(file.read_text("utf-8") for glob in globs.split() for file in ROOT.glob(glob))
    return set(re.findall(r"\w+", str(re.findall(declaration, text))))


@pytest.mark.parametrize("language", SOURCES)
def test_every_name_exists(language):
    assert len(listed(language)) > 100
    assert not listed(language) - declared(language)


def test_every_c_call_is_listed():
    calls = set(re.findall(r"nard_status (\w+)\(", (ROOT / "include/nard.h").read_text("utf-8")))
    by_convention = re.compile(r"_(clone|text|parse|abi_check)$")
    assert not {call for call in calls - listed("C") if not by_convention.search(call)}


@pytest.mark.parametrize(
    "kind", [nard.Turn, nard.Game, nard.Match, nard.Host, nard.Client, nard.Net, nard.Situation]
)
def test_every_python_call_is_listed(kind):
    assert not {name for name in vars(kind) if not name.startswith("_")} - listed("Python")
