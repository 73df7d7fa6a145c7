"""Checks that the scripts suit the oldest Godot that the addon promises, which the tests do not run.

It also checks that the binding's modules import each other in no circle.
"""

import graphlib
import json
import re
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent.parent
NEWER_SYNTAX = r"Dictionary\[|\(\.\.\.\w|, \.\.\.\w|@abstract|@export_tool_button|@warning_ignore_start"


def apis():
    """Godot's own description of each release, oldest first, from a crate that the binding uses."""
    command = ["cargo", "metadata", "--format-version", "1", "--manifest-path", HERE / "Cargo.toml"]
    packages = json.loads(subprocess.check_output(command))["packages"]
    crate = next(Path(it["manifest_path"]).parent for it in packages if it["name"] == "gdextension-api")
    return {path.parent.name: path for path in sorted(crate.glob("src/*/extension_api.json"))}


class Release:
    def __init__(self, path):
        api = json.loads(path.read_text("utf-8"))
        self.classes = {it["name"]: it for it in api["classes"] + api["builtin_classes"]}
        self.classes[""] = {"methods": api["utility_functions"], "enums": api["global_enums"]}
        self.names = set(self.classes).union(*(self.own(name) for name in self.classes))
        methods = [method for it in self.classes.values() for method in it.get("methods", [])]
        self.with_results = {it["name"] for it in methods if "return_value" in it or "return_type" in it}

    def own(self, name):
        found = self.classes.get(name, {})
        kinds = ("methods", "properties", "signals", "constants", "members", "enums")
        members = [member for kind in kinds for member in found.get(kind, [])]
        values = [value for enum in found.get("enums", []) for value in enum["values"]]
        return {member["name"] for member in members + values}

    def members(self, name):
        return (
            self.own(name) | self.members(self.classes[name].get("inherits"))
            if name in self.classes
            else set()
        )


def too_new(source, ours, oldest, newest):
    """What a script uses that the oldest release lacks. `ours` are the addon's own names."""
    code = re.sub(r'"""(?s:.*?)"""|"(?:\\.|[^"\\])*"|#.*', "", source)
    yield from re.findall(NEWER_SYNTAX, code)
    yield from set(re.findall(r"\w+", code)) & (newest.names - oldest.names - ours)
    types = dict(re.findall(r"(\w+)(?:: | := )([A-Z]\w+)(?!\w|\.(?!new\())", code))
    for owner, member in set(re.findall(r"(\w+)\.(?=(\w+))", code)):
        kind = types.get(owner, owner)
        if member in newest.members(kind) - oldest.members(kind):
            yield f"{kind}.{member}"
    for method in (newest.with_results - oldest.with_results - ours) & oldest.names:
        if re.search(rf"(?:\b(?:if|and|or|not|return)|=) [\w.]*\b{method}\(", code):
            yield f"the result of {method}"


def check_scripts():
    promised = re.search(r'minimum = "(.*)"', (HERE / "addons/nard/nard.gdextension").read_text())[1]
    paths = apis()
    oldest, newest = Release(paths[promised]), Release(list(paths.values())[-1])
    scripts = {
        path: path.read_text("utf-8") for part in ("addons", "demo") for path in HERE.glob(f"{part}/**/*.gd")
    }
    manual = HERE.parent.parent / "docs/godot.md"
    scripts[manual] = "".join(re.findall(r"```gdscript\n(.*?)```", manual.read_text("utf-8"), re.DOTALL))
    rust = "".join(path.read_text("utf-8") for path in HERE.glob("src/*.rs"))
    ours = set(re.findall(r"fn (\w+)", rust) + re.findall(r"(\w+): .* = ", rust))
    ours |= set(
        re.findall(
            r"(?:func|var|const|signal|for|[(,]) ?(\w+)(?=:| :=| in\b|\(.*->|\n)", "".join(scripts.values())
        )
    )

    known = "var socket: WebSocketPeer\nsocket.heartbeat_interval = 1\nif file.store_string(text):"
    if len(set(too_new(known, ours, oldest, newest))) < 3:
        yield "the check no longer finds what it was made for"
    for path, source in scripts.items():
        for name in sorted(set(too_new(source, ours, oldest, newest))):
            yield f"{path}: Godot {promised} lacks {name}"


def check_modules():
    sources = {path.stem: re.sub(r"//.*", "", path.read_text("utf-8")) for path in HERE.glob("src/*.rs")}
    imports = {}
    for module, source in sources.items():
        paths = re.findall(r"crate::(\{[^;]*|\w+)", source)
        imports[module] = {
            name
            for path in paths
            for name in re.findall(r"\w+", re.sub(r"::(\{.*?\}|\w+)", "", path, flags=re.DOTALL))
        }
    try:
        graphlib.TopologicalSorter(imports).prepare()
    except graphlib.CycleError as error:
        yield "these modules import each other in a circle: " + " <- ".join(error.args[1])


if __name__ == "__main__":
    sys.exit("\n".join([*check_scripts(), *check_modules()]) or None)
