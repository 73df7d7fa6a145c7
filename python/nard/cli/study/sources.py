"""The matches that the command's files and folders hold, each once."""

import argparse
import os
import sys
from collections.abc import Iterator
from pathlib import Path

import nard
from nard.analysis import Collection
from nard.analysis._words import as_options

from ..records import MATCH_SUFFIXES, read_record
from ..text import describe, printable

# Much else in a folder has these, such as notes and settings.
GENERAL_SUFFIXES = (".txt", ".json")


def note(text: str) -> None:
    print(printable(text), file=sys.stderr, flush=True)


class Sources:
    def __init__(self, args: argparse.Namespace, collection: Collection) -> None:
        self.args, self.collection = args, collection
        self.failures: list[dict[str, str]] = []
        self.status = 0
        self.paths = [path for given in args.files for path in self.files_in(given)]

    def files_in(self, given: Path) -> list[Path]:
        if not given.is_dir():
            return [given]
        found = []
        for folder, inner, names in os.walk(given, onerror=lambda error: self.fail(given, error)):
            inner[:] = [name for name in inner if not name.startswith(".")]
            found += [Path(folder, name) for name in names if not name.startswith(".")]
        found = sorted(path for path in found if path.suffix.lower() in MATCH_SUFFIXES and path.is_file())
        if not found:
            self.fail(
                given, nard.MalformedError(f"{given} has no file ending in {', '.join(MATCH_SUFFIXES)}")
            )
        return found

    def fail(self, path: Path, error: Exception) -> None:
        print(f"nard: {describe(error)}", file=sys.stderr)
        self.failures.append({"file": str(path), "error": describe(error)})
        self.status = max(self.status, 2 if isinstance(error, nard.Error) else 1)

    def records(self) -> Iterator[tuple[Path, nard.Record]]:
        args, named = self.args, set(self.args.files)
        first_files: dict[bytes, Path] = {}
        for path in self.paths:
            try:
                record = read_record(path, args.encoding, args.rules, args.money)
            except (nard.Error, OSError) as error:
                is_no_match = "holds no games" in str(error) or "this is JSON" in str(error)
                if is_no_match and path not in named and path.suffix.lower() in GENERAL_SUFFIXES:
                    note(f"{path}: skipped, since it holds no match")
                else:
                    self.fail(path, error)
                continue
            if (fingerprint := self.collection.fingerprint(record)) in first_files:
                note(f"{path}: skipped, since it is the same match as {first_files[fingerprint]}")
                continue
            first_files[fingerprint] = path
            for problem in record.problems:
                note(f"{path}: {as_options(problem)}")
            yield path, record
