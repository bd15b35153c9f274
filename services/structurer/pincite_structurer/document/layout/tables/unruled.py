"""Finds tables with no upright rulings: where one starts and ends among a column's rows."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pincite_structurer.document.body import Rect, bounds
from pincite_structurer.document.layout.marks import LABEL, ends_sentence
from pincite_structurer.document.layout.rows import Row, runs_in
from pincite_structurer.document.layout.rules import Rule, between, joined
from pincite_structurer.document.layout.sheets import Sheet
from pincite_structurer.document.layout.tables.alignment import (
    Span,
    columns_of,
    overlapped,
    pulled_apart,
)
from pincite_structurer.document.layout.tables.charts import Charts
from pincite_structurer.document.layout.tables.entries import rows_among
from pincite_structurer.document.layout.tables.evidence import is_table
from pincite_structurer.document.layout.tables.grid import (
    entry_of,
    header_length,
    is_wide,
    table_from,
)
from pincite_structurer.document.layout.tables.model import Table
from pincite_structurer.document.layout.tables.stretches import (
    TextLine,
    is_caption,
    stretches_of,
    text_line,
)
from pincite_structurer.document.layout.tables.values import is_figure
from pincite_structurer.packs import Packs

LINES_ABOVE = 6  # undivided lines that a header may add, or between a caption and its table
LINES_BELOW = 12  # undivided lines that a last row may add
CLOSE = 1.9  # ems from line to line, within which an undivided line may belong
FARTHEST = 2.8  # ems from line to line, where a rule says that the line belongs
RULE_REACH = 1.8  # ems from a line's middle to the rule that opens or closes its table
OVERHANG = 3.0  # ems by which a heading may pass the last column's text
NOTE_MARK = 4  # characters
NOTE_LENGTH = 40  # characters
CELL_PADDING = 16.0  # points on both sides together
FRAMING_RULES = 3  # above, under the header and below; two suffice for three columns


def unruled_tables(
    rows: Sequence[Row], ruled: Sequence[Table], sheet: Sheet, packs: Packs
) -> tuple[list[Table], list[Row]]:
    """The tables among a column's rows, and the rows that are left."""
    lines = [text_line(row) for row in rows]
    barriers = [(table.rect.y0 + table.rect.y1) / 2 for table in ruled]
    stretches = [stretch for stretch in stretches_of(lines, barriers, packs) if len(stretch) > 1]
    levels = _levels(lines, sheet) if stretches else []
    charts = Charts(sheet)
    tables, done = [], 0
    rest: list[Row] = []
    for stretch in stretches:
        divided = _without_strays(lines, [i for i in stretch if i >= done and lines[i].is_divided])
        spans = _columns([lines[index].phrases for index in divided], levels)
        if len(spans) < 2:
            continue
        setting = _Setting(lines, spans, levels, packs)
        cells = _cells([lines[index] for index in divided], spans)
        is_framed = setting.frames(divided[0], divided[-1])
        area = bounds([rows[index].rect for index in divided])
        if not is_table(cells, spans, sheet.figures, is_framed=is_framed):
            continue
        if charts.own(area, runs_in(rows[index] for index in divided)):
            continue
        first, end = setting.top(divided[0], done), setting.end(divided[0], divided[-1])
        table = table_from(_cells(lines[first:end], spans), spans, levels)
        tables.append(replace(table, filler=[r for line in lines[first:end] for r in line.filler]))
        rest += rows[done:first]
        done = end
    return tables, [*rest, *rows[done:]]


@dataclass(frozen=True, slots=True)
class _Setting:
    """The lines and rules around a table's columns."""

    lines: Sequence[TextLine]
    spans: Sequence[Span]
    levels: Sequence[Rule]
    packs: Packs

    def frames(self, first: int, last: int) -> bool:
        """Whether rules or a caption announce a table."""
        top, bottom = self.lines[first].row, self.lines[last].row
        reach = RULE_REACH * top.size
        rules = {rule.at for rule in self._wide(top.y - reach, bottom.y + reach)}
        if len(rules) >= FRAMING_RULES - (len(self.spans) > 2):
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
            if line.is_typed_rule:
                return first - 1
            if is_caption(line, self.packs) or not self._heads(line.row, below):
                break
            first -= 1
        return first

    def end(self, start: int, last: int) -> int:
        """The end of the table: undivided lines below it may be the rest of its last row."""
        widths = [span.x1 - span.x0 for span in self.spans]
        recent = self.lines[max(start, last - LINES_ABOVE) : last + 1]
        entries = [entry_of(line, self.spans) for line in _cells(recent, self.spans)]
        end = last + 1
        for line in self.lines[end : end + LINES_BELOW]:
            row, above = line.row, self.lines[end - 1].row
            if row.y - above.y > CLOSE * row.size or line.is_divided:
                break
            if line.is_typed_rule:
                return end + 1
            is_outside = len(overlapped(self.spans, row)) != 1 or self._wide(above.y, row.y)
            if is_outside or is_caption(line, self.packs):
                break
            entries.append(entry_of(line.phrases, self.spans))
            is_closed = self._wide(row.y, row.y + RULE_REACH * row.size)
            if not is_closed and len(rows_among(entries, widths)[-1]) == 1:
                break
            end += 1
        return end

    def _heads(self, row: Row, below: Row) -> bool:
        """Whether a lone phrase is a heading over some columns, and not the table's title."""
        stub, last = self.spans[0], self.spans[-1]
        if any(rule.start < stub.x1 for rule in self._wide(row.y, below.y)):
            return False
        is_under_rule = bool(self._wide(row.y - RULE_REACH * row.size, row.y))
        is_spanning = len(overlapped(self.spans, row)) > 1
        if row.x0 < stub.x1:
            return is_under_rule and not is_spanning
        if row.x1 > last.x1 + OVERHANG * row.size:
            return False
        under = between(self.levels, row.y, below.y)
        if is_under_rule or any(rule.overlap(row.x0, row.x1) > 0 for rule in under):
            return True
        is_title = is_spanning and abs(row.x0 + row.x1 - stub.x0 - last.x1) / 2 < row.size
        return not (is_title or below.y - row.y > CLOSE * row.size or LABEL.match(row.text))

    def _wide(self, top: float, bottom: float) -> list[Rule]:
        return [rule for rule in between(self.levels, top, bottom) if is_wide(rule, self.spans)]


def _levels(lines: Sequence[TextLine], sheet: Sheet) -> list[Rule]:
    """Whatever parts rows: rulings, typed ones too, and the edges of shaded bands."""
    typed = [Rule(r.y, r.x0, r.x1) for line in lines if line.is_typed_rule for r in line.filler]
    shaded = [Rule(y, fill.x0, fill.x1) for fill in _bands(sheet.fills) for y in (fill.y0, fill.y1)]
    return joined([*sheet.levels, *typed, *shaded])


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


def _without_strays(lines: Sequence[TextLine], divided: list[int]) -> list[int]:
    """The divided lines, less a form's line or a note at either end."""
    fullest = max((len(lines[index].phrases) for index in divided), default=0)
    for end in (0, -1):
        while divided and _is_stray(lines[divided[end]], fullest):
            del divided[end]
    return divided


def _is_stray(line: TextLine, fullest: int) -> bool:
    first, *rest = line.phrases
    if len(line.phrases) == fullest or any(is_figure(phrase.text) for phrase in rest):
        return False
    is_note = len(first.text) <= NOTE_MARK or ends_sentence(line.row.text)
    if len(rest) == 1 and len(rest[0].text) > NOTE_LENGTH and is_note:
        return True
    return all(LABEL.match(phrase.text) for phrase in line.phrases)


def _columns(lines: Sequence[Sequence[Row]], levels: Sequence[Rule]) -> list[Span]:
    """The columns, which the body decides where there is enough of it."""
    if len(lines) < 2:
        return []
    spans = columns_of(lines)
    length = header_length([entry_of(line, spans) for line in lines], spans, levels)
    if len(lines) - length < 2:
        return spans
    spans = columns_of([_pulled_apart(line, spans) for line in lines[length:]])
    headings = lines[length - 1] if length else ()
    headed = {0, *(column for heading in headings for column in overlapped(spans, heading))}
    for heading in reversed(headings):  # a column may have a heading and nothing under it
        at = overlapped(spans, heading)
        if not at and {max(at.start - 1, 0), min(at.start, len(spans) - 1)} <= headed:
            spans.insert(at.start, Span(heading.x0, heading.x1))
            headed = {c + (c >= at.start) for c in headed} | {at.start}
    return spans


def _cells(lines: Sequence[TextLine], spans: Sequence[Span]) -> list[list[Row]]:
    return [_pulled_apart(line.phrases, spans) for line in lines if line.phrases]


def _pulled_apart(phrases: Sequence[Row], spans: Sequence[Span]) -> list[Row]:
    return [part for phrase in phrases for part in pulled_apart(phrase, spans)]
