"""docs/api.md names only what exists, under its own class, and lists all of C and Python's main classes."""

import collections
import re

import nard
import pytest
from support import ROOT

# For each language: its sources, the line that opens a class, and what declares a name. The sources are
# formatted, so a class lasts until a line that is indented no deeper than the one that opened it.
SOURCES = {
    "Rust": (
        "core/src/**/*.rs bot/src/**/*.rs rl/src/**/*.rs",
        r"(?:impl(?:<.*?>)? (?:.* for )?|pub (?:struct|enum|trait) )(\w+)|(\w+) as \"",
        r"(?:pub (?:const fn |const |fn |type |(?=\w+:))|fn (?=from_str))(\w+)",
    ),
    "Python": (
        "python/nard/**/*.py python/nard/*.pyi",
        r"class (\w+)",
        r"(?:def |self\.|(?=\w+(?::| =)))(\w+)",
    ),
    "C": ("include/nard.h", r"$^", r"(?!///).*?\b(nard_\w+)(?:\(| \{|;)"),
    "C++": (
        "include/nard/*.hpp",
        r"(?:class|struct) (\w+)",
        r"(?!/|return|throw)[\w:<>, &*]+ [&*]?(\w+)(?:[(;{]| = )",
    ),
    "C#": (
        "engines/unity/Runtime/**/*.cs",
        r"public [a-z ]*(?:class|struct|enum) (\w+)",
        r"public (?:\(.*?\)|[^(={])*?(\w+)(?:\((?!\w+ \w+, \w+ \w+\)\??(?: \w|\[))| =| \{|;|$)",
    ),
    "GDScript": (
        "engines/godot/src/**/*.rs",
        r"(?:impl |pub struct )(Nard\w*)|(Nard\w+)\(\w+: ",
        r"(?:fn |(?=\w+: .* =))(\w+)",
    ),
    "JavaScript": (
        "web/src/**/*.ts",
        r"export (?:class|interface) (\w+)",
        r"(?:export (?:const|let|function|type) "
        r"|(?:static |async |get |readonly )*(?=\w+\??(?:\(|<|: )))(\w+)",
    ),
}
# Names that are no declaration of ours, or that a macro makes.
FROM_ELSEWHERE = {"Rust": {"Preset::ALL"}, "C#": {"CancellationToken"}}
OUTSIDE_ANY_CLASS = ""

TABLE = next(
    part for part in (ROOT / "docs/api.md").read_text("utf-8").split("\n\n") if part.startswith("| |")
)


def declarations(language):
    """The names that each class declares. Classes, functions and constants are outside any class."""
    globs, opening, declaration = SOURCES[language]
    members = collections.defaultdict(set)
    for file in (file for glob in globs.split() for file in ROOT.glob(glob)):
        scopes = []
        for line in file.read_text("utf-8").splitlines():
            text, depth = line.strip(), len(line) - len(line.lstrip())
            if text in ("", "{", "properties {", "public:", "private:") or text.startswith(("#", "where")):
                continue
            opened = re.match(opening, text)
            scopes = [(name, its_depth) for name, its_depth in scopes if its_depth < depth]
            if opened:
                name = opened[opened.lastindex]
                members[OUTSIDE_ANY_CLASS].add(name)
                scopes.append((name, depth))
            elif declared := re.match(declaration, text):
                members[scopes[-1][0] if scopes else OUTSIDE_ANY_CLASS].add(declared[1])
    return members


def listed(language, table=TABLE):
    """Each name of the language's column, with the class of its section and the other names in its cell."""
    column, section = list(SOURCES).index(language) + 2, None
    for row in table.splitlines()[2:]:
        cells = row.split("|")
        names = re.findall(r"`([\w.:]+)`", cells[column])
        if cells[1].strip().startswith("**"):
            section = names[0] if names else None
        yield from ((section, name, names) for name in names)


def missing(language, table=TABLE):
    """A name belongs to its section's class, to a class that its cell names, or to no class."""
    members = declarations(language)
    for section, name, cell in listed(language, table):
        *named, last = re.split(r"\.|::", name)
        owners = named or [section, OUTSIDE_ANY_CLASS, *(re.split(r"\.|::", other)[0] for other in cell)]
        if not any(last in members[owner] for owner in owners) and name not in FROM_ELSEWHERE.get(
            language, ()
        ):
            yield f"{section}: {name}"


@pytest.mark.parametrize("language", SOURCES)
def test_every_name_exists_in_its_class(language):
    assert len(list(listed(language))) > 100
    assert list(missing(language)) == []


@pytest.mark.parametrize("language", [language for language in SOURCES if language != "C"])
def test_a_name_under_the_wrong_class_is_found(language):
    (cube,) = (row for row in TABLE.splitlines() if "`nard_game_offer_double`" in row)
    (match,) = (row for row in TABLE.splitlines() if row.startswith("| **Match**"))
    assert len(list(missing(language, "\n".join(["", "", match, cube])))) >= 3


def test_every_c_call_is_listed():
    calls = set(re.findall(r"nard_status (\w+)\(", (ROOT / "include/nard.h").read_text("utf-8")))
    by_convention = re.compile(r"_(clone|text|parse|abi_check)$")
    assert not {
        call for call in calls - {name for _, name, _ in listed("C")} if not by_convention.search(call)
    }


@pytest.mark.parametrize(
    "kind", [nard.Turn, nard.Game, nard.Match, nard.Host, nard.Client, nard.Net, nard.Situation]
)
def test_every_python_call_is_listed_under_its_class(kind):
    under_it = {name for section, name, _ in listed("Python") if section == kind.__name__}
    assert not {name for name in vars(kind) if not name.startswith("_")} - under_it
