"""Lists the commands, flags and choices of the `cli` package in the folder given, for names.py."""

import argparse
import importlib
import sys

import nard

nard.__path__.insert(0, sys.argv[1])


def list_command(name: str, parser: argparse.ArgumentParser) -> None:
    positional, required = [], []
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for command, subparser in action.choices.items():
                list_command(f"{name} {command}", subparser)
            continue
        if not action.option_strings:
            many = "..." if action.nargs in ("*", "+") else ""
            positional.append(f"WORD{many}{'?' if action.nargs in ('?', '*') else ''}")
        elif action.required:
            required.append(action.option_strings[0])
        for flag in action.option_strings:
            print(f"{name} {flag}", "switch" if action.nargs == 0 else "value", sep="\t")
        for label in action.option_strings or [action.dest]:
            for choice in action.choices or ():
                print(f"{name} {label} {choice}")
    print(name, f"needs {sorted(required)}", *positional, sep="\t")


list_command("nard", importlib.import_module("nard.cli").build_parser())
