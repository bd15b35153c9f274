"""Finds footnotes: small marked lines at the foot of a column, under a ruling."""

import re
from collections.abc import Sequence

from pincite_structurer.document.layout.pages import LayoutPage
from pincite_structurer.document.layout.rows import TextRow
from pincite_structurer.document.layout.rulings import between
from pincite_structurer.document.layout.tables.model import LayoutTable

FOOTNOTE_SIZE = 0.92  # times the body's size
FOOTNOTE_ZONE = 0.5  # of the page's height, below which footnotes start
RULING_REACH = 3.0  # ems above the first footnote

_MARK = re.compile(r"\(?\s?\d{1,3}(?![\d.,、．%年])|\[\d{1,3}\]|\(?[¹²³⁴-⁹]|[*†‡①-⑳]")


def footnotes_in(
    rows: Sequence[TextRow], tables: Sequence[LayoutTable], page: LayoutPage, body_size: float
) -> tuple[Sequence[TextRow], list[list[TextRow]]]:
    """A column's rows without its footnotes, and the rows of each footnote."""
    # What stands right under a table's last ruling is the table's own note.
    lowest = max((table.rect.y1 for table in tables), default=0.0)
    start = len(rows)
    for index in range(len(rows) - 1, 0, -1):
        row, above = rows[index], rows[index - 1]
        if row.size > FOOTNOTE_SIZE * body_size or row.y < FOOTNOTE_ZONE * page.height:
            break
        top = max(above.y1 + row.size / 4, row.y0 - RULING_REACH * row.size, lowest + row.size)
        if _MARK.match(row.text) and any(
            r.start < row.x1 for r in between(page.levels, top, row.y)
        ):
            start = index
    notes: list[list[TextRow]] = []
    for row in rows[start:]:
        if _MARK.match(row.text):
            notes.append([])
        notes[-1].append(row)
    return rows[:start], notes
