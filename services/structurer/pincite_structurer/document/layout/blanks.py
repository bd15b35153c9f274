"""Restores the underlined blanks of a form, which are drawn and so missing from its text."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from pincite_structurer.document.layout.rows import TextRow, row_of
from pincite_structurer.document.layout.rulings import Ruling, between
from pincite_structurer.document.layout.runs import TextRun, even_edges

BLANK = "____"
UNDERLINE = (0.15, 1.0)  # ems below a line's middle
SHORTEST_BLANK = 1.2  # ems
BESIDE = 1.6  # ems between a blank and the words it belongs to, a full-width colon's white included
TOUCH = 0.45  # ems by which a blank may run under its neighbours


def with_blanks(rows: Sequence[TextRow], levels: Sequence[Ruling]) -> Iterator[TextRow]:
    """Each row with its empty blanks written in, and as wide as its underlines reach."""
    carried = False
    for row in rows:
        low, high = row.y + UNDERLINE[0] * row.size, row.y + UNDERLINE[1] * row.size
        lines = [ruling for ruling in between(levels, low, high) if _is_beside(ruling, row)]
        if not lines:
            carried = False
            yield row
            continue
        lines.sort(key=lambda ruling: ruling.start)
        empty = [ruling for ruling in lines if _is_empty(ruling, row)]
        if carried and empty and empty[0].start < row.x0:
            del empty[0]  # the rest of a blank that was filled on the line above
        carried = lines[-1].end > row.x1 - row.size and lines[-1] not in empty
        whole = row_of([*row.runs, *(_blank(ruling, row) for ruling in empty)])
        yield _widened(whole, lines)


def _widened(row: TextRow, lines: Sequence[Ruling]) -> TextRow:
    """Extends a row to the ends of its underlines, so a value in mid-blank leaves no wide gap."""
    glue = list(row.glue)
    for index, (before, run) in enumerate(pairwise(row.runs), 1):
        gap = run.x0 - before.x1
        if glue[index] == "\t" and any(
            ruling.overlap(before.x1, run.x0) > gap / 2 for ruling in lines
        ):
            glue[index] = " "
    text = "".join(before + run.text for before, run in zip(glue, row.runs, strict=True))
    x0, x1 = min(row.x0, lines[0].start), max(row.x1, lines[-1].end)
    return replace(row, glue=glue, text=text, x0=x0, x1=x1)


def _is_beside(ruling: Ruling, row: TextRow) -> bool:
    """Whether it goes with the row's words, and is no border under the whole row."""
    if ruling.start < row.x0 + row.size / 2 and ruling.end > row.x1 - row.size / 2:
        return False
    return any(ruling.overlap(run.x0, run.x1) > -BESIDE * row.size for run in row.runs)


def _is_empty(ruling: Ruling, row: TextRow) -> bool:
    touch = TOUCH * row.size
    return ruling.length >= SHORTEST_BLANK * row.size and not any(
        ruling.start + touch < run.x < ruling.end - touch
        or ruling.overlap(run.x0, run.x1) > 2 * touch
        for run in row.runs
    )


def _blank(ruling: Ruling, row: TextRow) -> TextRun:
    edges = even_edges(BLANK, ruling.start, ruling.end)
    return TextRun(BLANK, row.page, ruling.start, row.y0, ruling.end, row.y1, row.size, edges)
