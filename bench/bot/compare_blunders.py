"""Counts how many of the blunders that GNU Backgammon finds at 2-ply `nard analyse` flags too.

GNU Backgammon takes minutes, so what it says of each file is kept in the cache folder.
"""

import argparse
import hashlib
import re
import subprocess
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import nard

GNUBG = "/usr/games/gnubg"
SETTINGS = """
set analysis luck off
set analysis chequerplay evaluation plies 2
set analysis cubedecision evaluation plies 2
set analysis movefilter 2 0 0 8 0.16
"""
# What GNU Backgammon calls "very bad", and we a blunder.
BLUNDER = 0.12
ALERT = re.compile(r"Alert: [a-z ]*(move|double|take|pass)[^(\n]*\( *-([\d.]+)\)")
KINDS = {"move": "play", "double": "double", "take": "take", "pass": "take"}

# The number of the game, the Position ID, and the kind of decision.
Key = tuple[int, str, str]


def gnubg_report(path: Path, cache: Path) -> str:
    """The text of every game's analysis, with a form feed between games."""
    kept = cache / f"{hashlib.sha256(SETTINGS.encode() + path.read_bytes()).hexdigest()[:16]}.txt"
    if not kept.exists():
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "match.mat").write_bytes(path.read_bytes())
            commands = f"{SETTINGS}import mat match.mat\nanalyse match\nexport match text game.txt\n"
            subprocess.run(
                [GNUBG, "-t", "-q", "-r"],
                input=commands.encode(),
                cwd=folder,
                check=True,
                capture_output=True,
            )
            games = sorted(Path(folder).glob("game*.txt"))
            kept.write_text("\f".join(game.read_text(errors="replace") for game in games))
    return kept.read_text()


def gnubg_losses(report: str) -> dict[Key, float]:
    losses = {}
    for number, game in enumerate(report.split("\f"), 1):
        for turn in game.split("Position ID: ")[1:]:
            for kind, loss in ALERT.findall(turn):
                losses[number, turn[:14], KINDS[kind]] = float(loss)
    return losses


def our_decisions(path: Path, level: str) -> dict[Key, str | None]:
    report = nard.analyse(nard.read_mat(path), level)
    return {
        (number, decision.situation.position.gnubg_id(), decision.kind): decision.grade
        for number, analysis in enumerate(report.games, 1)
        for decision in analysis.decisions
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds backgammon matches as .mat and .txt files")
    parser.add_argument("cache", type=Path, help="a folder for GNU Backgammon's analyses")
    parser.add_argument("--level", default="master", help="our judge (default: %(default)s)")
    args = parser.parse_args()
    args.cache.mkdir(parents=True, exist_ok=True)
    paths = sorted(path for path in args.folder.iterdir() if path.suffix in (".mat", ".txt"))
    with ThreadPoolExecutor() as pool:
        reports = list(pool.map(lambda path: gnubg_report(path, args.cache), paths))
        verdicts = list(pool.map(lambda path: our_decisions(path, args.level), paths))

    found: Counter[str | None] = Counter()
    ours_confirmed: Counter[bool] = Counter()
    for theirs, ours in zip(map(gnubg_losses, reports), verdicts, strict=True):
        found.update(ours.get(key, "unread") for key, loss in theirs.items() if loss >= BLUNDER)
        ours_confirmed.update(key in theirs for key, grade in ours.items() if grade == "blunder")
    total = found.total()
    print(f"GNU Backgammon 2-ply finds {total} blunders in {len(paths)} files.")
    for label, count in [
        ("we call a blunder", found["blunder"]),
        ("we call a mistake or worse", found["blunder"] + found["mistake"]),
        ("we flag at all", found["blunder"] + found["mistake"] + found["doubtful"]),
        ("we do not judge, as after an illegal play", found["unread"]),
    ]:
        print(f"  {count:4} ({count / max(total, 1):4.0%}) {label}")
    print(f"It flags {ours_confirmed[True]} of our {ours_confirmed.total()} blunders.")


if __name__ == "__main__":
    main()
