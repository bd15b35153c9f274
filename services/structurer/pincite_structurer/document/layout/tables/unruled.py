"""Finds tables with no upright rulings: where one starts and ends among a column's rows."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pincite_structurer.document.body import Rect, bounds
from pincite_structurer.document.layout.marks import LABEL, ends_sentence
from pincite_structurer.document.layout.pages import LayoutPage
from pincite_structurer.document.layout.rows import TextRow, runs_in
from pincite_structurer.document.layout.rulings import Ruling, between, joined
from pincite_structurer.document.layout.tables.alignment import (
    XRange,
    columns_of,
    overlapped,
    pulled_apart,
)
from pincite_structurer.document.layout.tables.charts import Charts
from pincite_structurer.document.layout.tables.grid import (
    entry_of,
    header_length,
    is_wide,
    table_from,
)
from pincite_structurer.document.layout.tables.model import LayoutTable
from pincite_structurer.document.layout.tables.plausibility import is_table
from pincite_structurer.document.layout.tables.row_grouping import rows_among
from pincite_structurer.document.layout.tables.stretches import (
    TableLine,
    is_caption,
    stretches_of,
    text_line,
)
from pincite_structurer.document.layout.tables.values import is_figure
from pincite_structurer.packs import Packs

LINES_ABOVE = 6  # undivided lines that a header may add, or between a caption and its table
LINES_BELOW = 12  # undivided lines that a last row may add
CLOSE = 1.9  # ems from line to line, within which an undivided line may belong
FARTHEST = 2.8  # ems from line to line, where a ruling says that the line belongs
RULING_REACH = 1.8  # ems from a line's middle to the ruling that opens or closes its table
OVERHANG = 3.0  # ems by which a heading may pass the last column's text
NOTE_MARK = 4  # characters
NOTE_LENGTH = 40  # characters
CELL_PADDING = 16.0  # points on both sides together
FRAMING_RULINGS = 3  # above, under the header and below; two suffice for three columns


def unruled_tables(
    rows: Sequence[TextRow], ruled: Sequence[LayoutTable], page: LayoutPage, packs: Packs
) -> tuple[list[LayoutTable], list[TextRow]]:
    """The tables among a column's rows, and the rows that are left."""
    lines = [text_line(row) for row in rows]
    barriers = [(table.rect.y0 + table.rect.y1) / 2 for table in ruled]
    stretches = [stretch for stretch in stretches_of(lines, barriers, packs) if len(stretch) > 1]
    levels = _levels(lines, page) if stretches else []
    charts = Charts(page)
    tables, done = [], 0
    rest: list[TextRow] = []
    for stretch in stretches:
        divided = _without_strays(lines, [i for i in stretch if i >= done and lines[i].is_divided])
        extents = _columns([lines[index].phrases for index in divided], levels)
        if len(extents) < 2:
            continue
        setting = _TableArea(lines, extents, levels, packs)
        cells = _cells([lines[index] for index in divided], extents)
        is_framed = setting.frames(divided[0], divided[-1])
        area = bounds([rows[index].rect for index in divided])
        if not is_table(cells, extents, page.figures, is_framed=is_framed):
            continue
        if charts.own(area, runs_in(rows[index] for index in divided)):
            continue
        first, end = setting.top(divided[0], done), setting.end(divided[0], divided[-1])
        table = table_from(_cells(lines[first:end], extents), extents, levels)
        tables.append(replace(table, filler=[r for line in lines[first:end] for r in line.filler]))
        rest += rows[done:first]
        done = end
    return tables, [*rest, *rows[done:]]


@dataclass(frozen=True, slots=True)
class _TableArea:
    """The lines and rulings around a table's columns."""

    lines: Sequence[TableLine]
    extents: Sequence[XRange]
    levels: Sequence[Ruling]
    packs: Packs

    def frames(self, first: int, last: int) -> bool:
        """Whether rulings or a caption announce a table."""
        top, bottom = self.lines[first].row, self.lines[last].row
        reach = RULING_REACH * top.size
        rulings = {ruling.at for ruling in self._wide(top.y - reach, bottom.y + reach)}
        if len(rulings) >= FRAMING_RULINGS - (len(self.extents) > 2):
            return True
        above = self.lines[max(first - LINES_ABOVE // 2, 0) : first]
        caption, of_figure = map(self.packs.pattern, ("layout.caption", "layout.figure_caption"))
        return any(caption.match(it.row.text) and not of_figure.match(it.row.text) for it in above)

    def top(self, start: int, limit: int) -> int:
        """The table's first line: undivided lines above it may be part of its header."""
        first = start
        while first > max(limit, start - LINES_ABOVE):
            line, below = self.lines[first - 1], self.lines[first].row
            if below.y - line.row.y > FARTHEST * below.size or line.is_divided:
                break
            if line.is_typed_ruling:
                return first - 1
            if is_caption(line, self.packs) or not self._heads(line.row, below):
                break
            first -= 1
        return first

    def end(self, start: int, last: int) -> int:
        """The end of the table: undivided lines below it may be the rest of its last row."""
        widths = [extent.x1 - extent.x0 for extent in self.extents]
        recent = self.lines[max(start, last - LINES_ABOVE) : last + 1]
        entries = [entry_of(line, self.extents) for line in _cells(recent, self.extents)]
        end = last + 1
        for line in self.lines[end : end + LINES_BELOW]:
            row, above = line.row, self.lines[end - 1].row
            if row.y - above.y > CLOSE * row.size or line.is_divided:
                break
            if line.is_typed_ruling:
                return end + 1
            is_outside = len(overlapped(self.extents, row)) != 1 or self._wide(above.y, row.y)
            if is_outside or is_caption(line, self.packs):
                break
            entries.append(entry_of(line.phrases, self.extents))
            is_closed = self._wide(row.y, row.y + RULING_REACH * row.size)
            if not is_closed and len(rows_among(entries, widths)[-1]) == 1:
                break
            end += 1
        return end

    def _heads(self, row: TextRow, below: TextRow) -> bool:
        """Whether a lone phrase is a heading over some columns, and not the table's title."""
        stub, last = self.extents[0], self.extents[-1]
        if any(ruling.start < stub.x1 for ruling in self._wide(row.y, below.y)):
            return False
        is_under_ruling = bool(self._wide(row.y - RULING_REACH * row.size, row.y))
        is_spanning = len(overlapped(self.extents, row)) > 1
        if row.x0 < stub.x1:
            return is_under_ruling and not is_spanning
        if row.x1 > last.x1 + OVERHANG * row.size:
            return False
        under = between(self.levels, row.y, below.y)
        if is_under_ruling or any(ruling.overlap(row.x0, row.x1) > 0 for ruling in under):
            return True
        is_title = is_spanning and abs(row.x0 + row.x1 - stub.x0 - last.x1) / 2 < row.size
        return not (is_title or below.y - row.y > CLOSE * row.size or LABEL.match(row.text))

    def _wide(self, top: float, bottom: float) -> list[Ruling]:
        return [
            ruling for ruling in between(self.levels, top, bottom) if is_wide(ruling, self.extents)
        ]


def _levels(lines: Sequence[TableLine], page: LayoutPage) -> list[Ruling]:
    """Whatever parts rows: rulings, typed ones too, and the edges of shaded bands."""
    typed = [Ruling(r.y, r.x0, r.x1) for line in lines if line.is_typed_ruling for r in line.filler]
    shaded = [
        Ruling(y, fill.x0, fill.x1) for fill in _bands(page.fills) for y in (fill.y0, fill.y1)
    ]
    return joined([*page.levels, *typed, *shaded])


def _bands(fills: Sequence[Rect]) -> list[Rect]:
    """The shaded bands, less the fills that Word repeats for each line of a shaded cell."""
    bands: list[Rect] = []
    open_bands: list[Rect] = []
    for fill in sorted(fills, key=lambda fill: (round(fill.y0), fill.y0 - fill.y1, fill.x0)):
        open_bands = [band for band in open_bands if band.y1 > fill.y0]
        if not any(_is_line_of(fill, band) for band in open_bands):
            bands.append(fill)
            open_bands.append(fill)
    return bands


def _is_line_of(fill: Rect, cell: Rect) -> bool:
    left, right = fill.x0 - cell.x0, cell.x1 - fill.x1
    return min(left, right) > -1 and left + right < CELL_PADDING and fill.y1 < cell.y1 + 1


def _without_strays(lines: Sequence[TableLine], divided: list[int]) -> list[int]:
    """The divided lines, less a form's line or a note at either end."""
    fullest = max((len(lines[index].phrases) for index in divided), default=0)
    for end in (0, -1):
        while divided and _is_stray(lines[divided[end]], fullest):
            del divided[end]
    return divided


def _is_stray(line: TableLine, fullest: int) -> bool:
    first, *rest = line.phrases
    if len(line.phrases) == fullest or any(is_figure(phrase.text) for phrase in rest):
        return False
    is_note = len(first.text) <= NOTE_MARK or ends_sentence(line.row.text)
    if len(rest) == 1 and len(rest[0].text) > NOTE_LENGTH and is_note:
        return True
    return all(LABEL.match(phrase.text) for phrase in line.phrases)


def _columns(lines: Sequence[Sequence[TextRow]], levels: Sequence[Ruling]) -> list[XRange]:
    """The columns, which the body decides where there is enough of it."""
    if len(lines) < 2:
        return []
    extents = columns_of(lines)
    length = header_length([entry_of(line, extents) for line in lines], extents, levels)
    if len(lines) - length < 2:
        return extents
    extents = columns_of([_pulled_apart(line, extents) for line in lines[length:]])
    headings = lines[length - 1] if length else ()
    headed = {0, *(column for heading in headings for column in overlapped(extents, heading))}
    for heading in reversed(headings):  # a column may have a heading and nothing under it
        at = overlapped(extents, heading)
        if not at and {max(at.start - 1, 0), min(at.start, len(extents) - 1)} <= headed:
            extents.insert(at.start, XRange(heading.x0, heading.x1))
            headed = {c + (c >= at.start) for c in headed} | {at.start}
    return extents


def _cells(lines: Sequence[TableLine], extents: Sequence[XRange]) -> list[list[TextRow]]:
    return [_pulled_apart(line.phrases, extents) for line in lines if line.phrases]


def _pulled_apart(phrases: Sequence[TextRow], extents: Sequence[XRange]) -> list[TextRow]:
    return [part for phrase in phrases for part in pulled_apart(phrase, extents)]
