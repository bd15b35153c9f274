"""Finds tables that lie on their side on an upright page, by rotating the page."""

from collections.abc import Sequence
from dataclasses import replace

from pincite_structurer.document.body import transform
from pincite_structurer.document.layout.pages import LayoutPage, holds, strokes_of
from pincite_structurer.document.layout.rows import rows_of, runs_in
from pincite_structurer.document.layout.rulings import rulings_of
from pincite_structurer.document.layout.runs import LEVEL_DEGREES, TextRun, even_edges
from pincite_structurer.document.layout.tables.model import LayoutTable
from pincite_structurer.document.layout.tables.ruled import ruled_tables
from pincite_structurer.document.layout.tables.unruled import unruled_tables
from pincite_structurer.packs import Packs

FEWEST_CELLS = 6
SURE = 0.95  # OCR's confidence: with less, it reads a chart's hatched bars as turned text
# For text at an angle: the matrix that makes it level, and the one that turns it back.
_CLOCKWISE, _COUNTERCLOCKWISE = (0, -1, 0, 1, 0, 0, 0, 0, 1), (0, 1, 0, -1, 0, 0, 0, 0, 1)
_TURNS = {90: (_CLOCKWISE, _COUNTERCLOCKWISE), -90: (_COUNTERCLOCKWISE, _CLOCKWISE)}


def turned_tables(page: LayoutPage, packs: Packs) -> tuple[list[LayoutTable], LayoutPage]:
    """The tables, and the page without their text."""
    tables = []
    for angle, (there, back) in _TURNS.items():
        sideways = [
            run
            for run in page.runs
            if abs(run.angle - angle) <= LEVEL_DEGREES and run.confidence >= SURE
        ]
        if len(sideways) < FEWEST_CELLS:
            continue
        for table in _tables(_level(page, sideways, there), packs):
            area = transform(table.rect, back)
            inside = {run for run in page.runs if holds(area, run.x, run.y)}
            # Other text among it makes it an upright table's headings, or a chart's labels.
            if inside <= set(sideways):
                filler = [_turned(run, back) for run in table.filler]
                tables.append(replace(table, areas=[(page.number, area)], filler=filler, turn=back))
                page = replace(page, runs=[run for run in page.runs if run not in inside])
    return tables, page


def _turned(run: TextRun, matrix: Sequence[float]) -> TextRun:
    x0, y0, x1, y1 = transform(run.rect, matrix)
    return replace(run, x0=x0, y0=y0, x1=x1, y1=y1, edges=())


def _tables(page: LayoutPage, packs: Packs) -> list[LayoutTable]:
    ruled, rest = ruled_tables(page, packs)
    unruled, left = unruled_tables(rows_of(rest), ruled, page, packs)
    # The area must hold a table's own text and no other, or some would be lost or doubled.
    others = runs_in(left)
    return [t for t in (*ruled, *unruled) if not any(holds(t.rect, r.x, r.y) for r in others)]


def _level(page: LayoutPage, runs: Sequence[TextRun], matrix: Sequence[float]) -> LayoutPage:
    def level(run: TextRun) -> TextRun:
        run = _turned(run, matrix)
        return replace(run, edges=even_edges(run.text, run.x0, run.x1), angle=0)

    levels, uprights = rulings_of(transform(stroke, matrix) for stroke in strokes_of(page))
    return replace(
        page,
        runs=list(map(level, runs)),
        levels=levels,
        uprights=uprights,
        fills=[transform(fill, matrix) for fill in page.fills],
        figures=[transform(figure, matrix) for figure in page.figures],
    )
