"""Match files on disk."""

import os

from ._native import MAX_RECORD_BYTES, Record, Rules


def read_mat(
    path: str | os.PathLike[str], encoding: str | None = None, rules: Rules | str | None = None
) -> Record:
    """Reads a match file. A byte-order mark decides the encoding, then `encoding`, then UTF-8.

    `rules` are those of a file that does not name its game. Without them they are guessed.
    Faults in the games become `record.problems`; only what is no match file at all raises `nard.Error`.
    """
    with open(path, "rb") as file:
        # One byte more than the limit is enough to have the file refused.
        return Record.read(file.read(MAX_RECORD_BYTES + 1), encoding, rules)
