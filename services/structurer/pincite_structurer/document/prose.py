"""Sentences, and what they say. Patterns run only on sentences that a cheap search has found."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from pincite.text.spans import Span
from pincite.values import Date, DateRange, Money, Number, Period, Rate
from pincite_structurer.document.context import ReviewContext

# Characters on either side of a cue. It bounds the work on text that has no punctuation.
_SENTENCE_REACH = 600
_PARAGRAPH_REACH = 1500

_PHRASE_END = re.compile(r"[，。;\n]|,(?![0-9]{3})")


@dataclass(frozen=True, slots=True)
class Stretch(Span):
    """Part of the text. A name given to its methods is of a pack's pattern under `checks.`."""

    prose: "Prose"

    @property
    def text(self) -> str:
        """Folded: in lower case and half width."""
        return self.of(self.prose.text)

    def says(self, name: str) -> bool:
        return self.find(name) is not None

    def opens_with(self, name: str) -> bool:
        pattern = self.prose.packs.pattern(f"checks.{name}")
        return pattern.match(self.prose.text, self.start, self.end) is not None

    def find(self, name: str) -> "Stretch | None":
        pattern = self.prose.packs.pattern(f"checks.{name}")
        match = pattern.search(self.prose.text, self.start, self.end)
        return self.prose.stretch(*match.span()) if match else None

    def find_all(self, name: str) -> list["Stretch"]:
        pattern = self.prose.packs.pattern(f"checks.{name}")
        matches = pattern.finditer(self.prose.text, self.start, self.end)
        return [self.prose.stretch(*match.span()) for match in matches]

    def affirms(self, name: str) -> "Stretch | None":
        """The first match that no "not" or "unless" stands before in its phrase."""
        found = self.find_all(name)
        return next((f for f in found if not self.phrase_at(f).before(f).says("negation")), None)

    def before(self, span: Span) -> "Stretch":
        return self.prose.stretch(self.start, max(self.start, min(span.start, self.end)))

    def after(self, span: Span) -> "Stretch":
        return self.prose.stretch(min(self.end, max(span.end, self.start)), self.end)

    def phrases(self) -> Iterator["Stretch"]:
        """Its parts between commas."""
        start = self.start
        for comma in _PHRASE_END.finditer(self.prose.text, self.start, self.end):
            yield self.prose.stretch(start, comma.start())
            start = comma.end()
        if start < self.end:
            yield self.prose.stretch(start, self.end)

    def phrase_at(self, span: Span) -> "Stretch":
        return self.prose.stretch(*_phrase_bounds(self.prose.text, span, self))

    @property
    def numbers(self) -> list[Number]:
        return self.prose.values.numbers.within(self.start, self.end)

    @property
    def money(self) -> list[Money]:
        return self.prose.values.money.within(self.start, self.end)

    @property
    def rates(self) -> list[Rate]:
        return self.prose.values.rates.within(self.start, self.end)

    @property
    def periods(self) -> list[Period]:
        return self.prose.values.periods.within(self.start, self.end)

    @property
    def dates(self) -> list[Date]:
        return self.prose.values.dates.within(self.start, self.end)

    @property
    def date_ranges(self) -> list[DateRange]:
        return self.prose.values.date_ranges.within(self.start, self.end)


class Prose:
    """A document's folded text, to search by the packs' words."""

    def __init__(self, context: ReviewContext) -> None:
        self.values = context.values
        self.packs = context.packs
        self.text = context.values.folded
        self._subject = context
        self._sentences: dict[str, list[Stretch]] = {}

    def stretch(self, start: int, end: int) -> Stretch:
        return Stretch(max(start, 0), min(end, len(self.text)), self)

    def around(self, span: Span, before: int = 0, after: int = 0) -> Stretch:
        return self.stretch(span.start - before, span.end + after)

    def mentions(self, cues: str) -> bool:
        """Whether the text has any word of a list, even inside a longer word."""
        return any(cue in self.text for cue in self._cues(cues))

    def occurrences(self, words: Iterable[str]) -> list[Stretch]:
        """Every place of some folded words, in order."""
        # On long English text, one str.find a word is many times faster than one pattern for all.
        found = []
        for word in words:
            position = self.text.find(word)
            while position >= 0:
                found.append(Stretch(position, position + len(word), self))
                position = self.text.find(word, position + len(word))
        return sorted(found, key=lambda place: place.start)

    def sentences(self, cues: str) -> list[Stretch]:
        """Each sentence that has a word of a list, once, in order."""
        if cues not in self._sentences:
            found: list[Stretch] = []
            for hit in self.occurrences(self._cues(cues)):
                if not found or hit.start >= found[-1].end:
                    found.append(self.sentence_at(Span(hit.start, hit.start + 1)))
            self._sentences[cues] = found
        return self._sentences[cues]

    def sentence_at(self, span: Span) -> Stretch:
        reach = self.around(span, _SENTENCE_REACH, _SENTENCE_REACH)
        last = max(span.start, span.end - 1)  # it may end in its own full stop
        whole = self._subject.sentences.around(span.start, last)
        return self._trimmed(max(whole.start, reach.start), min(whole.end, reach.end))

    def sentence_after(self, span: Span) -> Stretch:
        start = min(span.end + 2, len(self.text))
        return self.sentence_at(Span(start, start))

    def paragraph_at(self, span: Span) -> Stretch:
        reach = self.around(span, _PARAGRAPH_REACH, _PARAGRAPH_REACH)
        start = self.text.rfind("\n", reach.start, span.start) + 1
        end = self.text.find("\n", span.end, reach.end)
        return self._trimmed(max(start, reach.start), reach.end if end < 0 else end)

    def _trimmed(self, start: int, end: int) -> Stretch:
        text = self.text[start:end]
        start += len(text) - len(text.lstrip())
        return self.stretch(start, start + len(text.strip()))

    def _cues(self, name: str) -> list[str]:
        return [word.lower() for word in self._subject.possible(self.packs.words(f"checks.{name}"))]


def _phrase_bounds(text: str, span: Span, limits: Span) -> tuple[int, int]:
    """From the last comma or stop before a span to the first after it."""
    start = limits.start
    line = text.rfind("\n", limits.start, span.start)
    for match in _PHRASE_END.finditer(text, max(line, start), span.start + 1):
        start = match.end() if match.end() <= span.start else start
    following = _PHRASE_END.search(text, span.end, limits.end)
    return start, following.start() if following else max(limits.end, start)
