"""Turns a reviewer's value into a fact, at the place where it belongs.

The text's own values stay as they were read, unless the reviewer says that OCR misread one.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from decimal import Decimal
from operator import attrgetter
from typing import Any, TypeVar

from pincite.text.spans import Found, S, Span
from pincite.v1.amendments_pb2 import Amendment
from pincite.values import Amount, Date, Identifier, Money, Period, Rate, Values
from pincite_structurer.document.amended_places import span_of, unplaced
from pincite_structurer.document.context import ReviewContext
from pincite_structurer.document.prose import Phrase

V = TypeVar("V", Money, Date, Rate, Period)

_KINDS: tuple[Callable[[Values], Found[Any]], ...] = (
    attrgetter("dates"),
    attrgetter("rates"),
    attrgetter("periods"),
)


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
        return replace(old, value=amendment.value)

    def is_amount(self, amendment: Amendment) -> bool:
        entry = self.context.packs.fields.get(amendment.name)  # new packs may have dropped it
        return entry is not None and entry.value == "amount"

    def misread_place(self, amendment: Amendment) -> Span | None:
        """The words that a reviewer says were misread, if OCR did read them."""
        place = span_of(amendment.passage) or span_of(amendment.place)
        is_scanned = place and self.context.body.confidence(place.start, place.end) < 1
        return place if amendment.misread and is_scanned else None

    def reread(self, amendment: Amendment) -> None:
        """Puts the reviewer's reading in place of the misread value, for every check to see."""
        if not (place := self.misread_place(amendment)):
            return
        text, given = self.context.values, Values(amendment.value)
        old: Span | None
        new: Span | None = None
        if self.is_amount(amendment):
            if old := text.money.last(place.start, place.end) or text.money.at(place.end - 1):
                new = self._sum(old, old, amendment)
        elif given.identifiers and (old := text.identifiers.first(place.start, place.end)):
            new = self.identifier(old, amendment)
        else:
            for of_kind in _KINDS:
                found = of_kind(text).within(place.start, place.end)
                same = (each for each in found if str(each) == amendment.original)
                old = next(same, found[0] if len(found) == 1 else None)
                if old and of_kind(given):
                    new = replace(of_kind(given)[0], start=old.start, end=old.end)
                    break
        if old and new:
            self.rereadings[old] = self._worded(new, amendment)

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
        said = str(new)
        written = (
            () if amendment.record and not amendment.passage.quote else of_kind(self.context.values)
        )
        others = [each for each in written if str(each) == said]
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
        if others and not (passage or amendment.record or amendment.misread):
            return others[0]
        return self._worded(made(old), amendment)

    def _worded(self, new: S, amendment: Amendment) -> S:
        form = (new.figures or new.words) if isinstance(new, Money) else None
        is_quoted = amendment.value == amendment.original  # only its words were misread
        if not is_quoted:
            self.wordings[new] = self.wordings[form or new] = amendment.value
        return new

    def _sum(self, old: Money | None, at: Span, amendment: Amendment) -> Money:
        """Builds a corrected sum. Where its figures were misread, its words stay to check them."""
        value = Decimal(amendment.value)
        currency = amendment.currency or (old.currency if old else "")
        if old is None or at is not old or old.figures is None or not amendment.misread:
            return Money(at.start, at.end, Amount(at.start, at.end, value, currency), None)
        words, body = old.words, self.context.body
        if words and (old.figures.value == value or body.is_doubtful(words.start, words.end)):
            words = replace(words, value=value)
        figures = replace(old.figures, value=value, currency=currency)
        return replace(old, figures=figures, words=words)
