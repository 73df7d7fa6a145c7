"""List the presets and the options, or show every option of the rules given.

Rules are a preset, then any overrides:
  nard rules long-nardy first-turn=any
"""

import argparse

import nard


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("rules", metavar="RULES", nargs="*", help="a preset and overrides")


def run(args: argparse.Namespace) -> None:
    if args.rules:
        show(nard.Rules(" ".join(args.rules)))
    else:
        list_all()


def show(rules: nard.Rules) -> None:
    print(f"{rules}\n{rules.title}. {rules.summary}.\n")
    for name, value in rules.options.items():
        print(f"  {name}={value}")


def list_all() -> None:
    print("Presets")
    for preset in nard.MENU:
        print(f"  {preset:<17} {nard.Rules(preset).summary}")
    print("\nA match can play games in turn: tavli, or rules joined by +, as in: portes + fevga")
    print("\nOptions, written after the preset, as in: long-nardy first-turn=any")
    for option in nard.RULE_OPTIONS:
        values = option.values or ("MEN",)
        if len(values) > 6:
            values = (*values[:3], "...", values[-1])
        presets = [preset for preset in nard.MENU if option.applies_to(preset)]
        scope = "" if len(presets) == len(nard.MENU) else f"  (only {', '.join(presets)})"
        print(f"  {option.name}={'|'.join(values)}{scope}\n      {option.summary}")
