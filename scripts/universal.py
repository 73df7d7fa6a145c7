"""Puts a macOS library into a universal one, which keeps what it has for other processors.

python3 scripts/universal.py UNIVERSAL LIBRARY

It prints the processors that the result has. Away from a Mac, set LIPO to llvm-lipo.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

LIPO = os.environ.get("LIPO", "lipo")


def lipo(*arguments: str | Path) -> list[str]:
    return subprocess.run([LIPO, *arguments], check=True, stdout=subprocess.PIPE, text=True).stdout.split()


def add(universal: Path, library: Path) -> list[str]:
    added = lipo("-archs", library)
    kept = [cpu for cpu in lipo("-archs", universal) if cpu not in added] if universal.exists() else []
    with tempfile.TemporaryDirectory(dir=universal.parent) as name:
        folder = Path(name)
        for cpu in kept:
            lipo(universal, "-thin", cpu, "-output", folder / cpu)
        lipo("-create", library, *(folder / cpu for cpu in kept), "-output", folder / "whole")
        # An editor that has the old file loaded would crash if it were overwritten in place.
        (folder / "whole").replace(universal)
    return sorted(added + kept)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    if not shutil.which(LIPO):
        sys.exit(f"{LIPO} was not found: install Xcode's tools, or set LIPO to llvm-lipo")
    try:
        cpus = add(Path(sys.argv[1]), Path(sys.argv[2]))
    except subprocess.CalledProcessError:
        sys.exit(f"{LIPO} could not add {sys.argv[2]} to {sys.argv[1]}")
    if len(cpus) == 1:
        print(f"the macOS library has {cpus[0]} alone so far; a universal game needs both", file=sys.stderr)
    print(*cpus)
