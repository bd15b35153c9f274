"""Finds every difference between two versions, by walking their alignment."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from pincite.text.spans import Span
from pincite_structurer.compare.alignment import LineAlignment
from pincite_structurer.compare.alignment.pairs import Pair
from pincite_structurer.compare.differences import ChangeKind, Difference, Edit, SetAside, hull
from pincite_structurer.compare.displaced import with_displacements
from pincite_structurer.compare.noise import NoiseFilter
from pincite_structurer.compare.numbering import NumberingTracker, ordinals
from pincite_structurer.compare.passages import differences_in
from pincite_structurer.compare.references import ReferenceTracker
from pincite_structurer.compare.version import Version, VersionLine
from pincite_structurer.compare.words import Words

_PRINT = re.compile(r"\S")


def differences(
    before: Version, after: Version, alignment: LineAlignment, noise: NoiseFilter
) -> list[Difference]:
    """The differences between two versions, in the order of the text."""
    found = _AlignmentWalk(before, after, alignment, noise).differences()
    return _by_clause(with_displacements(list(found), before, after), before, after)


class _AlignmentWalk:
    def __init__(
        self, before: Version, after: Version, alignment: LineAlignment, noise: NoiseFilter
    ) -> None:
        self._before, self._after = before, after
        self._alignment = alignment
        self._noise = noise
        self._numbering = NumberingTracker(before, after)
        self._references = ReferenceTracker(before, after, alignment)

    def differences(self) -> Iterator[Difference]:
        moves = self._alignment.moves
        arrived = {line.start for line in moves.values()}
        ours = theirs = Span(0, 0)
        for pair in self._alignment.pairs:
            self._numbering.note(pair)
            if pair.is_whole:
                yield from self._within(pair)
            elif pair.before and (line := moves.get(pair.before[0].start)):
                yield Difference(Edit(pair.before[0], line), (), ChangeKind.MOVED)
                yield from self._within(Pair(pair.before, (line,)))
            elif pair.before or pair.after[0].start not in arrived:
                edit = Edit(*(pair.before or (ours,)), *(pair.after or (theirs,)))
                yield Difference.of(edit, self._noise.reason(edit))
            ours = _end_of(pair.before[-1]) if pair.before else ours
            theirs = _end_of(pair.after[-1]) if pair.after else theirs

    def _within(self, pair: Pair) -> Iterator[Difference]:
        first, new_first = pair.before[0], pair.after[0]
        is_single = len(pair.before) == len(pair.after) == 1
        if is_single and first.of(self._before.text) == new_first.of(self._after.text):
            return
        are_rows = is_single and first.table and new_first.table
        is_by_cell = are_rows and len(first.parts) == len(new_first.parts)
        ours: list[Span] = [*(first.parts if is_by_cell else pair.before)]
        theirs: list[Span] = [*(new_first.parts if is_by_cell else pair.after)]
        if first.number and new_first.number:
            numbers = Edit(
                Span(first.start, first.number.end), Span(new_first.start, new_first.number.end)
            )
            yield from self._of_numbers(first, new_first, numbers)
            ours[0] = Span(first.number.end, ours[0].end)
            theirs[0] = Span(new_first.number.end, theirs[0].end)
        if is_by_cell:
            for cell, new_cell in zip(ours, theirs, strict=True):
                yield from self._between([cell], [new_cell])
        else:
            yield from self._between(ours, theirs)

    def _between(self, ours: Sequence[Span], theirs: Sequence[Span]) -> Iterator[Difference]:
        followed = self._references.followed(ours, theirs)
        before = Words(self._before, ours, ours[0].start, [edit.before for edit in followed])
        after = Words(self._after, theirs, theirs[0].start, [edit.after for edit in followed])
        renumbered = dict.fromkeys(followed, SetAside.RENUMBERED)
        return differences_in(
            before, after, lambda edit: renumbered.get(edit) or self._noise.reason(edit)
        )

    def _of_numbers(
        self, line: VersionLine, new_line: VersionLine, numbers: Edit
    ) -> Iterator[Difference]:
        found = list(self._between([numbers.before], [numbers.after]))
        if all(each.kind for each in found):
            yield from found
            return
        edit = Edit(_stripped(numbers.before, self._before), _stripped(numbers.after, self._after))
        is_printed = self._before.is_printed or self._after.is_printed
        if is_printed and ordinals(line) == ordinals(new_line):  # programs print them differently
            yield Difference.of(edit, SetAside.LAYOUT)
            return
        has_moved = line.start in self._alignment.moves
        counts_on = self._numbering.counts_on(line, new_line, has_moved=has_moved)
        yield Difference.of(edit, SetAside.RENUMBERED if counts_on else ChangeKind.RENUMBERED)


def _end_of(line: VersionLine) -> Span:
    return Span(line.end, line.end)


def _stripped(span: Span, version: Version) -> Span:
    return Span(span.start, span.start + len(span.of(version.text).rstrip()))


def _by_clause(found: Sequence[Difference], before: Version, after: Version) -> list[Difference]:
    """Makes one difference of the paragraphs of a clause that came, went or moved together."""
    joined: list[Difference] = []
    last = -1  # the place of the last that could be continued
    for each in found:
        if last >= 0 and _continues(joined[last], each, before, after):
            passage = Edit(*map(hull, joined[last].passage, each.passage))
            joined[last] = replace(each, passage=passage, edits=(passage,) if each.edits else ())
            continue
        if _is_whole(each) and each.kind not in (SetAside.RENUMBERED, ChangeKind.RENUMBERED):
            last = len(joined)
        joined.append(each)
    return joined


def _continues(first: Difference, second: Difference, before: Version, after: Version) -> bool:
    if first.kind is not second.kind or first.kind not in (None, ChangeKind.MOVED, SetAside.UNREAD):
        return False
    sides = zip((before, after), first.passage, second.passage, strict=True)
    worded = [(version, a, b) for version, a, b in sides if a != b]
    if not _is_whole(second) or not all(_adjoin(*side) for side in worded):
        return False
    return first.kind is not None or (len(worded) == 1 and _is_one_clause(*worded[0]))


def _is_whole(difference: Difference) -> bool:
    """Whether all of its passage came, went or moved."""
    return difference.kind is ChangeKind.MOVED or tuple(difference.edits) == (difference.passage,)


def _adjoin(version: Version, first: Span, second: Span) -> bool:
    are_in_order = first.start < first.end <= second.start < second.end
    return are_in_order and not _PRINT.search(version.text, first.end, second.start)


def _is_one_clause(version: Version, first: Span, second: Span) -> bool:
    clause = version.context.outline.clause_at(first.start)
    return bool(clause and clause.start >= first.start and second.end <= clause.end)
