"""Fails unless the second listing keeps every name of the first.

A line holds a name, its type or value, and then its parameters, with tabs between.
An optional parameter ends with `?`.
"""

import sys
from pathlib import Path


def read(path: str) -> list[list[str]]:
    return [line.split("\t") for line in Path(path).read_text("utf-8").splitlines()]


def serves(new: list[str], old: list[str]) -> bool:
    """Whether `new` suits every use of `old`: parameters may become optional, and optional ones follow."""
    is_kept = len(new) >= len(old) and all(
        now in (was, f"{was}?") for now, was in zip(new, old, strict=False)
    )
    return is_kept and all(added.endswith("?") for added in new[len(old) :])


released, today = map(read, sys.argv[1:])
if not released:
    sys.exit("the release's listing is empty")
lost = [" ".join(old) for old in released if not any(new[0] == old[0] and serves(new, old) for new in today)]
if lost:
    sys.exit("\n  ".join(["These names of the release are gone or changed:", *lost]))
print(f"all {len(released)} names are kept")
