"""A text with its concepts, parties and values located, and the parts of it that can be asked."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from pincite.text.lexicon import Lexicon, Tags, Word
from pincite.text.scripts import HAN_CHARACTER
from pincite.text.spans import Found, Span
from pincite.values import Date, Money, Period, Rate, Values

_PHRASE_END = re.compile(r"[，。;:\n\t]|,(?![0-9]{3})")
_INITIALS = 3  # letters at most
_PLAIN_LABELS = ("甲方", "乙方", "party a", "party b")
_SIDES = {"party.role": "", "party.noun": "", "party.neither": "both"}


@dataclass(frozen=True, slots=True)
class PartyWord(Word):
    """A word that stands for a party."""

    side: str
    """"a", "b", "both", "other" for whoever does not act, "third", or "" if it has no side."""


class TaggedText:
    def __init__(
        self, values: Values, lexicon: Lexicon, sides: Mapping[str, str], tags: Tags | None = None
    ) -> None:
        """`sides` has the document's own labels for its parties, folded, with the side of each.

        `tags` saves tagging a text again that is read with other labels.
        """
        self.values = values
        self.folded = values.folded
        self.tags = tags or lexicon.tag(self.folded)
        self.phrasings: dict[tuple[int, int], Any] = {}
        """A parser's analysis of each sentence, by its place, for all its verbs and list items."""
        self._lexicon = lexicon
        self._sides = sides

    def fragment(self, start: int, end: int) -> "Fragment":
        """A part of the text, less the white space at its ends."""
        words = self.folded[start:end].lstrip()
        start = max(start, end) - len(words)
        return Fragment(start, start + len(words.rstrip()), self)

    @cached_property
    def grammar(self) -> Found[Word]:
        """Parties, modals and marks. The document's own labels outrank the lexicon's words."""
        labels = Lexicon({"party.own": self._sides}).tag(self.folded).grammar
        text = self.values.text
        # Initials may spell a word, as BE and ITS do.
        labels = Found(w for w in labels if w.end - w.start > _INITIALS or not w.of(text).islower())
        words: list[Word] = []
        for word in sorted([*labels, *self.tags.grammar], key=lambda w: (w.start, -w.end)):
            if not words or word.start >= words[-1].end:
                words.append(self._with_side(word) if word.concept.startswith("party.") else word)
        return Found(words)

    @cached_property
    def actions(self) -> Found[Word]:
        concepts = (name for name in self.tags.concepts if name.startswith("action."))
        found = (word for concept in concepts for word in self.tags.of(concept))
        words: list[Word] = []
        for word in sorted(found, key=lambda word: (word.start, -word.end)):
            if not words or not word.start < words[-1].end < word.end:  # no 担保 in 承担保密
                words.append(word)
        return Found(words)

    def side_of(self, label: str) -> str:
        """The side of a folded label: as the document declares it, or else as is usual."""
        usual = (side for side in "ab" if label in self._lexicon.concepts[f"party.{side}"])
        return self._sides.get(label, next(usual, ""))

    def referents(self, fragment: "Fragment") -> list["Fragment"]:
        """What some words point to elsewhere in the text."""
        return []

    @cached_property
    def _has_usual_sides(self) -> bool:
        """Whether the roles that the document declares are on the sides that they usually are."""
        usual = {word: side for side in "ab" for word in self._lexicon.concepts[f"party.{side}"]}
        return all(usual.get(label, side) == side for label, side in self._sides.items() if side)

    def _with_side(self, word: Word) -> PartyWord:
        usual = _SIDES.get(word.concept, word.concept.removeprefix("party."))
        label = word.of(self.folded)
        if usual in ("a", "b") and label not in _PLAIN_LABELS and self._sides:
            # An undeclared role in small letters is an ordinary noun: "its customer".
            if word.of(self.values.text).islower():
                usual = "third"
            elif not self._has_usual_sides:
                usual = ""
        side = self._sides.get(label, usual)
        return PartyWord(word.start, word.end, word.concept, side)


@dataclass(frozen=True, slots=True)
class Fragment(Span):
    """Part of a tagged text. It is false if it is empty."""

    source: TaggedText = field(compare=False, repr=False)

    def __bool__(self) -> bool:
        return self.start < self.end

    @property
    def text(self) -> str:
        """Its words, folded."""
        return self.of(self.source.folded)

    @property
    def is_chinese(self) -> bool:
        return HAN_CHARACTER.search(self.source.folded, self.start, self.end) is not None

    def has(self, *concepts: str) -> bool:
        """Whether it has a word of any of the concepts."""
        tags = self.source.tags
        for concept in concepts:  # noqa: SIM110 - the commonest call, and faster than any()
            if tags.of(concept).first(self.start, self.end) is not None:
                return True
        return False

    def implies(self, *concepts: str) -> bool:
        """As `has`, but also reads the definitions that it uses and the clauses that it cites."""
        return self.has(*concepts) or any(r.has(*concepts) for r in self.source.referents(self))

    def words(self, *concepts: str) -> list[Word]:
        """Its words of any of the concepts, in order."""
        tags = self.source.tags
        if len(concepts) == 1:
            return tags.of(concepts[0]).within(self.start, self.end)
        found = (w for concept in concepts for w in tags.of(concept).within(self.start, self.end))
        return sorted(found, key=lambda word: word.start)

    def word(self, *concepts: str) -> Word | None:
        """Its first word of any of the concepts."""
        if len(concepts) == 1:
            return self.source.tags.of(concepts[0]).first(self.start, self.end)
        return next(iter(self.words(*concepts)), None)

    def before(self, span: Span) -> "Fragment":
        return self.source.fragment(self.start, min(span.start, self.end))

    def after(self, span: Span) -> "Fragment":
        return self.source.fragment(min(max(span.end, self.start), self.end), self.end)

    def phrases(self) -> Iterator["Fragment"]:
        """Its parts between commas, colons and cells."""
        start = self.start
        stops = _PHRASE_END.finditer(self.source.folded, self.start, self.end)
        for end in (*(stop.start() for stop in stops), self.end):
            if phrase := self.source.fragment(start, end):
                yield phrase
            start = end + 1

    def phrase_at(self, span: Span) -> "Fragment":
        return next((phrase for phrase in self.phrases() if phrase.end > span.start), self)

    @property
    def grammar(self) -> list[Word]:
        return self.source.grammar.within(self.start, self.end)

    @property
    def actions(self) -> list[Word]:
        return self.source.actions.within(self.start, self.end)

    @property
    def parties(self) -> list[PartyWord]:
        return [word for word in self.grammar if isinstance(word, PartyWord)]

    @property
    def money(self) -> list[Money]:
        return self.source.values.money.within(self.start, self.end)

    @property
    def rates(self) -> list[Rate]:
        return self.source.values.rates.within(self.start, self.end)

    @property
    def periods(self) -> list[Period]:
        return self.source.values.periods.within(self.start, self.end)

    @property
    def dates(self) -> list[Date]:
        return self.source.values.dates.within(self.start, self.end)
