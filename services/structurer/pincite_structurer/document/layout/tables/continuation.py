"""Joins a table that runs over several pages or columns, keeping its header once."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from pincite.v1 import document_pb2 as pb
from pincite_structurer.document.layout.marks import ends_sentence
from pincite_structurer.document.layout.pages import NoiseRuns
from pincite_structurer.document.layout.rows import rows_of
from pincite_structurer.document.layout.tables.cell_text import PADDING
from pincite_structurer.document.layout.tables.model import LayoutCell, LayoutTable
from pincite_structurer.document.layout.tables.values import is_measurement, is_value

SAME_WALL = 0.04  # of the table's width: scans shift and stretch a little
HEADER_ROWS = 5


def goes_on(table: LayoutTable, more: LayoutTable) -> bool:
    """Whether a table that opens a page is the rest of the one that closed the page before."""
    if table.turn or more.turn:
        return False
    if more.areas[0][0] != table.areas[-1][0] + 1 or len(table.walls) != len(more.walls):
        return False
    width = table.walls[-1] - table.walls[0]
    shift = more.walls[0] - table.walls[0]  # facing pages have mirrored margins
    pairs = zip(table.walls, more.walls, strict=True)
    if all(abs(wall - shift - own) <= SAME_WALL * width for own, wall in pairs):
        return True
    return _repeated_rows(table, more) > 0 or _keeps_to_walls(table, more)


def joined(parts: Sequence[LayoutTable]) -> tuple[LayoutTable, list[NoiseRuns]]:
    """The whole table, and the headers that its later parts repeat."""
    cells = list(parts[0].cells)
    height = _height(cells)
    repeats = []
    bottom = [index for index, cell in enumerate(cells) if cell.row + cell.row_span == height]
    for part in parts[1:]:
        skipped = _repeated_rows(parts[0], part)
        for _, row in groupby(
            (c for c in part.cells if c.row < skipped), key=lambda cell: cell.row
        ):
            if runs := [run for cell in row for run in cell.runs]:
                repeats.append(NoiseRuns(pb.NOISE_KIND_HEADER, runs))
        rest = [cell for cell in part.cells if cell.row >= skipped]
        if not rest:
            continue
        above = {(cells[index].col, cells[index].col_span): index for index in bottom}
        top = [cell for cell in rest if cell.row == skipped]
        is_split = _is_split_row([cells[index] for index in bottom], top)
        offset = height - skipped - is_split
        start = len(cells)
        for cell in rest:
            index = above.get((cell.col, cell.col_span)) if cell.row == skipped else None
            if index is not None and (is_split or _is_merged_on(cells[index], cell, parts[0])):
                cells[index] = cells[index]._replace(
                    row_span=cells[index].row_span + cell.row_span - is_split,
                    boxes=[*cells[index].boxes, *cell.boxes],
                )
            else:
                cells.append(cell._replace(row=cell.row + offset))
        height = offset + _height(rest)
        bottom = [
            i
            for i in (*bottom, *range(start, len(cells)))
            if cells[i].row + cells[i].row_span == height
        ]
    areas = [area for part in parts for area in part.areas]
    filler = [run for part in parts for run in part.filler]
    return LayoutTable(cells, parts[-1].walls, areas, filler), repeats


def _repeated_rows(table: LayoutTable, more: LayoutTable) -> int:
    """How many rows at the top of a later part repeat the header. Data that repeats is data."""
    count = 0
    for own, other in zip(_top_rows(table), _top_rows(more), strict=False):
        if own != other or not own or any(map(is_measurement, own)):
            break
        count += 1
    while any(cell.row < count < cell.row + cell.row_span for cell in more.cells):
        count -= 1
    return count


def _top_rows(table: LayoutTable) -> list[list[str]]:
    rows: list[list[str]] = [[] for _ in range(HEADER_ROWS)]
    for cell in table.cells:
        if cell.row >= HEADER_ROWS:
            break
        if text := _text(cell):
            rows[cell.row].append(text)
    return rows


def _keeps_to_walls(table: LayoutTable, more: LayoutTable) -> bool:
    """Whether a later part's text stays in the columns. Unruled walls move with the text."""
    return all(
        (not cell.col or table.walls[cell.col] <= run.x)
        and (
            cell.col + cell.col_span + 1 == len(table.walls)
            or run.x <= table.walls[cell.col + cell.col_span]
        )
        for cell in more.cells
        for run in cell.runs
    )


def _is_split_row(above: Sequence[LayoutCell], below: Sequence[LayoutCell]) -> bool:
    """Whether the page broke inside a row: words go on under unfinished ones, and nothing else."""
    before = {(cell.col, cell.col_span): cell for cell in above}
    if set(before) != {(cell.col, cell.col_span) for cell in below}:
        return False
    pairs = [(before[cell.col, cell.col_span], cell) for cell in below if cell.runs]
    are_words = all(cell.runs and not is_value(_text(cell)) for pair in pairs for cell in pair)
    is_partial = 0 < len(pairs) < sum(bool(cell.runs) for cell in above)
    return is_partial and are_words and any(_is_cut_short(first) for first, _ in pairs)


def _is_cut_short(cell: LayoutCell) -> bool:
    """Whether a cell's text breaks off. In the first column, its line must also be full."""
    box = cell.boxes[-1]
    lines = rows_of(box.runs)
    if not lines or ends_sentence(lines[-1].text):
        return False
    room = (box.rect.x1 - box.rect.x0) - (lines[-1].x1 - lines[-1].x0)
    return cell.col > 0 or room < PADDING * lines[-1].size


def _is_merged_on(above: LayoutCell, below: LayoutCell, first_part: LayoutTable) -> bool:
    """Whether an empty cell at the top of a page is the rest of a merged one."""
    if below.runs or not above.runs:
        return False
    return below.row_span > 1 or any(
        cell.col == above.col and cell.row_span > 1 and cell.row for cell in first_part.cells
    )


def _text(cell: LayoutCell) -> str:
    return "".join("".join(row.text.split()) for row in rows_of(cell.runs))


def _height(cells: Iterable[LayoutCell]) -> int:
    return max(cell.row + cell.row_span for cell in cells)
