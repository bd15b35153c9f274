"""Searches a document's text by the packs' patterns: by sentence, by line and around a value."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from pincite.text.folding import fold
from pincite.text.sentences import trimmed
from pincite.text.spans import Span
from pincite.values import Date, DateRange, Money, Number, Period, Rate
from pincite_structurer.document.clauses.outline import ClauseRole
from pincite_structurer.document.context import ReviewContext
from pincite_structurer.packs.patterns import Pattern

# Characters. A longer stretch with no full stop is a list, and is read in pieces this long.
_LONGEST_SENTENCE = 1500
_LABEL_REACH = 40  # characters from a label to its value, unless the caller says otherwise
_CHINESE = re.compile("[的方合同]")
_CHINESE_SPACE = re.compile(r"(?<=[^\x00-\x7f]) (?=[^\x00-\x7f])")
_PADDING = " \t\n_"
_PHRASE_END = re.compile(r"[，。;\n]|,(?![0-9]{3})")


@dataclass(frozen=True, slots=True)
class Phrase(Span):
    """Words of the document and their normal form."""

    value: str
    confidence: float = 0.9
    # Set where the words are in a header or footer: the span is then of that item's text.
    noise_index: int | None = None


@dataclass(frozen=True, slots=True)
class Stretch(Span):
    """Part of the text. A name given to its methods is of a pack's pattern, as `Prose` takes it."""

    prose: "Prose"

    @property
    def text(self) -> str:
        """Folded: in lower case and half width."""
        return self.of(self.prose.folded)

    def says(self, name: str) -> bool:
        return self.find(name) is not None

    def opens_with(self, name: str) -> bool:
        pattern = self.prose.pattern(name)
        return pattern.match(self.prose.folded, self.start, self.end) is not None

    def find(self, name: str) -> "Stretch | None":
        pattern = self.prose.pattern(name)
        match = pattern.search(self.prose.folded, self.start, self.end)
        return self.prose.stretch(*match.span()) if match else None

    def find_all(self, name: str) -> list["Stretch"]:
        pattern = self.prose.pattern(name)
        matches = pattern.finditer(self.prose.folded, self.start, self.end)
        return [self.prose.stretch(*match.span()) for match in matches]

    def before(self, span: Span) -> "Stretch":
        return self.prose.stretch(self.start, max(self.start, min(span.start, self.end)))

    def after(self, span: Span) -> "Stretch":
        return self.prose.stretch(min(self.end, max(span.end, self.start)), self.end)

    def phrases(self) -> Iterator["Stretch"]:
        """Its parts between commas."""
        start = self.start
        for comma in _PHRASE_END.finditer(self.prose.folded, self.start, self.end):
            yield self.prose.stretch(start, comma.start())
            start = comma.end()
        if start < self.end:
            yield self.prose.stretch(start, self.end)

    def phrase_at(self, span: Span) -> "Stretch":
        return self.prose.stretch(*_phrase_bounds(self.prose.folded, span, self))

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
    """Searches a document's folded text by the packs' patterns, named without their prefix."""

    def __init__(self, context: ReviewContext, prefix: str) -> None:
        self._context = context
        self._prefix = prefix
        self._sentences: dict[str, list[Stretch]] = {}
        self.body = context.body
        self.outline = context.outline
        self.packs = context.packs
        self.inoperative = context.inoperative
        self.values = context.values
        self.corrected_cells = context.corrected_cells
        self.text = context.text
        self.folded = context.values.folded
        self.is_english = context.body.language == "en"

    @cached_property
    def has_chinese(self) -> bool:
        return self.body.language == "zh" or bool(_CHINESE.search(self.folded))

    def pattern(self, name: str) -> Pattern:
        return self.packs.pattern(f"{self._prefix}.{name}")

    def search(self, name: str, start: int, end: int) -> re.Match[str] | None:
        return self.pattern(name).search(self.folded, max(start, 0), end)

    def match(self, name: str, start: int, end: int | None = None) -> re.Match[str] | None:
        end = len(self.folded) if end is None else end
        return self.pattern(name).match(self.folded, start, end)

    def find_all(
        self, name: str, start: int = 0, end: int | None = None
    ) -> Iterator[re.Match[str]]:
        end = len(self.folded) if end is None else end
        return self.pattern(name).finditer(self.folded, max(start, 0), end)

    def last(self, name: str, start: int, end: int) -> re.Match[str] | None:
        return next(reversed(list(self.find_all(name, start, end))), None)

    def has(self, name: str, span: Span) -> bool:
        return bool(self.search(name, span.start, span.end))

    def before(self, name: str, span: Span, reach: int = _LABEL_REACH) -> re.Match[str] | None:
        """Search the characters before a span. A pattern that ends in \\Z must touch it."""
        return self.search(name, span.start - reach, span.start)

    def after(self, name: str, span: Span) -> re.Match[str] | None:
        return self.match(name, span.end)

    def stretch(self, start: int, end: int) -> Stretch:
        return Stretch(max(start, 0), min(end, len(self.text)), self)

    def around(self, span: Span, before: int = 0, after: int = 0) -> Stretch:
        return self.stretch(span.start - before, span.end + after)

    def mentions(self, cues: str) -> bool:
        """Whether the text has any word of a list, even inside a longer word."""
        return any(cue in self.folded for cue in self._cues(cues))

    def occurrences(self, words: Iterable[str]) -> list[Stretch]:
        """Every place of some folded words, in order."""
        # On long English text, one str.find a word is many times faster than one pattern for all.
        found = []
        for word in words:
            position = self.folded.find(word)
            while position >= 0:
                found.append(Stretch(position, position + len(word), self))
                position = self.folded.find(word, position + len(word))
        return sorted(found, key=lambda place: place.start)

    def sentences(self, cues: str) -> list[Stretch]:
        """Each sentence that has a word of a list, once, in order."""
        if cues not in self._sentences:
            found: list[Stretch] = []
            for hit in self.occurrences(self._cues(cues)):
                if not found or hit.start >= found[-1].end:
                    found.append(self.sentence_at(hit.start))
            self._sentences[cues] = found
        return self._sentences[cues]

    def sentences_with(self, name: str) -> Iterator[Stretch]:
        """Each sentence in which a pattern matches, once."""
        position = 0
        for match in self.find_all(name):
            if match.start() >= position:
                sentence = self.sentence_at(match.start())
                position = sentence.end
                yield sentence

    def sentence_at(self, offset: int) -> Stretch:
        """The sentence around an offset, without its full stop."""
        whole = self._context.sentences.around(offset, offset)
        start = offset - (offset - whole.start) % _LONGEST_SENTENCE
        return self._stripped(start, min(whole.end, start + _LONGEST_SENTENCE))

    def sentence_of(self, span: Span) -> Stretch:
        """The sentences that a span lies in. It may end in its own full stop."""
        first, last = self.sentence_at(span.start), self.sentence_at(max(span.start, span.end - 1))
        return self.stretch(first.start, max(first.end, last.end))

    def sentence_after(self, span: Span) -> Stretch:
        return self.sentence_at(min(span.end + 2, len(self.text)))

    def line_at(self, offset: int) -> Span:
        """The line around an offset, or as much of a long one as a sentence may be."""
        earliest, latest = max(offset - _LONGEST_SENTENCE, 0), offset + _LONGEST_SENTENCE
        start = self.text.rfind("\n", earliest, offset) + 1 or earliest
        end = self.text.find("\n", offset, latest)
        return Span(start, min(latest, len(self.text)) if end < 0 else end)

    def paragraph_at(self, span: Span) -> Stretch:
        return self._stripped(self.line_at(span.start).start, self.line_at(span.end).end)

    def cell_below(self, offset: int) -> Span | None:
        """The cell under the one around an offset, where both rows have as many cells."""
        line = self.line_at(offset)
        if line.end + 1 >= len(self.text):
            return None
        below = self.line_at(line.end + 1)
        cells = below.of(self.text).split("\t")
        if len(cells) == 1 or len(cells) != line.of(self.text).count("\t") + 1:
            return None
        column = self.text.count("\t", line.start, offset)
        start = below.start + sum(len(cell) + 1 for cell in cells[:column])
        return Span(start, start + len(cells[column]))

    def trimmed(self, start: int, end: int) -> Span:
        """A stretch less the spaces and underscores of a filled-in blank."""
        words = self.folded[start:end]
        start += len(words) - len(words.lstrip(_PADDING))
        return Span(start, start + len(words.strip(_PADDING)))

    def phrase(self, start: int, end: int, confidence: float = 0.9) -> Phrase:
        span = self.trimmed(start, end)
        return Phrase(span.start, span.end, tidy(span.of(self.text)), confidence)

    def top_clause_at(self, offset: int) -> Span:
        """The outermost clause around an offset or, where there is none, the whole text."""
        path = self.outline.path_at(offset)
        return Span(path[0].start, path[0].end) if path else Span(0, len(self.text))

    def is_aside(self, offset: int) -> bool:
        """Whether an offset is in an annex or a table of contents."""
        return self.outline.role_at(offset) in (ClauseRole.ANNEX, ClauseRole.CONTENTS)

    def _stripped(self, start: int, end: int) -> Stretch:
        span = trimmed(self.text, start, end)
        return Stretch(span.start, span.end, self)

    def _cues(self, name: str) -> list[str]:
        words = self.packs.words(f"{self._prefix}.{name}")
        return [fold(word) for word in self._context.possible(words)]


def tidy(words: str) -> str:
    """One space between Latin words, and none between Chinese characters."""
    return _CHINESE_SPACE.sub("", " ".join(words.split()))


def _phrase_bounds(text: str, span: Span, limits: Span) -> tuple[int, int]:
    """From the last comma or stop before a span to the first after it."""
    start = limits.start
    line = text.rfind("\n", limits.start, span.start)
    for match in _PHRASE_END.finditer(text, max(line, start), span.start + 1):
        start = match.end() if match.end() <= span.start else start
    following = _PHRASE_END.search(text, span.end, limits.end)
    return start, following.start() if following else max(limits.end, start)
