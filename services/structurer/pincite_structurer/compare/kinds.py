"""Classifies what a change touches: an amount, a date, a party, or only the wording."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import zip_longest
from typing import NamedTuple

from pincite.text.folding import fold
from pincite.text.spans import Span
from pincite.v1.comparison_pb2 import ChangedValue
from pincite.values import Values
from pincite_structurer.compare.cells import column_heading
from pincite_structurer.compare.differences import ChangeKind, Difference, is_empty
from pincite_structurer.compare.version import Version, key_of
from pincite_structurer.contracts.facts.parties import read_parties
from pincite_structurer.document.prose import Prose

_FIGURES = re.compile(r"(?<![0-9a-z])[a-z]*[0-9][0-9a-z]*(?:[-.,/][0-9]+)*")
# A hyphen after a Latin letter, a figure or a unit joins a code or a range.
_SIGN = re.compile(r"(?:[<>≤≥]=? ?|(?<![0-9a-z%‰元年月日])[-−+±])\Z")
_LONGEST_SIGN = 3  # characters
_LONGEST_READ = 5000  # characters of a passage whose values are listed


class _Value(NamedTuple):
    kind: ChangeKind
    text: str
    is_edited: bool
    is_beside_edit: bool


class ChangeClassifier:
    def __init__(self, before: Version, after: Version) -> None:
        self._versions = (before, after)
        self._packs = before.context.packs

    def of(self, change: Difference) -> tuple[ChangeKind, list[ChangedValue]]:
        """Its kind, and the values that it changes."""
        if isinstance(change.kind, ChangeKind):
            return change.kind, []
        ours, theirs = (self._values_in(change, side) for side in (0, 1))
        before, after = _touched(ours, theirs), _touched(theirs, ours)
        values = [
            ChangedValue(kind=kind, before=old, after=new)
            for kind in ChangeKind
            for old, new in _differing(kind, before, after)
        ]
        is_in_cell = all(map(column_heading, self._versions, change.passage))
        if any(map(is_empty, change.passage)) and not (values and is_in_cell):
            kind = ChangeKind.ADDED if is_empty(change.passage.before) else ChangeKind.REMOVED
            return kind, values
        if values:
            return ChangeKind(values[0].kind), values
        return ChangeKind.NEGATION if self._turns_round(change) else ChangeKind.WORDING, values

    def _values_in(self, change: Difference, side: int) -> list[_Value]:
        version, passage = self._versions[side], change.passage[side]
        text = passage.of(version.text)[:_LONGEST_READ]
        edits = [edit[side] for edit in change.edits]
        heading = fold(column_heading(version, passage))
        is_money = bool(self._packs.pattern("compare.money_columns").search(heading))
        claimed: set[int] = set()
        found = []
        values = Values(text)
        for kind, bare in self._values(values, is_money):
            places = range(bare.start, bare.end)
            if not claimed.isdisjoint(places):
                continue
            claimed.update(places)
            span = (
                bare
                if kind in (ChangeKind.PARTY, ChangeKind.DATE)
                else _signed(bare, values.folded)
            )
            start, end = passage.start + span.start, passage.start + span.end
            # What only the other version has is placed at the end of the word before.
            reach = start - (text[span.start - 1 : span.start] == " ")
            near = [edit for edit in edits if edit.start <= end and reach <= edit.end]
            is_edited = any(edit.start < end and start < edit.end for edit in near)
            found.append(_Value(kind, span.of(text), is_edited, bool(near)))
        return found

    def _values(self, values: Values, is_money: bool) -> Iterator[tuple[ChangeKind, Span]]:
        """The values in a text. Of two that overlap, the earlier is kept."""
        folded = values.folded
        figures = [Span(*found.span()) for found in _FIGURES.finditer(folded)]
        in_words = [number for number in values.numbers if number.in_words]
        found: Sequence[tuple[ChangeKind, Iterable[Span]]] = (
            (ChangeKind.PARTY, (Span(*name.span()) for name in self._parties.finditer(folded))),
            (ChangeKind.AMOUNT, values.amounts),
            (ChangeKind.DATE, values.dates),
            (ChangeKind.RATE, values.rates),
            (ChangeKind.PERIOD, values.periods),
            (ChangeKind.AMOUNT if is_money else ChangeKind.NUMBER, figures),
            (ChangeKind.NUMBER, in_words),
        )
        return ((kind, span) for kind, spans in found for span in spans)

    def _turns_round(self, change: Difference) -> bool:
        negation = self._packs.pattern("compare.negations")
        counts = {
            sum(1 for _ in negation.finditer(version.folded, span.start, span.end))
            for version, span in zip(self._versions, change.passage, strict=True)
        }
        return len(counts) > 1

    @cached_property
    def _parties(self) -> re.Pattern[str]:
        """The names, short names and roles of both versions' parties."""
        names = {fold(name) for version in self._versions for name in _party_names(version)}
        spelt = [re.escape(name) for name in sorted(names, key=len, reverse=True) if name]
        return re.compile("|".join([*spelt, self._packs.pattern("facts.party.role").pattern]))


def _signed(span: Span, folded: str) -> Span:
    """A value with its sign, or with the brackets that make a cell's figure negative."""
    if folded == f"({span.of(folded)})":
        return Span(0, len(folded))
    sign = _SIGN.search(folded, max(span.start - _LONGEST_SIGN, 0), span.start)
    return Span(sign.start(), span.end) if sign else span


def _party_names(version: Version) -> Iterator[str]:
    if version.context.is_a("contract"):
        for party in read_parties(Prose(version.context, "facts")).parties:
            yield from (party.name, *party.short_names, *party.roles)
            yield from (mention.name for mention in party.mentions)


def _touched(values: Sequence[_Value], others: Sequence[_Value]) -> list[tuple[ChangeKind, str]]:
    """The values that were edited, or altered by an edit beside them, as by a 0 after 100."""
    kept = {other.text for other in others if not other.is_edited}
    return [
        (value.kind, value.text)
        for value in values
        if value.is_edited or (value.is_beside_edit and value.text not in kept)
    ]


def _differing(
    kind: ChangeKind,
    before: Sequence[tuple[ChangeKind, str]],
    after: Sequence[tuple[ChangeKind, str]],
) -> list[tuple[str, str]]:
    ours, theirs = ([text for each, text in side if each is kind] for side in (before, after))
    if len(ours) != len(theirs):
        shared = Counter(map(key_of, ours)) & Counter(map(key_of, theirs))
        ours, theirs = ([t for t in side if key_of(t) not in shared] for side in (ours, theirs))
    pairs = zip_longest(ours, theirs, fillvalue="")
    differing = [(old, new) for old, new in pairs if fold(old).split() != fold(new).split()]
    if kind not in (ChangeKind.PARTY, ChangeKind.NUMBER):
        return differing
    # A rewritten sentence names the parties afresh, and has words such as 一方 and "one".
    return [pair for pair in differing if all(pair) or _FIGURES.search("".join(pair))]
