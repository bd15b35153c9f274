"""Gathers the items under a head.

The clause tree is no guide here: it does not nest a list under an unnumbered heading.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from pincite.text.spans import Found, Span
from pincite_structurer.clinical.heads import STEPS, ListHead, head_of
from pincite_structurer.clinical.lines import STEP, ClinicalLine, ListMark, marks_at
from pincite_structurer.clinical.source import ClinicalSource

WRAPPED = 20
"""Characters. An item this long that stops without punctuation may go on in the next line."""


class ListItem(NamedTuple):
    words: Span
    """Its own first line, less the mark."""
    whole: Span
    """With the paragraphs and lesser items under it."""
    group: Span | None = None
    """The item that it stands under, if that one is a mere title."""


class ListSection(NamedTuple):
    head: ListHead
    line: int
    """The index of the head's line."""
    items: Sequence[ListItem]
    end: int


@dataclass
class _MarkedLine:
    """A marked line, while the lines under it are gathered."""

    line: ClinicalLine
    mark: ListMark
    body: list[ClinicalLine] = field(default_factory=list)
    children: list["_MarkedLine"] = field(default_factory=list)

    @property
    def end(self) -> int:
        last = self.body[-1] if self.body else self.line
        return max(last.end, self.children[-1].end if self.children else 0)


def find_sections(
    source: ClinicalSource, lines: Sequence[ClinicalLine], kinds: Sequence[str], title: Span | None
) -> list[ListSection]:
    heads = dict(_heads(source, lines, kinds))
    title_words = source.words(title) if title else ""
    titles = {index for index, head in heads.items() if source.words(head.words) == title_words}
    # A title such as 输血流程 heads the steps itself only where nothing else is a head.
    if len(titles) < len(heads) or any(_is_other_head(source, line) for line in lines if titles):
        heads = {index: head for index, head in heads.items() if index not in titles}
    sections: list[ListSection] = []
    reached: dict[str, int] = {}
    for index, head in heads.items():
        # A head among the items of a list of its own kind only groups some of them.
        if lines[index].start >= reached.get(head.kind, 0):
            sections.append(section := _ListBuilder(source, lines, heads, index).section())
            reached[head.kind] = section.end if section.items else 0
    return sections


def places_of(sections: Iterable[ListSection], kinds: Sequence[str]) -> Found[Span]:
    """Where the items of some kinds of list stand."""
    return Found(item.whole for s in sections if s.head.kind in kinds for item in s.items)


def _heads(
    source: ClinicalSource, lines: Sequence[ClinicalLine], kinds: Sequence[str]
) -> Iterator[tuple[int, ListHead]]:
    for index, line in enumerate(lines):
        if head := head_of(source, line, kinds):
            yield index, head
        elif index + 1 < len(lines) and ListMark(STEP, 1) in lines[index + 1].marks:
            # 第一步 needs no head but the words above it.
            words = source.in_sentence(Span(line.end - 1, line.end))
            yield index, ListHead(STEPS, words, Span(line.end, line.end), is_bare=False)


def _is_other_head(source: ClinicalSource, line: ClinicalLine) -> bool:
    return bool(line.marks and source.is_all("other_heads", line.words))


class _ListBuilder:
    def __init__(
        self,
        source: ClinicalSource,
        lines: Sequence[ClinicalLine],
        heads: Mapping[int, ListHead],
        index: int,
    ) -> None:
        self._source, self._lines, self._heads, self._index = source, lines, heads, index
        self._head = heads[index]
        self._prose: list[ClinicalLine] = []
        self._entries: list[_MarkedLine] = []
        self._open: list[_MarkedLine] = []

    def section(self) -> ListSection:
        self._gather()
        rest = self._head.rest
        stretches = [rest, *(line.words for line in self._prose if not line.is_row)]
        is_numbered = any(entry.mark.ordinal for entry in self._entries)
        if not is_numbered and self._source.is_all("only_if_numbered", self._head.words):
            items = []
        elif self._entries:
            # What stands before a marked list introduces it, unless it has marks of its own.
            items = [*self._marked_within(rest), *self._items(self._entries, None)]
        else:
            items = [item for stretch in stretches for item in self._unmarked(stretch)]
        ends = [line.end for line in self._prose] + [entry.end for entry in self._entries[-1:]]
        return ListSection(self._head, self._index, items, max([rest.end, *ends]))

    def _gather(self) -> None:
        waiting: list[ClinicalLine] = []  # unmarked lines, which belong to the list if it goes on
        for index in range(self._index + 1, len(self._lines)):
            line = self._lines[index]
            place = self._place(line)
            if self._ends_at(index, place):
                break
            if place is None:
                (waiting if self._entries else self._prose).append(line)
                continue
            if waiting:
                self._open[-1].body += waiting
                waiting = []
            depth, mark = place
            entry = _MarkedLine(line, mark)
            (self._open[depth - 1].children if depth else self._entries).append(entry)
            self._open[depth:] = [entry]
        if waiting and self._open[-1].line.is_title(self._source) and self._entries[0].body:
            self._open[-1].body += waiting

    def _place(self, line: ClinicalLine) -> tuple[int, ListMark] | None:
        """How deep a line stands, if its mark goes on with the list or opens a level."""
        for depth, entry in reversed(list(enumerate(self._open))):
            for mark in line.marks:
                if mark.follows(entry.mark):
                    return depth, mark
        series = {entry.mark.series for entry in self._open}
        inline = self._inline_marks(self._head.rest) if not self._open else []
        for mark in line.marks:
            if (mark.opens and mark.series not in series) or (
                inline and mark.follows(inline[-1][0])
            ):
                return len(self._open), mark
        return None

    def _ends_at(self, index: int, place: tuple[int, ListMark] | None) -> bool:
        line, own, head = self._lines[index], self._lines[self._index], self._heads.get(index)
        if own.panel and line.panel != own.panel:
            return True
        if place is None:
            is_aside = self._source.match("other_head", line.words.start, line.end)
            is_new = line.marks or head or line.is_heading or self._is_past(line)
            return bool(is_aside or is_new or self._source.has("denying_head", line.words))
        if any(mark == ListMark(a.series, a.ordinal + 1) for mark in line.marks for a in own.marks):
            return bool(head) or self._is_next_heading(line, *place)
        if self._head.kind == STEPS:
            # Laying out the equipment is a step too, but a narrower list of steps stands alone.
            return bool(head and head.kind == STEPS and not self._entries)
        return bool(head and (head.is_bare or head.kind != self._head.kind or not self._entries))

    def _is_next_heading(self, line: ClinicalLine, depth: int, mark: ListMark) -> bool:
        """Whether a line that follows both the head and the last item in number is a heading."""
        if depth >= len(self._open):
            return True
        source, last = self._source, self._open[depth]
        return (
            mark.ordinal > last.mark.ordinal + 1
            or line.is_heading > last.line.is_heading
            or line.is_title(source) > last.line.is_title(source)
            or _is_other_head(source, line)
        )

    def _is_past(self, line: ClinicalLine) -> bool:
        """Whether an unmarked line shows that an unmarked list is over."""
        source, rest = self._source, self._head.rest
        if self._entries or line.panel:
            return False
        if rest.start < rest.end:
            return True
        was_prose = bool(self._prose) and not self._prose[-1].is_title(source)
        return was_prose and line.is_title(source) and not line.is_row

    def _items(self, entries: Sequence[_MarkedLine], group: Span | None) -> Iterator[ListItem]:
        source = self._source
        for entry, following in zip(entries, [*entries[1:], None], strict=True):
            line = entry.line
            # A step that leads into its particulars is still a step.
            leads_in = source.folded[line.end - 1] == ":" and self._head.kind != STEPS
            is_group = line.is_title(source) or leads_in
            if entry.children and not entry.body and is_group:
                yield from self._items(entry.children, source.bare(line.words.start, line.end))
                continue
            is_gap = following is not None and following.mark.ordinal - entry.mark.ordinal == 2
            *earlier, last = self._run_in(
                Span(line.words.start, self._own_end(entry)), entry.mark, is_gap
            )
            yield from (ListItem(piece, piece, group) for piece in earlier)
            yield ListItem(last, source.bare(last.start, entry.end), group)

    def _own_end(self, entry: _MarkedLine) -> int:
        line, source = entry.line, self._source
        is_cut = line.end - line.start >= WRAPPED and not source.has("closed", line.words)
        return (
            entry.body[0].end
            if is_cut and len(entry.body) == 1 and not line.is_heading
            else line.end
        )

    def _run_in(self, words: Span, mark: ListMark, is_gap: bool) -> list[Span]:
        """An item, and the next ones if they stand in its line."""
        source = self._source
        if is_gap:
            number = f"{mark.ordinal + 1}."
            if (at := source.folded.find(number, words.start + 1, words.end)) > 0:
                return [source.bare(words.start, at), source.bare(at + len(number), words.end)]
        return self._between(words, self._inline_marks(words, mark))

    def _inline_marks(
        self, span: Span, last: ListMark | None = None
    ) -> list[tuple[ListMark, Span]]:
        """The marks in a stretch that count on from `last`, or from 1."""
        found = []
        for place in self._source.find_all("inline_mark", span.start, span.end):
            marks, end = marks_at(self._source, Span(place.start(), span.end))
            for mark in marks:
                expected = (
                    ListMark(last.series, last.ordinal + 1) if last else ListMark(mark.series, 1)
                )
                if mark == expected:
                    found.append((mark, Span(place.start(), end)))
                    last = mark
                    break
        return found

    def _between(self, span: Span, marks: Sequence[tuple[ListMark, Span]]) -> list[Span]:
        edges = [Span(span.start, span.start), *(at for _, at in marks), Span(span.end, span.end)]
        return [self._source.bare(left.end, right.start) for left, right in pairwise(edges)]

    def _marked_within(self, span: Span) -> list[ListItem]:
        marks = self._inline_marks(span)
        return [ListItem(each, each) for each in self._between(span, marks)[1:]]

    def _unmarked(self, span: Span) -> list[ListItem]:
        if items := self._marked_within(span):
            return items
        pieces = self._source.cut("item_end", span)
        return [
            ListItem(piece, piece)
            for piece in pieces
            if self._source.folded[piece.end : piece.end + 1] != ":"
        ]
