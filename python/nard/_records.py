"""Match files on disk."""

import os

from ._native import MAX_RECORD_BYTES, Record, Rules


def read_mat(
    path: str | os.PathLike[str],
    encoding: str | None = None,
    rules: Rules | str | None = None,
    money: bool = False,
) -> Record:
    """Reads a match file of any kind: `.mat`, `.txt`, `.xg`, `.xgp`, `.sgf` or a typed game.

    The other arguments are those of `Record.read`. Faults in the games become `record.problems`; only what is
    no match file, or is damaged, raises `nard.Error`.
    """
    with open(path, "rb") as file:
        # One byte more than the limit is enough to have the file refused.
        return Record.read(file.read(MAX_RECORD_BYTES + 1), encoding, rules, money)
