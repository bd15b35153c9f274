"""Finds tables that lie on their side on an upright page, by rotating the page."""

from collections.abc import Sequence
from dataclasses import replace

from pincite_structurer.document.body import transform
from pincite_structurer.document.layout.rows import rows_of, runs_in
from pincite_structurer.document.layout.rules import rules_of
from pincite_structurer.document.layout.runs import LEVEL_DEGREES, Run, even_edges
from pincite_structurer.document.layout.sheets import Sheet, holds, strokes_of
from pincite_structurer.document.layout.tables.model import Table
from pincite_structurer.document.layout.tables.ruled import ruled_tables
from pincite_structurer.document.layout.tables.unruled import unruled_tables
from pincite_structurer.packs import Packs

FEWEST_CELLS = 6
SURE = 0.95  # OCR's confidence: with less, it reads a chart's hatched bars as turned text
# For text at an angle: the matrix that makes it level, and the one that turns it back.
_CLOCKWISE, _COUNTERCLOCKWISE = (0, -1, 0, 1, 0, 0, 0, 0, 1), (0, 1, 0, -1, 0, 0, 0, 0, 1)
_TURNS = {90: (_CLOCKWISE, _COUNTERCLOCKWISE), -90: (_COUNTERCLOCKWISE, _CLOCKWISE)}


def turned_tables(sheet: Sheet, packs: Packs) -> tuple[list[Table], Sheet]:
    """The tables, and the sheet without their text."""
    tables = []
    for angle, (there, back) in _TURNS.items():
        sideways = [
            run
            for run in sheet.runs
            if abs(run.angle - angle) <= LEVEL_DEGREES and run.confidence >= SURE
        ]
        if len(sideways) < FEWEST_CELLS:
            continue
        for table in _tables(_level(sheet, sideways, there), packs):
            area = transform(table.rect, back)
            inside = {run for run in sheet.runs if holds(area, run.x, run.y)}
            # Other text among it makes it an upright table's headings, or a chart's labels.
            if inside <= set(sideways):
                filler = [_turned(run, back) for run in table.filler]
                tables.append(
                    replace(table, areas=[(sheet.number, area)], filler=filler, turn=back)
                )
                sheet = replace(sheet, runs=[run for run in sheet.runs if run not in inside])
    return tables, sheet


def _turned(run: Run, matrix: Sequence[float]) -> Run:
    x0, y0, x1, y1 = transform(run.rect, matrix)
    return replace(run, x0=x0, y0=y0, x1=x1, y1=y1, edges=())


def _tables(sheet: Sheet, packs: Packs) -> list[Table]:
    ruled, rest = ruled_tables(sheet, packs)
    unruled, left = unruled_tables(rows_of(rest), ruled, sheet, packs)
    # The area must hold a table's own text and no other, or some would be lost or doubled.
    others = runs_in(left)
    return [t for t in (*ruled, *unruled) if not any(holds(t.rect, r.x, r.y) for r in others)]


def _level(sheet: Sheet, runs: Sequence[Run], matrix: Sequence[float]) -> Sheet:
    def level(run: Run) -> Run:
        run = _turned(run, matrix)
        return replace(run, edges=even_edges(run.text, run.x0, run.x1), angle=0)

    levels, uprights = rules_of(transform(stroke, matrix) for stroke in strokes_of(sheet))
    return replace(
        sheet,
        runs=list(map(level, runs)),
        levels=levels,
        uprights=uprights,
        fills=[transform(fill, matrix) for fill in sheet.fills],
        figures=[transform(figure, matrix) for figure in sheet.figures],
    )
