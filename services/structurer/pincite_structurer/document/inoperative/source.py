"""The whole text of a document, as the finders of this package search it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from pincite.text.folding import fold
from pincite.text.sentences import SENTENCE_END
from pincite.text.spans import Span
from pincite_structurer.document.clauses import Outline
from pincite_structurer.document.inoperative.model import blanked
from pincite_structurer.packs import Packs

_LONGEST_LINE = 2000  # characters searched for a line's end, so that one long line stays linear


@dataclass(frozen=True)
class Source:
    """Names given to its methods are of the packs' patterns under `inoperative.`."""

    text: str
    folded: str
    outline: Outline
    packs: Packs
    has_chinese: bool

    def without(self, spans: Iterable[Span]) -> "Source":
        text = blanked(self.text, spans)
        return replace(self, text=text, folded=fold(text))

    def find_all(self, name: str) -> Iterator[re.Match[str]]:
        return self.packs.pattern(f"inoperative.{name}").finditer(self.folded)

    def search(self, name: str, start: int, end: int) -> re.Match[str] | None:
        return self.packs.pattern(f"inoperative.{name}").search(self.folded, max(start, 0), end)

    def match(self, name: str, start: int, end: int) -> re.Match[str] | None:
        return self.packs.pattern(f"inoperative.{name}").match(self.folded, start, end)

    def line_at(self, offset: int) -> Span:
        earliest = max(offset - _LONGEST_LINE, 0)
        latest = min(offset + _LONGEST_LINE, len(self.text))
        end = self.text.find("\n", offset, latest)
        start = self.text.rfind("\n", earliest, offset) + 1 or earliest
        return Span(start, latest if end < 0 else end)

    def lines(self, start: int, end: int) -> Iterator[Span]:
        """The lines of a stretch that have words, the first from `start`."""
        while start < end:
            stop = min(self.line_at(start).end, end)
            if self.text[start:stop].strip():
                yield Span(start, stop)
            start = stop + 1

    def sentence_ends(self, start: int, end: int) -> list[int]:
        return [mark.end() for mark in SENTENCE_END.finditer(self.text, start, end)]

    def sentence_at(self, span: Span) -> Span:
        line = self.line_at(span.start)
        before, after = (
            self.sentence_ends(*s) for s in ((line.start, span.start), (span.end, line.end))
        )
        return Span(before[-1] if before else line.start, after[0] if after else line.end)
