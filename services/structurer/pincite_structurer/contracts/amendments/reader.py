"""Turns a reviewer's value into one of the document's, at the place where it belongs.

A wrong fact was either misread or wrongly picked. Where it was misread, every check must see the
new value at that place. Where it was wrongly picked, the words there still mean what they say.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from decimal import Decimal
from typing import TypeVar

from rapidfuzz.distance import Levenshtein

from pincite.text.spans import Span
from pincite.v1.amendments_pb2 import Amendment
from pincite.values import Amount, Date, Identifier, Money, Period, Rate, Values
from pincite_structurer.document.amended_places import span_of, unplaced
from pincite_structurer.document.context import ReviewContext
from pincite_structurer.document.prose import Phrase

_MAX_MISREAD = 2  # characters by which OCR's reading of a value may differ from it

V = TypeVar("V", Money, Date, Rate, Period)


class AmendmentReader:
    """Parses corrected values and locates them in the text. A rejected fact gives None."""

    def __init__(self, context: ReviewContext) -> None:
        self.context = context
        self.rereadings: dict[Span, Span] = {}
        self.wordings: dict[Span, str] = {}

    def money(self, old: Money | None, amendment: Amendment) -> Money | None:
        if not amendment.value:
            return None
        value = Decimal(amendment.value)
        is_in_words = old is not None and old.words is not None and old.words.value == value
        others = () if is_in_words else [m for m in self.context.values.money if m.value == value]
        return self._placed(old, amendment, others, lambda at: self._sum(old, at, amendment))

    def date(self, old: Date | None, amendment: Amendment) -> Date | None:
        return self._like(old, amendment, lambda values: values.dates)

    def rate(self, old: Rate | None, amendment: Amendment) -> Rate | None:
        return self._like(old, amendment, lambda values: values.rates)

    def period(self, old: Period | None, amendment: Amendment) -> Period | None:
        return self._like(old, amendment, lambda values: values.periods)

    def identifier(self, old: Identifier, amendment: Amendment) -> Identifier | None:
        if not amendment.value:
            return None
        self.rereadings[old] = new = replace(old, value=amendment.value)
        self.wordings[old] = amendment.value
        return new

    def phrase(self, old: Span | None, amendment: Amendment) -> Phrase | None:
        if not amendment.value:
            return None
        at = self.words_at(old, amendment)
        return Phrase(at.start, at.end, amendment.value, confidence=1.0)

    def words_at(self, old: Span | None, amendment: Amendment) -> Span:
        """Where the original stands, unless the reviewer pointed elsewhere or there is none."""
        is_in_body = old is not None and not (
            isinstance(old, Phrase) and old.noise_index is not None
        )
        start = self.context.body.text.find(amendment.value)
        written = Span(start, start + len(amendment.value)) if start >= 0 else None
        place = span_of(amendment.passage) or (old if is_in_body else written)
        return place or unplaced(self.context)

    def _like(
        self, old: V | None, amendment: Amendment, of_kind: Callable[[Values], Sequence[V]]
    ) -> V | None:
        new = next(iter(of_kind(Values(amendment.value))), None)
        if new is None:
            return None
        others = [each for each in of_kind(self.context.values) if str(each) == str(new)]
        return self._placed(
            old, amendment, others, lambda at: replace(new, start=at.start, end=at.end)
        )

    def _placed(
        self, old: V | None, amendment: Amendment, others: Sequence[V], made: Callable[[Span], V]
    ) -> V:
        """Locates a corrected value. `others` are the places where the text has it already."""
        passage = span_of(amendment.passage)
        if passage and not (old and old.start < passage.end and passage.start < old.end):
            within = (each for each in others if passage.start < each.end <= passage.end)
            return next(within, None) or self._worded(made(passage), amendment)
        if old is None:
            return others[0] if others else self._worded(made(unplaced(self.context)), amendment)
        # A row's share or sum is too likely to recur by chance.
        if others and not (passage or amendment.record or self._is_misread(old, amendment)):
            return others[0]
        self.rereadings[old] = new = self._worded(made(old), amendment)
        return new

    def _is_misread(self, old: Span, amendment: Amendment) -> bool:
        is_scanned = self.context.body.confidence(old.start, old.end) < 1
        distance = Levenshtein.distance(amendment.original, amendment.value)
        return is_scanned and distance <= _MAX_MISREAD

    def _worded(self, new: V, amendment: Amendment) -> V:
        form = (new.figures or new.words) if isinstance(new, Money) else None
        self.wordings |= dict.fromkeys(filter(None, (new, form)), amendment.value)
        return new

    def _sum(self, old: Money | None, at: Span, amendment: Amendment) -> Money:
        """Builds a corrected sum. Its words stay, to be compared with the new figures."""
        value = Decimal(amendment.value)
        currency = amendment.currency or (old.currency if old else "")
        if old is None or at is not old or old.figures is None:
            return Money(at.start, at.end, Amount(at.start, at.end, value, currency), None)
        words = old.words
        if words and words.value != value and self.context.body.is_doubtful(words.start, words.end):
            words = None
        figures = replace(old.figures, value=value, currency=currency)
        return replace(old, figures=figures, words=words)
