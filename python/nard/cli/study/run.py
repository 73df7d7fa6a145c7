"""One run of the command, from its files to its outputs."""

import argparse
from collections import defaultdict
from contextlib import closing
from pathlib import Path

import nard
from nard.analysis import Analysis, Collection, Mistake, Standing, _page, anki_deck
from nard.analysis._words import counted

from ..files import write_file
from ..text import printable
from .as_json import JsonReport
from .as_text import TextReport
from .cache import Cache
from .judging import Judge
from .sources import Sources, note


class Run:
    """Of each match it keeps only the totals, and what an output will need."""

    def __init__(self, args: argparse.Namespace) -> None:
        self.args, self.collection = args, Collection(same=args.same)
        self.sources = Sources(args, self.collection)
        self.report = JsonReport(args.level) if args.json else TextReport(args, len(self.sources.paths))
        self.articles: list[_page.Article] = []
        self.mistakes: defaultdict[tuple[str, str], list[Mistake]] = defaultdict(list)

    def run(self) -> int:
        args = self.args
        with closing(Cache(args.cache, args.level, not args.no_cache)) as cache:
            judge = Judge(args.level, args.threads, cache, len(self.sources.paths))
            for path, analysis in judge.analyses(self.sources.records()):
                self.add(path, analysis)
        if judge.remembered:
            note(f"judged {counted(judge.judged, 'match')}, and remembered {judge.remembered}")
        standings = [it for it in self.collection.standings if self.is_chosen(it.name)]
        self.report.close(standings, self.mistakes, self.sources.failures)
        if args.player and not standings and (names := {it.name for it in self.collection.standings}):
            raise nard.MalformedError(
                f"nobody is called {args.player}; the players are {', '.join(sorted(names))}"
            )
        if judge.judged + judge.remembered:
            self.write_outputs(standings)
        return self.sources.status

    def add(self, path: Path, analysis: Analysis) -> None:
        args = self.args
        self.collection.add(analysis)
        if args.html:
            self.articles.append(_page.article(analysis, printable(path.name)))
        mistakes = [it for it in Mistake.all_in(analysis, printable(path.name)) if self.is_wanted(it)]
        self.report.add(path, analysis, mistakes)
        for it in mistakes:
            kept = self.mistakes[self.collection.name_of(it.player), it.decision.situation.rules.preset]
            kept.append(it)
            if not (args.ids or args.anki):
                kept[:] = sorted(kept, key=lambda it: -it.decision.loss)[: args.worst]

    def is_chosen(self, name: str) -> bool:
        return not self.args.player or self.collection.name_of(name) == self.collection.name_of(
            self.args.player
        )

    def is_wanted(self, mistake: Mistake) -> bool:
        decision, kinds = mistake.decision, self.args.kind
        is_of_kind = not kinds or decision.kind in kinds or decision.position_kind in kinds
        return is_of_kind and decision.loss >= self.args.min_loss and self.is_chosen(mistake.player)

    def write_outputs(self, standings: list[Standing]) -> None:
        args = self.args
        if args.html:
            write_file(args.html, _page.page(self.articles, standings, args.level))
        worst_first = sorted(
            (it for kept in self.mistakes.values() for it in kept), key=lambda it: -it.decision.loss
        )
        identifiers = dict.fromkeys(it.decision.situation.identifier() for it in worst_first)
        if args.ids:
            write_file(args.ids, "".join(f"{identifier}\n" for identifier in identifiers))
        if args.anki:
            write_file(args.anki, anki_deck(worst_first))
        for path in filter(None, [args.ids, args.anki]):
            note(f"wrote {counted(len(identifiers), 'position')} to {path}")
