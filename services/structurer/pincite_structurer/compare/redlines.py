"""Marks the differences in texts: a change in one line, and both versions side by side."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pincite.text.spans import Span
from pincite.v1 import comparison_pb2 as pb
from pincite_structurer.compare.alignment.pairs import Pair
from pincite_structurer.compare.differences import ChangeKind, Difference, Edit, SetAside, is_empty
from pincite_structurer.compare.version import Version, VersionLine

_KEPT = pb.REDLINE_MARK_KEPT
_STRUCK_AND_PUT = (pb.REDLINE_MARK_REMOVED, pb.REDLINE_MARK_ADDED)


def redline(before: str, after: str, passage: Edit, edits: Sequence[Edit]) -> list[pb.Redline]:
    """The later text of a passage, with what was struck out of it put back in."""
    runs, at = [], passage.after.start
    for old, new in edits:
        kept, struck = after[at : new.start], old.of(before)
        if struck and is_empty(new):  # it takes along the space that parted it from its neighbour
            if new.start == passage.after.start:
                struck += " " * (old.end < passage.before.end and before[old.end].isspace())
            elif before[old.start - 1].isspace():
                struck = f" {struck}"
        runs += [(kept, _KEPT), *zip((struck, new.of(after)), _STRUCK_AND_PUT, strict=True)]
        at = new.end
    runs.append((after[at : passage.after.end], _KEPT if edits else pb.REDLINE_MARK_MOVED))
    return [pb.Redline(text=text, mark=mark) for text, mark in runs if text]


class _Marked(NamedTuple):
    start: int
    end: int
    mark: "pb.RedlineMark.ValueType"
    change: int | None


def rows(
    versions: Sequence[Version],
    pairs: Sequence[Pair],
    numbered: Sequence[tuple[int | None, Difference]],
) -> Iterator[pb.AlignedRow]:
    """Builds the side-by-side rows. `numbered` has each difference with its place in its list."""
    before, after = (_Redliner(version, side, numbered) for side, version in enumerate(versions))
    for pair in pairs:
        yield pb.AlignedRow(before=before.paint(pair.before), after=after.paint(pair.after))


class _Redliner:
    def __init__(
        self, version: Version, side: int, numbered: Sequence[tuple[int | None, Difference]]
    ) -> None:
        self._text = version.text
        edited: list[_Marked] = []
        moved: list[_Marked] = []
        for number, each in numbered:
            if each.kind in (ChangeKind.MOVED, ChangeKind.REFERENCE):
                span = each.passage[side]
                moved.append(_Marked(span.start, span.end, pb.REDLINE_MARK_MOVED, number))
            mark = _mark(each, side)
            spans = (edit[side] for edit in each.edits if not is_empty(edit[side]))
            edited += (_Marked(span.start, span.end, mark, number) for span in spans)
        # A moved clause may have been edited too, and its edits show through.
        self._layers = [sorted(layer, key=lambda marked: marked.end) for layer in (edited, moved)]

    def paint(self, lines: Sequence[VersionLine]) -> Iterator[pb.Redline]:
        for count, line in enumerate(lines):
            if count:
                yield pb.Redline(text="\n", mark=_KEPT)
            yield from self._runs(line, 0)

    def _runs(self, span: Span, depth: int) -> Iterator[pb.Redline]:
        if is_empty(span):
            return
        if depth == len(self._layers):
            yield pb.Redline(text=span.of(self._text), mark=_KEPT)
            return
        layer, at = self._layers[depth], span.start
        for index in range(bisect_right(layer, at, key=lambda marked: marked.end), len(layer)):
            marked = layer[index]
            if marked.start >= span.end:
                break
            start, end = max(marked.start, at), min(marked.end, span.end)
            yield from self._runs(Span(at, start), depth + 1)
            yield pb.Redline(text=self._text[start:end], mark=marked.mark, change=marked.change)
            at = end
        yield from self._runs(Span(at, span.end), depth + 1)


def _mark(difference: Difference, side: int) -> "pb.RedlineMark.ValueType":
    if difference.kind is SetAside.UNREAD:
        return pb.REDLINE_MARK_NOT_COMPARED
    is_aside = isinstance(difference.kind, SetAside)
    return pb.REDLINE_MARK_SET_ASIDE if is_aside else _STRUCK_AND_PUT[side]
