"""Write games of a bot against itself as training data.

The folder gets a manifest and a NumPy file for each shard of games; nard.rl.selfplay.load reads it.
A run that was stopped goes on from where it was when the same command is given again.

example:
  nard selfplay data --games 10000 --level advanced --seed 1
"""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

import nard

from .._native import _Reservation
from .._shards import add_ray_option, notices_to_stderr, run_shards
from .bots import progress_bar
from .files import DRAFTS, write_file
from .text import counted, printable

if TYPE_CHECKING:
    from ..rl._dataset import Plan


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="FOLDER", type=Path, help="where to write; it is made if need be")
    parser.add_argument("--rules", default="long-nardy", help="a preset and overrides (default: %(default)s)")
    parser.add_argument("--games", type=int, default=1000, help="how many games (default: %(default)s)")
    parser.add_argument("--level", default="advanced", help="the bot's level (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=0, help="decides every game (default: %(default)s)")
    add_ray_option(parser)


def run(args: argparse.Namespace) -> None:
    from ..rl._dataset import MANIFEST, Plan

    folder, plan = args.folder, Plan.checked(args.rules, args.games, args.level, args.seed)
    folder.mkdir(parents=True, exist_ok=True)
    with _Reservation(folder / MANIFEST):
        prepare(folder, plan)
        write_missing_shards(folder, plan, args.ray)
    print(f"{counted(plan.games, 'game')} of {plan.rules} in {printable(folder)}")


def prepare(folder: Path, plan: "Plan") -> None:
    """Gives a new folder its manifest, or checks that an old one holds this run."""
    from ..rl._dataset import MANIFEST, Plan

    if (folder / MANIFEST).exists():
        ours, theirs = vars(plan), vars(Plan.read(folder))
        if differences := [f"{name} {theirs[name]}" for name in ours if ours[name] != theirs[name]]:
            raise nard.Error(f"{folder} holds another run, with {', '.join(differences)}: give a new folder")
    elif any(folder.glob("games-*.npz")):
        raise nard.Error(f"{folder} holds games without their {MANIFEST}: give a new folder")
    else:
        write_file(folder / MANIFEST, plan.manifest())
    # Remove any half-written shard that a killed run left.
    for draft in folder.glob(DRAFTS):
        draft.unlink(missing_ok=True)


def write_missing_shards(folder: Path, plan: "Plan", ray: str | None) -> None:
    from ..rl._dataset import shard_path

    due = [games for games in plan.shards() if not shard_path(folder, games).exists()]
    with notices_to_stderr(), progress_bar() as progress:
        bar = progress.add_task("", total=plan.games, completed=plan.games - sum(map(len, due)))
        for games, content in run_shards(plan.pack, due, ray):
            write_file(shard_path(folder, games), content)
            progress.advance(bar, len(games))
