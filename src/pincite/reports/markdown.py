"""The report as Markdown, followed by the document itself."""

import re
from collections.abc import Callable, Iterator, Sequence
from html import escape

from pincite.analysis.masking import masker
from pincite.messages.wording import Wording
from pincite.reports.contents import report_of
from pincite.reports.model import ReportHeading, ReportItem, ReportTable
from pincite.v1 import document_pb2
from pincite.v1.analysis_pb2 import Analysis
from pincite.v1.document_pb2 import Document, Table

_INLINE = re.compile(r"[\\`*_\[\]<>|&~$]")
# What would start a heading, list or rule. A numbered one would be renumbered, too.
_LEADING = re.compile(r"^(\d+(?=[.)](?:\s|$))|(?=[#+=-]))")


def to_markdown(analysis: Analysis) -> str:
    report = report_of(analysis)
    say, contents = Wording(report.language), report.contents()
    text = ReportHeading(1, str(len(report.sections) + 1), say("text"))
    contents += [text] * bool(analysis.document.text)
    blocks = [f"# {_plain(report.title)}", _plain(report.byline)]
    blocks.append(" · ".join(f"{count.label} **{count.number}**" for count in report.counts))
    if contents:
        blocks += [f"## {say('contents')}", "\n".join(map(_entry, contents))]
    for heading, part in report.flow():
        if heading:
            blocks.append(_heading(heading))
        if isinstance(part, ReportTable):
            blocks.append(_pipe_table([part.header, *part.rows]))
        elif isinstance(part, ReportItem):
            blocks += _item(part)
        elif isinstance(part, str):
            blocks.append(_plain(part))
    blocks.append(_plain(report.notice))
    if analysis.document.text:
        blocks += [_heading(text), *_document(analysis.document, masker(analysis))]
    return "\n\n".join(filter(None, blocks)) + "\n"


def _entry(heading: ReportHeading) -> str:
    return f"{'  ' * (heading.level - 1)}- [{_plain(str(heading))}](#{heading.anchor})"


def _heading(heading: ReportHeading) -> str:
    """Writes a heading with its own anchor, since renderers make different ones from Chinese."""
    return f'<a id="{heading.anchor}"></a>\n\n{"#" * (heading.level + 1)} {_plain(str(heading))}'


def _plain(text: str) -> str:
    lines = (_INLINE.sub(r"\\\g<0>", line.strip()) for line in text.splitlines())
    return "<br>".join(_LEADING.sub(r"\1\\", line) for line in lines)


def _item(item: ReportItem) -> Iterator[str]:
    if not item.badge:
        yield f"### {_plain(item.title)}"
    yield _plain(item.text)
    for quote in item.quotes:
        yield f"> {_plain(quote.text)}" + (f" — {_plain(quote.place)}" if quote.place else "")
    yield from map(_plain, (*item.proposed, *item.notes, *item.remarks))


def _pipe_table(rows: Sequence[Sequence[str]]) -> str:
    header, *body = [f"| {' | '.join(map(_plain, row))} |" for row in rows]
    return "\n".join([header, "|" + " --- |" * len(rows[0]), *body])


def _document(document: Document, clean: Callable[[str], str]) -> Iterator[str]:
    tables = iter(document.tables)
    whole = document.text
    for block in document.blocks:
        text = clean(whole[block.start : block.end])
        if block.kind == document_pb2.BLOCK_KIND_TABLE:
            yield _table(next(tables), clean)
        elif block.kind == document_pb2.BLOCK_KIND_HEADING:
            yield f"{'#' * min(max(block.level, 1) + 2, 6)} {_plain(text)}"
        elif block.kind == document_pb2.BLOCK_KIND_FORMULA:
            yield "```math\n" + text.strip().strip("$").replace("`", "'") + "\n```"
        else:
            yield _plain(text)


def _table(table: Table, clean: Callable[[str], str]) -> str:
    """Writes a pipe table, or HTML if cells are merged, which Markdown cannot show."""
    if not table.cells:
        return ""
    cells = {(cell.row, cell.col): cell for cell in table.cells}
    rows = range(max(cell.row + cell.row_span for cell in table.cells))
    cols = range(max(cell.col + cell.col_span for cell in table.cells))
    covered = {
        (cell.row + down, cell.col + across)
        for cell in table.cells
        for down in range(cell.row_span)
        for across in range(cell.col_span)
        if down or across
    }
    blank = document_pb2.Cell()
    grid = [[cells.get((r, c), blank) for c in cols if (r, c) not in covered] for r in rows]
    if not covered:
        return _pipe_table([[clean(cell.text) for cell in row] for row in grid])
    lines = (f"<tr>{''.join(_html_cell(cell, clean) for cell in row)}</tr>" for row in grid)
    return "\n".join(["<table>", *lines, "</table>"])


def _html_cell(cell: document_pb2.Cell, clean: Callable[[str], str]) -> str:
    spans = {"rowspan": cell.row_span, "colspan": cell.col_span}
    attributes = "".join(f' {name}="{span}"' for name, span in spans.items() if span > 1)
    return f"<td{attributes}>{'<br>'.join(escape(clean(cell.text)).splitlines())}</td>"
