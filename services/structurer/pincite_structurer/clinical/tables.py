"""Lists a document's tables, with those that plain text lays out by tabs."""

from collections.abc import Iterator
from itertools import accumulate, groupby

from pincite.text.spans import Found, Span
from pincite.v1 import document_pb2 as pb
from pincite_structurer.document.body import Body
from pincite_structurer.document.layout.marks import MARKER


def tables_of(body: Body) -> list[pb.Table]:
    """All tables in order. Read as prose, a tabbed row's last cell would pass for a dose."""
    return sorted([*body.tables, *_tabbed(body)], key=lambda table: table.start)


def _tabbed(body: Body) -> Iterator[pb.Table]:
    ruled = Found(Span(table.start, table.end) for table in body.tables)
    texts = body.text.split("\n")
    starts = accumulate((len(text) + 1 for text in texts), initial=0)
    lines = zip(starts, texts, strict=False)
    for width, run in groupby(lines, lambda line: 1 if ruled.at(line[0]) else _width(line[1])):
        rows = list(run)
        if width > 1 and len(rows) > 1:
            cells = [cell for row, line in enumerate(rows) for cell in _cells(row, *line)]
            yield pb.Table(cells=cells, start=cells[0].start, end=cells[-1].end)


def _width(line: str) -> int:
    first, *others = line.split("\t")
    is_list_item = len(others) == 1 and (first.isdecimal() or MARKER.fullmatch(first.strip()))
    return 1 if is_list_item else 1 + len(others)


def _cells(row: int, start: int, line: str) -> Iterator[pb.Cell]:
    for col, text in enumerate(line.split("\t")):
        end = start + len(text)
        yield pb.Cell(row=row, col=col, row_span=1, col_span=1, text=text, start=start, end=end)
        start = end + 1
