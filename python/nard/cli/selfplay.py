"""Write games of a bot against itself as training data.

The folder gets a manifest and a NumPy file for each shard of games; nard.rl.selfplay.load reads it.
A run that was stopped goes on from where it was when the same command is given again, and a larger
--games extends a run.

examples:
  nard selfplay data --games 10000 --level advanced --seed 1
  nard selfplay house --rules "long-nardy head=free" --level expert:house.net
"""

import argparse
import functools
from pathlib import Path
from typing import TYPE_CHECKING

import nard
from nard.analysis._words import counted

from .._native import _Reservation
from .._shards import add_ray_option, notices_to_stderr, run_shards
from .bots import BOT_HELP, progress_bar, read_bot
from .files import DRAFTS, write_file
from .text import printable

if TYPE_CHECKING:
    from ..rl._dataset import Plan


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="FOLDER", type=Path, help="where to write; it is made if need be")
    parser.add_argument("--rules", default="long-nardy", help="a preset and overrides (default: %(default)s)")
    parser.add_argument("--games", type=int, default=1000, help="how many games (default: %(default)s)")
    parser.add_argument("--level", default="advanced", help=f"{BOT_HELP} (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=0, help="decides every game (default: %(default)s)")
    add_ray_option(parser)


def run(args: argparse.Namespace) -> None:
    from ..rl._dataset import MANIFEST, Plan

    folder, bot = args.folder, read_bot(args.level, nard.Rules(args.rules))
    plan = Plan.checked(args.rules, args.games, bot, args.seed)
    folder.mkdir(parents=True, exist_ok=True)
    with _Reservation(folder / MANIFEST):
        listed = prepare(folder, plan)
        write_missing_shards(folder, plan, listed, bot, args.ray)
        # The manifest grows last, so that if an extension is stopped the folder still opens as it did.
        if listed < plan.games:
            write_file(folder / MANIFEST, plan.manifest())
    print(f"{counted(plan.games, 'game')} of {plan.rules} in {printable(folder)}")


def prepare(folder: Path, plan: "Plan") -> int:
    """Gives a new folder its manifest, or checks an old one's. Returns how many games it lists."""
    from ..rl._dataset import MANIFEST, Plan

    if (folder / MANIFEST).exists():
        stored = Plan.read(folder)
        check_same_run(folder, stored, plan)
    elif any(folder.glob("games-*.npz")):
        raise nard.Error(f"{folder} holds games without their {MANIFEST}: give a new folder")
    else:
        write_file(folder / MANIFEST, (stored := plan).manifest())
    # Remove any half-written shard that a killed run left.
    for draft in folder.glob(DRAFTS):
        draft.unlink(missing_ok=True)
    return stored.games


def check_same_run(folder: Path, stored: "Plan", plan: "Plan") -> None:
    if not stored.is_of_this_release:
        raise nard.Error(
            f"{folder} was written by nard {stored.release}, whose bots play other games. It still loads, "
            f"but nard {plan.release} cannot add to it: give a new folder"
        )
    ours, theirs = vars(plan), vars(stored) | {"games": max(stored.games, plan.games)}
    if differences := [name for name in ours if ours[name] != theirs[name]]:
        facts = ("another net" if name == "net" else f"{name} {theirs[name]}" for name in differences)
        raise nard.Error(f"{folder} holds another run, with {', '.join(facts)}: give a new folder")


def write_missing_shards(folder: Path, plan: "Plan", listed: int, bot: nard.Bot, ray: str | None) -> None:
    from ..rl._dataset import read_shard, shard_path

    def is_written(games: range) -> bool:
        if games.stop <= listed:
            return shard_path(folder, games).exists()
        # This shard is new, or was the short last one of a smaller run.
        try:
            return bool(read_shard(folder, plan, games))
        except nard.MalformedError:
            return False

    due = [games for games in plan.shards() if not is_written(games)]
    with notices_to_stderr(), progress_bar() as progress:
        bar = progress.add_task("", total=plan.games, completed=plan.games - sum(map(len, due)))
        for games, content in run_shards(functools.partial(plan.pack, bot), due, ray):
            write_file(shard_path(folder, games), content)
            progress.advance(bar, len(games))
