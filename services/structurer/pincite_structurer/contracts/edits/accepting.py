"""A document's body as it would be with some changes accepted."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import accumulate

from pincite.text.sentences import lines
from pincite.text.spans import Span
from pincite.v1 import document_pb2 as pb
from pincite_structurer.contracts.edits.model import Change
from pincite_structurer.document.body import Body, BodyBlock, Fragment
from pincite_structurer.document.clauses.lines import SHORT_LINE
from pincite_structurer.document.clauses.markers import marker_at


class AmendedText:
    """A text with changes made, and where its offsets then lie."""

    def __init__(self, original: str, changes: Iterable[Change]) -> None:
        # New paragraphs follow whatever is added to the end of the one before them.
        self._changes = sorted(changes, key=lambda c: (c.start, c.text.startswith("\n"), c.end))
        self._starts = [change.start for change in self._changes]
        growth = (len(c.text) - (c.end - c.start) for c in self._changes)
        self._shifts = list(accumulate(growth, initial=0))
        pieces, position = [], 0
        for change in self._changes:
            pieces += [original[position : change.start], change.text]
            position = max(position, change.end)
        self.text = "".join([*pieces, original[position:]])

    def span(self, start: int, end: int) -> Span:
        """Where a stretch now lies, with what was inserted at either end of it."""
        first, last = bisect_left(self._starts, start), bisect_right(self._starts, end)
        while last and self._changes[last - 1].start == end < self._changes[last - 1].end:
            last -= 1
        start = max(start, self._changes[first - 1].end) if first else start
        end = max(end, self._changes[last - 1].end) if last else end
        return Span(start + self._shifts[first], end + self._shifts[last])

    def place_of(self, change: Change) -> Span:
        """Where a change's own words lie."""
        start = change.start + self._shifts[self._changes.index(change)]
        return Span(start, start + len(change.text))


def amended_body(body: Body, amended: AmendedText) -> Body:
    """Keeps the layout, so that what was not changed is read as before."""
    looks = {look: block for block in body.blocks if (look := _look(body.text, block))}
    blocks = [new for block in body.blocks for new in _blocks(body, block, amended, looks)]
    return replace(
        body,
        text=amended.text,
        blocks=blocks,
        tables=[_table(table, amended) for table in body.tables],
        placed=[_fragment(fragment, amended) for fragment in body.placed],
    )


def _look(text: str, line: Span | BodyBlock) -> tuple[str, int, bool] | None:
    """What numbered paragraphs that are formatted alike share."""
    marker = marker_at(text, line.start, line.end)
    reading = marker.readings[0] if marker else None
    return (
        (reading.series, len(reading.ordinals), line.end - line.start < SHORT_LINE)
        if reading
        else None
    )


def _blocks(
    body: Body,
    block: BodyBlock,
    amended: AmendedText,
    looks: dict[tuple[str, int, bool], BodyBlock],
) -> Iterator[BodyBlock]:
    now, text = amended.span(block.start, block.end), amended.text
    was = body.text[block.start : block.end]
    if block.kind == pb.BLOCK_KIND_TABLE or now.of(text).count("\n") <= was.count("\n"):
        if now.start < now.end or not was:
            yield replace(block, start=now.start, end=now.end)
        return
    for line in lines(text, now):
        look = _look(text, line)
        plain = BodyBlock(pb.BLOCK_KIND_PARAGRAPH, 0, 0, size=block.size, page=block.page)
        model = block if line.of(text) in was else looks.get(look, plain) if look else plain
        yield replace(model, start=line.start, end=line.end, page=block.page)


def _table(table: pb.Table, amended: AmendedText) -> pb.Table:
    moved = pb.Table()
    moved.CopyFrom(table)
    whole = amended.span(table.start, table.end)
    moved.start, moved.end = whole.start, whole.end
    for cell in moved.cells:
        now = amended.span(cell.start, cell.end)
        if cell.start < cell.end:
            cell.text = now.of(amended.text)
        cell.start, cell.end = now.start, now.end
    return moved


def _fragment(fragment: Fragment, amended: AmendedText) -> Fragment:
    now = amended.span(fragment.start, fragment.end)
    edges = fragment.edges if now.end - now.start == fragment.end - fragment.start else ()
    return replace(fragment, start=now.start, end=now.end, text=now.of(amended.text), edges=edges)
