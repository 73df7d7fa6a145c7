"""Runs the examples of README.md and docs/*.md.

A page's blocks run in order, in one namespace and one empty folder. A `python` block is run, as a doctest
if it has `>>>`. In a `console` block each `$ nard` line is run with no input, and must succeed and write
the lines shown under it, if any; there `...` stands for anything. A block under `<!-- slow -->` or `<!--
needs: ... -->` runs only with that pytest marker.
"""

import doctest
import re
import shlex
import subprocess
from typing import NamedTuple

import nard
import pytest
from support import NARD, ROOT, posix_only

pytestmark = posix_only

BLOCK = re.compile(
    r"(?:^<!-- (?P<marker>slow|needs)\b[^\n]*-->\n+)?"
    r"^(?P<indent> *)```(?P<language>\w*)[^\n]*\n(?P<code>.*?)^(?P=indent)```",
    re.MULTILINE | re.DOTALL,
)
COMMAND = re.compile(r"^\$ (nard\b(?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)
LOOSELY = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


class Example(NamedTuple):
    marker: str | None
    language: str
    code: str
    line: int


def examples(page):
    for block in BLOCK.finditer(page):
        code = re.sub(f"(?m)^{block['indent']}", "", block["code"])
        if block["language"] in ("python", "pycon") or COMMAND.search(code):
            yield Example(block["marker"], block["language"], code, page.count("\n", 0, block.start("code")))


def run_python(example, name, namespace):
    if not re.search("^>>> ", example.code, re.MULTILINE):
        exec(compile("\n" * example.line + example.code, name, "exec"), namespace)
        return
    test = doctest.DocTestParser().get_doctest(example.code, {}, name, name, example.line)
    test.globs = namespace
    assert not doctest.DocTestRunner(optionflags=LOOSELY).run(test, clear_globs=False).failed


def run_console(example, name):
    for command, shown in COMMAND.findall(example.code):
        script = f'nard() {{ {shlex.join(NARD)} "$@"; }}; {command}'
        done = subprocess.run(
            ["bash", "-o", "pipefail", "-c", script], input="", capture_output=True, text=True
        )
        assert done.returncode == 0, f"{name}: {command}\n{done.stderr}"
        matches = doctest.OutputChecker().check_output(shown, done.stdout, LOOSELY)
        assert matches or not shown.strip(), f"{name}: {command} wrote\n{done.stdout}"


def run_page(page, name, marker=None):
    namespace = {"__name__": "__main__"}
    for example in examples(page):
        if example.marker not in (None, marker):
            continue
        if example.language in ("python", "pycon"):
            run_python(example, name, namespace)
        else:
            run_console(example, name)


def runs():
    for path in [*ROOT.glob("README.md"), *sorted(ROOT.glob("docs/*.md"))]:
        markers = {example.marker for example in examples(path.read_text(encoding="utf-8"))}
        for marker in sorted(markers, key=str):
            marks = [getattr(pytest.mark, marker)] if marker else []
            yield pytest.param(path, marker, marks=marks, id=f"{path.stem}-{marker}" if marker else path.stem)


@pytest.mark.parametrize(("path", "marker"), list(runs()))
def test_page(path, marker, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run_page(path.read_text(encoding="utf-8"), str(path), marker)


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text(encoding="utf-8"))
    names = [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
    return {
        name + (f"-{names[:at].count(name)}" if name in names[:at] else "") for at, name in enumerate(names)
    }


def test_every_link_and_picture_leads_somewhere():
    broken = []
    for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), ROOT / "bench/README.md"]:
        for file, anchor in re.findall(
            r"\]\((?!https?:)([^)# ]*)#?([^) ]*)\)", page.read_text(encoding="utf-8")
        ):
            target = page.parent / file if file else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {file}#{anchor}")
    assert not broken


def test_the_package_docstring():
    result = doctest.testmod(nard, optionflags=LOOSELY)
    assert result.attempted and not result.failed


@pytest.mark.parametrize(
    "page",
    [
        "```python\nassert 1 == 2\n```\n",
        "```python\n>>> 1 + 1\n3\n```\n",
        "```console\n$ nard plays start 77\n```\n",
        "- item\n\n  ```console\n  $ nard plays start 65\n  24/12\n  ```\n",
    ],
)
def test_a_wrong_example_fails(page):
    with pytest.raises(AssertionError):
        run_page(page, "page")
