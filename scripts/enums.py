#!/usr/bin/env python3
"""Prints one binding's list of presets, reasons and the like. scripts/generate.sh puts each in its place.

It reads the Rust source, so it works while a binding does not compile. A test in ffi/src/names.rs holds the
result to the compiled enums.
"""

import argparse
import re
import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import tree_sitter_rust
from tree_sitter import Language, Node, Parser

ROOT = Path(__file__).resolve().parents[1]
NOTICE = "Made from the Rust enums by scripts/generate.sh: edit those, not this file."

# A new enum needs its name in one of these lists. A new value needs nothing.
# The values of the rules' options, which C++ leaves as C's constants.
OPTIONS = ["Opening", "DiceRule", "Scoring", "Head", "FirstTurn", "BlockRule"]
OPTIONS += ["Lead", "Closed", "BearOff", "Mother"]
# The core's enums, in the header's order.
FROM_CORE = ["Side", "Preset", "Contact", *OPTIONS, "Phase", "Ending", "Reason"]
# The enums whose codes libnard gives itself, each with the prefix of its constants and its summary.
FROM_FFI = {
    "ActionKind": ("NARD_ACTION_", "What an action does."),
    "EventKind": ("NARD_EVENT_", "What an event tells of."),
    "NoticeKind": ("NARD_NOTICE_", "What a client's notice tells of."),
    "Recipient": ("NARD_RECIPIENT_", "Who is to get a host's message."),
    "Level": ("NARD_LEVEL_", "How well a bot plays."),
}


class Value(NamedTuple):
    """One value, such as: HeadRule, NARD_REASON_HEAD_RULE, 67, head-rule."""

    member: str
    constant: str
    code: int
    text: str
    meaning: str


class Enum(NamedTuple):
    name: str
    summary: str
    values: list[Value]
    #: What a value is called in a sentence, for those of the core.
    noun: str = ""


def items_of(crate: str) -> Iterator[tuple[str, Node]]:
    parser = Parser(Language(tree_sitter_rust.language()))
    for path in sorted((ROOT / crate / "src").rglob("*.rs")):
        yield from documented(parser.parse(path.read_bytes()).root_node)


def text_of(node: Node | None) -> str:
    return node.text.decode().strip().strip('"') if node and node.text else ""


def documented(parent: Node) -> Iterator[tuple[str, Node]]:
    """Each child but for comments and attributes, with the first paragraph of its doc comment."""
    lines: list[str] = []
    for node in parent.named_children:
        if node.child_by_field_name("outer"):
            lines.append(text_of(node.child_by_field_name("doc")))
        elif not (node.is_extra or text_of(node).startswith(("#[", "["))):
            paragraph = "\n".join(lines).split("\n\n")[0].replace("\n", " ")
            # The other languages cannot follow rustdoc's links.
            yield re.sub(r"\[(`[^`]+`)\](\([^)]*\))?", r"\1", paragraph), node
            lines = []


def capitalised(text: str) -> str:
    return text[0].upper() + text[1:]


def read_named_enum(body: Node) -> Enum:
    """From the tokens in `named_enum! { Name as "noun" { Member = 1 "member", ... } }`."""
    (summary, name), (_, noun), (_, rows) = documented(body)
    tokens, values = [(comment, text_of(node)) for comment, node in documented(rows)], []
    for (meaning, member), (_, code), (_, text) in zip(tokens[::3], tokens[1::3], tokens[2::3], strict=True):
        constant = "NARD" + re.sub(r"(?=[A-Z])", "_", text_of(name) + member).upper()
        values.append(Value(member, constant, int(code), text, meaning))
    return Enum(text_of(name), summary, values, text_of(noun))


def read_ffi_enum(items: list[tuple[str, Node]], name: str, prefix: str, summary: str) -> Enum:
    values = []
    for comment, item in items:
        constant = text_of(item.child_by_field_name("name"))
        # The bindings have null in place of a _NONE.
        if constant.startswith(prefix) and (rest := constant.removeprefix(prefix)) != "NONE":
            member, text = rest.title().replace("_", ""), rest.lower().replace("_", "-")
            code = int(text_of(item.child_by_field_name("value")))
            values.append(Value(member, constant, code, text, capitalised(comment.split(": ", 1)[-1])))
    return Enum(name, summary, values)


def read_enums() -> list[Enum]:
    macros = (
        item for _, item in items_of("core") if text_of(item.child_by_field_name("macro")) == "named_enum"
    )
    core = {enum.name: enum for enum in (read_named_enum(macro.children[-1]) for macro in macros)}
    ffi = list(items_of("ffi"))
    from_ffi = [read_ffi_enum(ffi, name, *about) for name, about in FROM_FFI.items()]
    return [core[name] for name in FROM_CORE] + from_ffi


def rust(enums: list[Enum]) -> list[str]:
    lines = ["//! The codes of the core's enums, as literals for cbindgen.", "//!", f"//! {NOTICE}", ""]
    lines += ["/// In place of a side: nobody.", "pub const NARD_SIDE_NONE: i32 = -1;"]
    for enum in enums[: len(FROM_CORE)]:
        lines.append("")
        for value in enum.values:
            comment = f"{capitalised(enum.noun)}: {value.meaning}"
            lines += [f"/// {line}" for line in textwrap.wrap(comment, 106)]
            lines.append(f"pub const {value.constant}: i32 = {value.code};")
    return lines


def cpp(enums: list[Enum]) -> list[str]:
    lines = ["// The enums. nard.h describes each value, and later releases may add more.", f"// {NOTICE}"]
    lines += ["#ifndef NARD_CODES_HPP", "#define NARD_CODES_HPP", "", "#include <cstdint>", ""]
    lines += ['#include "../nard.h"', "", "namespace nard {", ""]
    for enum in enums:
        if enum.name in OPTIONS:
            continue
        lines += [f"/// {line}" for line in textwrap.wrap(enum.summary, 106)]
        lines.append(f"enum class {enum.name} : std::int32_t {{")
        lines += [f"    {value.member} = {value.constant}," for value in enum.values]
        lines += ["};", ""]
    return [*lines, "}  // namespace nard", "", "#endif"]


def csharp(enums: list[Enum]) -> list[str]:
    def summary(text: str) -> str:
        escaped = text.replace("&", "&amp;").replace("<", "&lt;")
        return "/// <summary>{}</summary>".format(re.sub(r"`([^`]+)`", r"<c>\1</c>", escaped))

    lines = ["// <auto-generated>", f"// {NOTICE}", "// </auto-generated>", "namespace Nard", "{"]
    for enum in enums:
        lines += [f"    {summary(enum.summary)}", f"    public enum {enum.name}", "    {"]
        for value in enum.values:
            lines += [f"        {summary(value.meaning)}", f"        {value.member} = {value.code},"]
        lines += ["    }", ""]
    return [*lines[:-1], "}"]


def python(enums: list[Enum]) -> list[str]:
    """The stubs as they are, with the members of each `Named` class written afresh."""
    stubs = (ROOT / "python/nard/_native.pyi").read_text("utf-8")
    for enum in enums:
        members = [f'    {value.text.upper().replace("-", "_")} = "{value.text}"\n' for value in enum.values]
        stubs = re.sub(
            rf'^(class {enum.name}\(Named\):\n)(    \w+ = ".*"\n)*',
            rf"\1{''.join(members)}",
            stubs,
            flags=re.M,
        )
    return stubs.splitlines()


def main() -> None:
    writers = {writer.__name__: writer for writer in (rust, cpp, csharp, python)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", choices=writers)
    print(*writers[parser.parse_args().language](read_enums()), sep="\n")


if __name__ == "__main__":
    main()
