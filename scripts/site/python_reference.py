"""Writes the Python reference with pdoc into the folder given, and fails on a name with no documentation."""

import enum
import re
import sys
import tempfile
import warnings
from collections.abc import Iterator
from pathlib import Path

import nard
import pdoc

MODULES = ["nard", "nard.analysis", "nard.server"]
MODULES += [f"nard.rl.{name}" for name in ("gymnasium", "pettingzoo", "selfplay")]


def lend_stubs(folder: Path) -> None:
    """Copies the compiled module's stubs to the modules that export its names, where pdoc looks for them."""
    stubs = Path(nard.__file__).with_name("_native.pyi").read_text("utf-8")
    stubs = stubs.replace("from ._", "from nard._").replace("__new__", "__init__")
    # pdoc shows no signature for an overload, and would give each enum the docstring of `Named`.
    stubs = stubs.replace("@overload\n    def ", "def _").replace("(Named)", "")
    # It would spell NumPy's aliases out, at great length.
    stubs = re.sub(r"from numpy.typing .*", "class ArrayLike: ...\nclass NDArray(list): ...", stubs)
    # pdoc runs the stubs, so an alias has to come after the classes that it names.
    alias = re.compile(r"(?m)^\w+: TypeAlias = .*")
    stubs = "\n".join(["from __future__ import annotations", alias.sub("", stubs), *alias.findall(stubs)])
    (folder / "nard").mkdir()
    for name in ("nard.pyi", "nard/rl.pyi"):
        (folder / name).write_text(stubs, "utf-8")
    sys.path.append(str(folder))


def undocumented(parent: pdoc.doc.Namespace) -> Iterator[str]:
    """A member may also be described in its class's docstring. An enum's members speak for themselves."""
    for member in parent.own_members:
        if member.name.startswith("_") or isinstance(parent.obj, enum.EnumMeta):
            continue
        if not member.docstring and f"`{member.name}`" not in parent.docstring:
            yield member.fullname
        if isinstance(member, pdoc.doc.Class):
            yield from undocumented(member)


with tempfile.TemporaryDirectory() as stub_folder:
    lend_stubs(Path(stub_folder))
    # These say that they are from `nard`, where pdoc would not find their source.
    for kind in (nard.Clock, nard.Message, nard.Notice, nard.TableResult, nard.Terms, nard.TurnClock):
        kind.__module__ = kind.__new__.__module__ = "nard._table"
    pdoc.render.configure(show_source=False)
    with warnings.catch_warnings(record=True) as caught:
        pdoc.pdoc(*MODULES, output_directory=Path(sys.argv[1]))
    faults = [str(warning.message) for warning in caught]
    for name in [*MODULES, "nard.rl"]:
        faults += [f"{it} has no documentation" for it in undocumented(pdoc.doc.Module.from_name(name))]
    sys.exit("\n".join(faults) or None)
