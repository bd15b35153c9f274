"""Bodies and pages for tests, built from plain text."""

import unicodedata
from itertools import groupby
from textwrap import dedent

from pincite.v1 import document_pb2 as pb
from pincite.v1.content_pb2 import Content, FlowBlock, Line, Page, Rect
from pincite_structurer.document.layout import lay_out

A4 = (595.0, 842.0)


def content_of(text):
    """A flowing file with one block a line.

    A line that starts with "# " or "## " is a bold heading of that level. Neighbouring lines that
    hold tabs are the rows of a table.
    """
    lines = [line for line in dedent(text).splitlines() if line.strip()]
    flow = []
    for is_table, group in groupby(lines, key=lambda line: "\t" in line):
        rows = list(group)
        flow += [_table(rows)] if is_table else map(_block, rows)
    return Content(format=pb.FORMAT_TEXT, flow=flow)


def body_of(text):
    """The body of `content_of(text)`."""
    return lay_out(content_of(text))


def line_at(text, x, y, size=10.0, **style):
    """A level line with its top left at (x, y). Chinese is one size wide, and Latin half that."""
    edges, left = [], x
    for character in text:
        width = size if unicodedata.east_asian_width(character) in "WF" else size / 2
        edges += [left, left + width]
        left += width
    rect = Rect(x0=x, y0=y, x1=left, y1=y + size)
    return Line(text=text, rect=rect, edges=edges, size=size, **style)


def page_of(lines, number=1, rulings=(), **more):
    """An A4 page with a text layer. A ruling is (x0, y0, x1, y1)."""
    more = {"width": A4[0], "height": A4[1], "source": pb.PAGE_SOURCE_TEXT_LAYER} | more
    strokes = [Rect(x0=x0, y0=y0, x1=x1, y1=y1) for x0, y0, x1, y1 in rulings]
    return Page(number=number, lines=lines, rulings=strokes, **more)


def body_of_pages(*pages):
    """The body of a PDF. Each page is a `Page` or a list of lines."""
    whole = [
        page if isinstance(page, Page) else page_of(page, number)
        for number, page in enumerate(pages, 1)
    ]
    return lay_out(Content(format=pb.FORMAT_PDF, pages=whole))


def _block(line):
    marks, _, title = line.partition(" ")
    if marks.strip("#") or not marks:
        return FlowBlock(kind=pb.BLOCK_KIND_PARAGRAPH, text=line.strip())
    return FlowBlock(
        kind=pb.BLOCK_KIND_HEADING, text=title, level=len(marks), bold_length=len(title)
    )


def _table(rows):
    cells = [
        pb.Cell(row=row, col=col, row_span=1, col_span=1, text=text.strip())
        for row, line in enumerate(rows)
        for col, text in enumerate(line.split("\t"))
    ]
    return FlowBlock(kind=pb.BLOCK_KIND_TABLE, cells=cells)
