"""Judging many matches on every core, with only a few in memory at a time."""

import os
import sys
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from pathlib import Path

from rich.console import Console
from rich.progress import Progress

import nard
from nard._native import _judge
from nard.analysis import Analysis
from nard.analysis._results import analysis_of, count_actions

from .cache import Cache
from .sources import note

# How many matches wait for each thread, so that one long match leaves no core idle.
BACKLOG = 4

Verdict = str | Future[str]


class Judge:
    def __init__(self, level: str, threads: int | None, cache: Cache, files: int) -> None:
        self.level, self.cache, self.threads = level, cache, threads or os.cpu_count() or 1
        self.cancel = nard.Cancel()
        self.bot, self.pool = nard.Bot(level, cancel=self.cancel), ThreadPoolExecutor(self.threads)
        self.bar = Progress(
            console=Console(stderr=True),
            transient=True,
            redirect_stdout=False,
            disable=not sys.stderr.isatty(),
        )
        self.task = self.bar.add_task("analysing", total=files)
        self.judged = self.remembered = 0

    def analyses(self, records: Iterable[tuple[Path, nard.Record]]) -> Iterator[tuple[Path, Analysis]]:
        """In the order of the records. Each game is a job, so that one match also uses every core."""
        waiting: deque[tuple[Path, nard.Record, list[tuple[bytes, Verdict]]]] = deque()
        try:
            for path, record in records:
                waiting.append((path, record, self.begin(path, record)))
                if len(waiting) > BACKLOG * self.threads:
                    yield self.finish(*waiting.popleft())
            while waiting:
                yield self.finish(*waiting.popleft())
        finally:
            self.cancel.cancel()
            self.pool.shutdown(cancel_futures=True)

    def begin(self, path: Path, record: nard.Record) -> list[tuple[bytes, Verdict]]:
        share = 1 / max(count_actions(record.games), 1)
        progress = None if self.bar.disable else partial(self.bar.advance, self.task, share)
        verdicts: list[tuple[bytes, Verdict]] = []
        for game in record.games:
            key = self.cache.key(game)
            if (known := self.cache.get(key)) and progress:
                self.bar.advance(self.task, share * count_actions([game]))
            verdicts.append((key, known or self.pool.submit(_judge, game, self.bot, progress)))
        if any(isinstance(verdict, Future) for _, verdict in verdicts):
            self.judged += 1
            if self.bar.disable:
                note(f"analysing {path}")
        else:
            self.remembered += 1
        return verdicts

    def finish(
        self, path: Path, record: nard.Record, verdicts: list[tuple[bytes, Verdict]]
    ) -> tuple[Path, Analysis]:
        stored = []
        for key, verdict in verdicts:
            stored.append(verdict if isinstance(verdict, str) else self.wait_for(verdict))
            if isinstance(verdict, Future):
                self.cache.put(key, stored[-1])
        return path, analysis_of(record, self.level, stored)

    def wait_for(self, job: Future[str]) -> str:
        """The bar is drawn only meanwhile, so that it never cuts through the report."""
        if self.bar.disable:
            return job.result()
        with self.bar:
            return job.result()
