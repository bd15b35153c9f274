"""Compares what reviewers read on a page, where they said that OCR misread it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal, InvalidOperation
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

from pincite.text.spans import Span
from pincite.v1.comparison_pb2 import ChangedValue
from pincite.values import Values
from pincite_structurer.compare.alignment import LineAlignment
from pincite_structurer.compare.differences import ChangeKind, Difference, Edit, SetAside, hull
from pincite_structurer.compare.version import Version, key_of


class Rereading(NamedTuple):
    document: int
    start: int
    end: int
    value: str
    """What the page says there, in its normal form."""


def with_rereadings(
    found: Sequence[Difference],
    versions: Sequence[Version],
    alignment: LineAlignment,
) -> list[Difference]:
    """Sets aside what a reviewer's reading explains, and adds the changes that it brings out."""
    found, done = list(found), set[Edit]()
    rereadings = list(_rereadings(versions))
    for reading in rereadings:
        place = _both_places(reading, versions, alignment)
        if not place or place in done:
            continue
        done.add(place)
        read = [_reread(rereadings, side, span) for side, span in enumerate(place)]
        words = [span.of(version.text) for version, span in zip(versions, place, strict=True)]
        other = 1 - reading.document
        is_same = (
            read[other] == reading.value if read[other] else _says(words[other], reading.value)
        )
        value = ChangedValue(
            kind=_kind(words[reading.document]),
            before=read[0] or words[0],
            after=read[1] or words[1],
        )
        found = [rest for each in found for rest in _without(each, place)]
        kind = SetAside.CORRECTED if is_same else ChangeKind(value.kind)
        found.append(Difference(place, (place,), kind, reread=value))
    return found


def _rereadings(versions: Sequence[Version]) -> Iterator[Rereading]:
    """Any other correction is the reviewer's word, and leaves the document's as it is."""
    for side, version in enumerate(versions):
        for each in version.context.amendments:
            words = each.passage if each.passage.quote else each.place
            if each.misread and each.value and words.start < words.end:
                yield Rereading(side, words.start, words.end, each.value)


def _both_places(
    reading: Rereading, versions: Sequence[Version], alignment: LineAlignment
) -> Edit | None:
    """The misread words, and those that stand for them in the other version."""
    side, own = reading.document, Span(reading.start, reading.end)
    moved = (
        (line, new) for at, new in alignment.moves.items() if (line := versions[0].line_at(at))
    )
    paired = (
        (hull(pair.before[0], pair.before[-1]), hull(pair.after[0], pair.after[-1]))
        for pair in alignment.pairs
        if pair.is_whole
    )
    lines = next((each for each in (*paired, *moved) if each[side].covers(own)), None)
    if not lines:
        return None
    ours, theirs, other = lines[side], lines[1 - side], versions[1 - side]
    start, end = own.start - ours.start, own.end - ours.start
    places: list[int] = []
    for step in Levenshtein.opcodes(ours.of(versions[side].folded), theirs.of(other.folded)):
        first, stop = max(step.src_start, start), min(step.src_end, end)
        shift = step.dest_start - step.src_start
        if step.tag in ("equal", "replace") and first < stop:
            places += (first + shift, stop + shift)
        elif step.tag != "equal" and first <= stop:
            places += (step.dest_start, step.dest_end)
    like = Span(theirs.start + min(places), theirs.start + max(places))
    return Edit(like, own) if side else Edit(own, like)


def _reread(rereadings: Sequence[Rereading], side: int, span: Span) -> str:
    own = (
        x for x in rereadings if x.document == side and x.start < span.end and span.start < x.end
    )
    return next((each.value for each in own), "")


def _says(words: str, value: str) -> bool:
    """Whether some words have a value, which is in its normal form."""
    values = Values(words)
    if any(str(each) == value for each in (*values.dates, *values.periods, *values.rates)):
        return True
    try:
        number = Decimal(value)
    except InvalidOperation:
        return key_of(words) == key_of(value)
    return {each.value for each in values.amounts or values.numbers} == {number}


def _kind(words: str) -> ChangeKind:
    values = Values(words)
    kinds = (
        (ChangeKind.AMOUNT, values.amounts),
        (ChangeKind.DATE, values.dates),
        (ChangeKind.RATE, values.rates),
        (ChangeKind.PERIOD, values.periods),
        (ChangeKind.NUMBER, values.numbers),
    )
    return next((kind for kind, found in kinds if found), ChangeKind.WORDING)


def _without(found: Difference, place: Edit) -> Iterator[Difference]:
    """A difference less its edits within a place, if it has others."""
    rest = [edit for edit in found.edits if not all(map(Span.covers, place, edit))]
    if len(rest) == len(found.edits):
        yield found
    elif rest:
        yield replace(found, edits=rest)
