"""A document's text as the extractors read it: by sentence, by line and around a value."""

import re
from collections.abc import Iterator
from functools import cached_property

from pincite.text.spans import Span
from pincite_structurer.contracts.facts.model import Phrase
from pincite_structurer.document.clauses.outline import Role
from pincite_structurer.document.context import ReviewContext
from pincite_structurer.packs.patterns import Pattern

# Characters. A longer stretch with no full stop is a list, and is read in pieces this long.
_LONGEST_SENTENCE = 1500
_LABEL_REACH = 40  # characters from a label to its value, unless the caller says otherwise
_CHINESE = re.compile("[的方合同]")
_CHINESE_SPACE = re.compile(r"(?<=[^\x00-\x7f]) (?=[^\x00-\x7f])")
_PADDING = " \t\n_"


class Source:
    """Pack patterns are named without their "facts." prefix, and run on the folded text."""

    def __init__(self, context: ReviewContext) -> None:
        self._subject = context
        self.body = context.body
        self.outline = context.outline
        self.packs = context.packs
        self.values = context.values
        self.text = context.body.text
        self.folded = context.values.folded
        self.is_english = context.body.language == "en"

    @cached_property
    def has_chinese(self) -> bool:
        return self.body.language == "zh" or bool(_CHINESE.search(self.text))

    def pattern(self, name: str) -> Pattern:
        return self.packs.pattern(f"facts.{name}")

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

    def sentence_at(self, offset: int) -> Span:
        """The sentence around an offset, without its full stop."""
        whole = self._subject.sentences.around(offset, offset)
        start = offset - (offset - whole.start) % _LONGEST_SENTENCE
        return Span(start, min(whole.end, start + _LONGEST_SENTENCE))

    def sentences_with(self, name: str) -> Iterator[Span]:
        """Each sentence in which a pattern matches, once."""
        position = 0
        for match in self.find_all(name):
            if match.start() >= position:
                sentence = self.sentence_at(match.start())
                position = sentence.end
                yield sentence

    def line_at(self, offset: int) -> Span:
        """The line around an offset, or as much of a long one as a sentence may be."""
        earliest, latest = max(offset - _LONGEST_SENTENCE, 0), offset + _LONGEST_SENTENCE
        start = self.text.rfind("\n", earliest, offset) + 1 or earliest
        end = self.text.find("\n", offset, latest)
        return Span(start, min(latest, len(self.text)) if end < 0 else end)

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
        return self.outline.role_at(offset) in (Role.ANNEX, Role.CONTENTS)


def tidy(words: str) -> str:
    """One space between Latin words, and none between Chinese characters."""
    return _CHINESE_SPACE.sub("", " ".join(words.split()))
