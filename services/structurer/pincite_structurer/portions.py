"""Divides a file of several invoices, quotes or contracts into a portion for each."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from operator import attrgetter

from pincite.text.spans import Span
from pincite.v1 import document_pb2 as pb
from pincite_structurer.document.body import Body, Rect, bounds
from pincite_structurer.document.boundaries import contract_starts
from pincite_structurer.document.context import ReviewContext
from pincite_structurer.forms.invoices import read_invoices
from pincite_structurer.forms.strips import TextStrip
from pincite_structurer.forms.trade import quote_forms

_FAR = 1e7  # past the edge of any page or table
# A redline is written into the whole of a Word file, so its analysis must have all of its text.
_KEPT_WHOLE = (pb.FORMAT_DOCX, pb.FORMAT_DOC, pb.FORMAT_RTF)

_Place = tuple[int, Rect]
"""A page and an area in points, or a flowing format's block and an area in columns and rows."""


def portions_of(context: ReviewContext, most: int) -> list[pb.Portion]:
    """Returns two or more portions, or none if the documents cannot be cut apart.

    The last one takes all that is past `most`.
    """
    body = context.body
    if body.format in _KEPT_WHOLE or (body.placed and not body.frames):
        return []
    documents = [list(places) for places in _documents(context)]
    documents[most - 1 :] = filter(None, [[p for rest in documents[most - 1 :] for p in rest]])
    if len(documents) < 2 or not all(documents):
        return []
    areas: dict[int, dict[int, Rect]] = defaultdict(dict)
    for index, places in enumerate(documents):
        for place, area in places:
            areas[place][index] = bounds([area, areas[place].get(index, area)])
    if any(
        _overlap(*pair) for shared in areas.values() for pair in combinations(shared.values(), 2)
    ):
        return []
    firsts = [1, *(min(place for place, _ in places) for places in documents[1:])]
    ends = [*firsts[1:], len(body.pages if body.frames else body.blocks) + 1]
    portions = []
    for index, (first, end) in enumerate(zip(firsts, ends, strict=True)):
        last = max(end - 1, *(place for place, _ in documents[index]))
        portion = pb.Portion(number=index + 1, count=len(documents))
        if body.frames:
            portion.first_page, portion.last_page = first, last
        else:
            portion.first_block, portion.last_block = first, last
        for place in range(first, last + 1):
            if areas[place].keys() - {index}:
                portion.windows.add(place=place, **_window(index, areas[place])._asdict())
        portions.append(portion)
    return portions


def _documents(context: ReviewContext) -> Iterator[Iterable[_Place]]:
    body = context.body
    if context.is_a("contract"):
        starts = [0, *(line.start for line in contract_starts(body.text, context.packs))]
        yield from _stretches(body, starts)
        return
    is_invoice = context.is_a("invoice")
    forms = [each.form for each in read_invoices(context)] if is_invoice else quote_forms(context)
    tables = _tables_by_block(body)
    for form in forms:
        yield [place for line in form.lines for place in _row_places(line.row, body, tables)]


def _stretches(body: Body, starts: Sequence[int]) -> list[list[_Place]]:
    found: list[list[_Place]] = [[] for _ in starts]
    for piece in body.placed:
        y = (piece.y0 + piece.y1) / 2
        area = Rect(piece.x0, y, piece.x1, y)
        found[bisect_right(starts, piece.start) - 1].append((piece.page, area))
    for number, block in enumerate(() if body.frames else body.blocks, 1):
        for index in {bisect_right(starts, at) - 1 for at in (block.start, block.end)}:
            found[index].append((number, Rect(0, 0, 0, 0)))
    return found


def _tables_by_block(body: Body) -> dict[int, pb.Table]:
    numbers = (n for n, block in enumerate(body.blocks, 1) if block.kind == pb.BLOCK_KIND_TABLE)
    return dict(zip(numbers, body.tables, strict=True))


def _row_places(row: TextStrip, body: Body, tables: dict[int, pb.Table]) -> Iterator[_Place]:
    if body.frames:
        yield row.page, Rect(row.x0, row.y, row.x1, row.y)
        return
    for span in row.spans:
        number = bisect_right(body.blocks, span.start, key=attrgetter("start"))
        yield number, _cells_area(tables[number], span) if number in tables else Rect(0, 0, 0, 0)


def _cells_area(table: pb.Table, span: Span) -> Rect:
    first, last = (
        table.cells[bisect_right(table.cells, at, key=attrgetter("start")) - 1]
        for at in (span.start, span.end - 1)
    )
    return Rect(first.col + 0.5, first.row + 0.5, last.col + 0.5, last.row + 0.5)


def _window(index: int, areas: dict[int, Rect]) -> Rect:
    """A document's share of a page or a table: up to halfway to each of its neighbours."""
    if (own := areas.get(index)) is None:
        return Rect(0, 0, 0, 0)
    has_columns = any(_are_level(*pair) for pair in combinations(areas.values(), 2))
    x0, y0, x1, y1 = -_FAR, -_FAR, _FAR, _FAR
    for other in (area for at, area in areas.items() if at != index):
        if has_columns and other.x0 > own.x1:
            x1 = min(x1, (own.x1 + other.x0) / 2)
        elif has_columns and other.x1 < own.x0:
            x0 = max(x0, (own.x0 + other.x1) / 2)
        elif other.y0 > own.y1:
            y1 = min(y1, (own.y1 + other.y0) / 2)
        else:
            y0 = max(y0, (own.y0 + other.y1) / 2)
    return Rect(x0, y0, x1, y1)


def _are_level(one: Rect, other: Rect) -> bool:
    return one.y0 <= other.y1 and other.y0 <= one.y1


def _overlap(one: Rect, other: Rect) -> bool:
    return _are_level(one, other) and one.x0 <= other.x1 and other.x0 <= one.x1
