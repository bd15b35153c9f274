"""A text as sentences, each parsed once and only when it is first asked for."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from pincite.statements.chinese import parse_chinese
from pincite.statements.english import parse_english
from pincite.statements.fragments import Fragment, TaggedText
from pincite.statements.model import Part, Statement
from pincite.text.lexicon import Lexicon
from pincite.text.sentences import fitting_pieces, sentences
from pincite.text.spans import Found, Span
from pincite.values import Values

LONGEST_SENTENCE = 1500
"""Characters. A longer stretch with no full stop is a list, and is read in pieces."""
_MOST_ITEMS = 30  # sentences searched back for the lead-in of a list
_ITEM = re.compile(r"\(?(?:[0-9]{1,2}|[a-z]|[ivx]{1,4}|[一二三四五六七八九十]{1,2})[).、]|[①-⑳•·-]")


@dataclass(frozen=True, slots=True)
class Sentence(Fragment):
    """A sentence with its closing mark."""

    source: "StatementReader"
    index: int

    @property
    def statements(self) -> tuple[Statement, ...]:
        return self.source.parsed(self)

    def main(self, *actions: str) -> list[Statement]:
        """Its statements of these actions, outside conditions and exceptions."""
        return [s for s in self.statements if s.part is Part.MAIN and s.action.concept in actions]

    @property
    def previous(self) -> "Sentence | None":
        return self.source.sentences[self.index - 1] if self.index else None

    @property
    def next(self) -> "Sentence | None":
        return next(iter(self.source.sentences[self.index + 1 : self.index + 2]), None)

    @property
    def lead_in(self) -> Fragment | None:
        """The words before a colon that this list item completes."""
        return self.source.lead_in(self)


class StatementReader(TaggedText):
    def __init__(self, values: Values, lexicon: Lexicon, sides: Mapping[str, str]) -> None:
        super().__init__(values, lexicon, sides)
        self._parsed: dict[int, tuple[Statement, ...]] = {}

    @cached_property
    def sentences(self) -> Found[Sentence]:
        text = self.values.text
        spans = (
            piece
            for span in sentences(text, Span(0, len(text)))
            for piece in fitting_pieces(text, span, lambda s: s.end - s.start <= LONGEST_SENTENCE)
        )
        return Found(Sentence(s.start, s.end, self, index) for index, s in enumerate(spans))

    def sentences_with(self, *concepts: str) -> list[Sentence]:
        """Each sentence that has a word of any of the concepts, once, in order."""
        found = (self.sentences.at(w.start) for name in concepts for w in self.tags.of(name))
        return sorted(set(filter(None, found)), key=lambda sentence: sentence.index)

    def statements(self, *actions: str) -> Iterator[tuple[Sentence, Statement]]:
        """The main statements of these actions, each with its sentence."""
        for sentence in self.sentences_with(*actions):
            yield from ((sentence, statement) for statement in sentence.main(*actions))

    def parsed(self, sentence: Sentence) -> tuple[Statement, ...]:
        if sentence.index not in self._parsed:
            parse = parse_chinese if sentence.is_chinese else parse_english
            self._parsed[sentence.index] = tuple(parse(sentence, sentence.lead_in))
        return self._parsed[sentence.index]

    def lead_in(self, sentence: Sentence) -> Fragment | None:
        """Walks back over a list's items to the sentence with a colon that opens it."""
        item = sentence
        for _ in range(_MOST_ITEMS):
            before = item.previous
            if before is None or not (_ITEM.match(item.text) or before.text.endswith((";", ":"))):
                return None
            colon = before.text.rfind(":")
            tail = before.text[colon + 1 :].lstrip()
            if colon >= 0 and (not tail or _ITEM.match(tail)):
                return self.fragment(before.start, before.start + colon)
            item = before
        return None
