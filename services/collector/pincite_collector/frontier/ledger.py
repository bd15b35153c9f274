"""A crawl's state, as a journal of steps that only grows. Reading it again resumes the crawl."""

import asyncio
import json
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import fields

from pincite.analysis.crawls import GATES, Outcome
from pincite.v1.collector_pb2 import CrawlStep
from pincite.v1.crawls_pb2 import CrawlSummary
from pincite_collector.budgets import Spent
from pincite_collector.frontier.entries import CrawlEntry
from pincite_collector.frontier.targets import Target
from pincite_collector.sink import CrawlSink

ENTRIES_A_STEP = 100
"""So that a step of the longest URLs still fits in a gRPC message."""
_DEFAULTS = {field.name: field.default for field in fields(CrawlEntry)}


class Ledger:
    def __init__(self, steps: Iterable[str] = ()) -> None:
        self.entries: dict[str, CrawlEntry] = {}
        self.spent = Spent()
        self.cookies: dict[str, str] = {}
        self.holds: dict[str, float] = {}
        self._written: dict[str, Mapping[str, object]] = {"cookies": {}, "holds": {}}
        for step in map(json.loads, steps):
            for values in step["entries"]:
                entry = self.entries[values["key"]] = CrawlEntry(**values)
                entry.spellings = tuple(entry.spellings)
            self.spent.bytes, self.spent.seconds = step["bytes"], step["seconds"]
            self.cookies |= step.get("cookies", {})
            self.holds |= step.get("holds", {})
        self.spent.pages = sum(entry.counted for entry in self.entries.values())
        self.spent.news_pages = sum(e.counted and e.is_capped_news for e in self.entries.values())
        self._tally = Counter(map(_class_of, self.entries.values()))
        self._changed: dict[CrawlEntry, None] = {}
        self._writing = asyncio.Lock()

    def add(self, entry: CrawlEntry) -> None:
        self.entries[entry.key] = entry
        self._tally[_class_of(entry)] += 1
        self._changed[entry] = None

    def update(self, entry: CrawlEntry, **values: object) -> None:
        self._tally[_class_of(entry)] -= 1
        for name, value in values.items():
            setattr(entry, name, value)
        # To the end of the line: a page must not be written as read before its links are written.
        self._changed.pop(entry, None)
        self.add(entry)

    def summary(self) -> CrawlSummary:
        documents, unread, gates = Counter[str](), Counter[str](), 0
        for (is_document, outcome, reason), count in self._tally.items():
            gates += count * (reason in GATES)
            if is_document:
                documents[outcome] += count
            elif outcome != Outcome.SAVED:
                unread[reason or outcome] += count
        return CrawlSummary(
            pages=self.spent.pages,
            news_pages=self.spent.news_pages,
            bytes=self.spent.bytes,
            seconds=self.spent.seconds,
            documents_waiting=documents[Outcome.WAITING],
            documents_saved=documents[Outcome.SAVED],
            documents_skipped=documents[Outcome.SKIPPED],
            documents_failed=documents[Outcome.FAILED],
            gates=gates,
            pages_unread=+unread,
        )

    async def write(self, sink: CrawlSink, ending: CrawlSummary | None = None) -> CrawlSummary:
        """Records what has changed. `ending` goes into the summary of the last step."""
        async with self._writing:
            changed, self._changed = list(self._changed), {}
            steps = [
                self._step(changed[start : start + ENTRIES_A_STEP])
                for start in range(0, len(changed) or 1, ENTRIES_A_STEP)
            ]
            steps[-1].summary.MergeFrom(ending or CrawlSummary())
            for step in steps:
                await sink.record(step)
        return steps[-1].summary

    def _step(self, entries: list[CrawlEntry]) -> CrawlStep:
        step: dict[str, object] = {"entries": [_values(entry) for entry in entries]}
        step |= {"bytes": self.spent.bytes, "seconds": self.spent.seconds}
        for name, now in (("cookies", self.cookies), ("holds", self.holds)):
            if news := dict(now.items() - self._written[name].items()):
                step[name], self._written[name] = news, now.copy()
        documents = [entry.as_document() for entry in entries if entry.is_listed]
        return CrawlStep(journal=json.dumps(step), documents=documents, summary=self.summary())


def _values(entry: CrawlEntry) -> dict[str, object]:
    values = ((name, getattr(entry, name), default) for name, default in _DEFAULTS.items())
    return {name: value for name, value, default in values if value != default}


def _class_of(entry: CrawlEntry) -> tuple[bool, str, str]:
    return entry.target == Target.DOCUMENT, entry.outcome, entry.reason
