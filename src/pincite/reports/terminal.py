"""The report for a terminal, or as plain text."""

from collections.abc import Iterator

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from pincite.analysis.masking import printable
from pincite.messages.causes import commands_in
from pincite.reports.contents import terminal_report_of
from pincite.reports.model import ReportItem, ReportTable
from pincite.reports.terminal_parts import WIDTH, WrappedText, heading, indented, printed
from pincite.v1.analysis_pb2 import Analysis

_TONES = {"high": "bold white on red", "medium": "black on yellow", "low": "black on cyan"}


def to_text(analysis: Analysis, width: int = WIDTH, *, color: bool = False) -> str:
    return printed(_parts(analysis), width, color=color)


def _parts(analysis: Analysis) -> Iterator[RenderableType]:
    # Everything is wrapped in Text, so that brackets in a document are never read as markup.
    report = terminal_report_of(analysis)
    yield Text(report.file_name, "bold")
    yield Text(report.subtitle, "red" if analysis.HasField("error") else "dim")
    for section in report.sections:
        yield from heading(section.title)
        for part in section.parts:
            if isinstance(part, ReportTable):
                yield _table(part)
            elif isinstance(part, ReportItem):
                yield from _item(part)
            else:
                yield WrappedText(Text(part))
    document = analysis.document
    causes = [analysis.error.message, analysis.summary.fallback_reason]
    causes += [page.unread_reason for page in document.pages]
    if commands := commands_in(report.language, causes + [p.reason for p in document.unread_parts]):
        yield WrappedText(Text(f"\n{printable(commands)}"))
    if report.notice:
        yield Text(f"\n{report.notice}", "dim")


def _table(source: ReportTable) -> Table:
    table = Table(box=None, pad_edge=False, header_style="dim")
    for title in source.header:
        table.add_column(Text(title), overflow="fold")
    for row in source.rows:
        table.add_row(*map(Text, row[:-1]), Text(row[-1], "cyan"))
    return table


def _item(item: ReportItem) -> Iterator[RenderableType]:
    title = Text(item.title, "bold")
    if item.badge:
        title = Text.assemble((f"[{item.badge}]", _TONES.get(item.tone, "reverse")), " ", title)
    yield WrappedText(title)
    lines = [Text(item.text)] if item.text else []
    for quote in item.quotes:
        words = f"“{quote.text}”" if quote.is_quoted else quote.text
        lines.append(Text.assemble((quote.place, "cyan"), " " * bool(quote.place), words))
    lines += [Text(edit, "blue") for edit in item.proposed]
    lines += [Text(note, "dim") for note in item.notes]
    lines += [Text(remark, "green") for remark in item.remarks]
    if lines or item.badge:
        yield indented(*lines, blank_lines_below=int(bool(item.badge)))
