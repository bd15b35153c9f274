"""Writes blocks into one text, and records where each piece of it stands on the page."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count, groupby, pairwise

from pincite.v1 import document_pb2 as pb
from pincite.v1.content_pb2 import FlowBlock
from pincite_structurer.document.body import (
    BodyBlock,
    Fragment,
    NoiseItem,
    PageFrame,
    Rect,
    bounds,
    boxes_of,
    transform,
)
from pincite_structurer.document.layout.line_joiner import LineJoiner
from pincite_structurer.document.layout.order import PageFigure
from pincite_structurer.document.layout.pages import NoiseRuns
from pincite_structurer.document.layout.reading import BodyElement, Paragraph
from pincite_structurer.document.layout.rows import TextRow, rows_of
from pincite_structurer.document.layout.runs import TextRun, usual_size
from pincite_structurer.document.layout.tables.cell_text import paragraphs_in
from pincite_structurer.document.layout.tables.model import LayoutTable


class BodyWriter:
    """A text that grows at its end, with the blocks, tables and fragments that point into it."""

    def __init__(self, joiner: LineJoiner, frames: dict[int, PageFrame]) -> None:
        self.blocks: list[BodyBlock] = []
        self.tables: list[pb.Table] = []
        self.placed: list[Fragment] = []
        self.noise: list[NoiseItem] = []
        self._joiner = joiner
        self._frames = frames
        self._pieces: list[str] = []
        self._length = 0
        self._lines = count()

    @property
    def text(self) -> str:
        return "".join(self._pieces)

    def add_flow(self, flow: FlowBlock) -> None:
        start = self._length
        if flow.kind == pb.BLOCK_KIND_TABLE:
            table = pb.Table(cells=sorted(flow.cells, key=lambda cell: (cell.row, cell.col)))
            row = None
            for cell in table.cells:
                self._divide(row, cell.row)
                row, cell.start = cell.row, self._length
                self._write(cell.text)
                cell.end = self._length
            self._close_table(table, start)
        else:
            self._write(flow.text)
        block = BodyBlock(
            flow.kind,
            start,
            self._length,
            level=flow.level,
            size=flow.size,
            bold_length=flow.bold_length,
            centered=flow.centered,
            indent=flow.indent,
        )
        self._close(block)

    def add(self, item: BodyElement) -> None:
        if isinstance(item, NoiseRuns):
            own = BodyWriter(self._joiner, self._frames)
            own._write_rows(rows_of(item.runs))
            self.noise.append(NoiseItem(item.kind, own.text, own.placed))
        elif isinstance(item, PageFigure):
            at = self._length
            self._close(BodyBlock(pb.BLOCK_KIND_FIGURE, at, at, page=item.page, areas=[item]))
        elif isinstance(item, LayoutTable):
            self._add_table(item)
        else:
            self._add_paragraph(item)

    def _add_paragraph(self, paragraph: Paragraph) -> None:
        start, lines = self._length, paragraph.lines
        rows = [line.row for line in lines]
        bold_length = self._write_rows(rows)
        columns = (list(group) for _, group in groupby(lines, key=lambda line: line.measure))
        block = BodyBlock(
            paragraph.kind,
            start,
            self._length,
            size=usual_size(run for row in rows for run in row.runs),
            bold_length=bold_length,
            centered=lines[-1].is_centered and (len(lines) == 1 or _share_middle(rows)),
            indent=max(lines[0].indent, 0.0),
            page=rows[0].page,
            areas=[(c[0].row.page, bounds([line.row.rect for line in c])) for c in columns],
        )
        self._close(block)

    def _add_table(self, found: LayoutTable) -> None:
        start, table, placed = self._length, pb.Table(), len(self.placed)
        for index, cell in enumerate(found.cells):
            self._divide(found.cells[index - 1].row if index else None, cell.row)
            first, mark = self._length, len(self._pieces)
            for number, rows in enumerate(paragraphs_in(cell)):
                self._write("\n" if number else "")
                self._write_rows(rows)
            areas = ((box.page, transform(box.rect, found.turn)) for box in cell.boxes)
            table.cells.add(
                row=cell.row,
                col=cell.col,
                row_span=cell.row_span,
                col_span=cell.col_span,
                text="".join(self._pieces[mark:]),
                boxes=boxes_of(areas, self._frames),
                start=first,
                end=self._length,
            )
        if found.turn:
            self.placed[placed:] = [_turned(part, found.turn) for part in self.placed[placed:]]
        self._close_table(table, start)
        size, page = usual_size(found.runs), found.areas[0][0]
        self._close(
            BodyBlock(
                pb.BLOCK_KIND_TABLE, start, self._length, size=size, page=page, areas=found.areas
            )
        )

    def _write_rows(self, rows: Sequence[TextRow]) -> int:
        """Writes the lines of one paragraph, and tells how many characters start it in bold."""
        start, bold_end, all_bold = self._length, self._length, True
        joiner = [self._joiner.between(a.text, b.text) for a, b in pairwise(rows)]
        for row, (dropped, divide) in zip(rows, [*joiner, (0, "")], strict=True):
            row_start, line = self._length, next(self._lines)
            for glue, run in zip(row.glue, row.runs, strict=True):
                self._write(glue)
                self._place(run, line, dropped if run is row.runs[-1] else 0)
            if all_bold and row.runs[0].bold_length:
                bold_end = min(row_start + row.bold_length, self._length)
            all_bold = all_bold and row.is_bold
            self._write(divide)
        return bold_end - start

    def _place(self, run: TextRun, line: int, dropped: int) -> None:
        text = run.text[: len(run.text) - dropped]
        if not text:
            return
        start = self._length
        self._write(text)
        where = run.page, run.x0, run.y0, run.x1, run.y1, run.size, run.edges
        sureness = run.confidence, run.doubtful
        self.placed.append(
            Fragment(text, *where, *sureness, start=start, end=self._length, line=line)
        )

    def _divide(self, previous_row: int | None, row: int) -> None:
        if previous_row is not None:
            self._write("\t" if previous_row == row else "\n")

    def _close_table(self, table: pb.Table, start: int) -> None:
        table.start, table.end = start, self._length
        self.tables.append(table)

    def _close(self, block: BodyBlock) -> None:
        self.blocks.append(block if self._frames else replace(block, page=0))
        if block.kind != pb.BLOCK_KIND_FIGURE or block.end > block.start:
            self._write("\n")

    def _write(self, text: str) -> None:
        if text:
            self._pieces.append(text)
            self._length += len(text)


def _turned(fragment: Fragment, matrix: Sequence[float]) -> Fragment:
    x0, y0, x1, y1 = transform(Rect(fragment.x0, fragment.y0, fragment.x1, fragment.y1), matrix)
    return replace(fragment, x0=x0, y0=y0, x1=x1, y1=y1, edges=())


def _share_middle(rows: Sequence[TextRow]) -> bool:
    middles = [(row.x0 + row.x1) / 2 for row in rows]
    return max(middles) - min(middles) < rows[0].size
