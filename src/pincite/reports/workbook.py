"""The report as a workbook, with a sheet for each section."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from pincite.messages.wording import Wording
from pincite.reports.contents import report_of
from pincite.reports.model import ReportItem, ReportSection, ReportTable
from pincite.reports.xlsx_writer import WorkbookCell, WorkbookWriter
from pincite.v1.analysis_pb2 import Analysis

_ITEM_COLUMNS = ("item", "severity", "finding", "place", "quote", "cure", "review")
_CONTRACT_COLUMNS = ("side.against", "proposed")


def to_xlsx(analysis: Analysis) -> bytes:
    report, writer = report_of(analysis), WorkbookWriter()
    # A section of prose alone, as the summary is, makes a poor sheet. It joins the last.
    prose = [report.title, report.byline]
    for section in _by_sheet(report.sections):
        words = [part for part in section.parts if isinstance(part, str)]
        if len(words) == len(section.parts):
            prose += [section.title, *words]
        else:
            writer.add_sheet(section.title, list(_rows(section, Wording(report.language))))
    writer.add_sheet("Pincite", [[WorkbookCell(line)] for line in (*prose, report.notice)])
    return writer.to_bytes()


def _by_sheet(sections: Sequence[ReportSection]) -> Iterator[ReportSection]:
    for title, group in groupby(sections, key=lambda each: each.sheet or id(each)):
        first, *rest = group
        parts = (*first.parts, *(part for section in rest for part in section.parts))
        yield ReportSection(first.sheet, parts) if title == first.sheet else first


def _rows(section: ReportSection, say: Wording) -> Iterator[Sequence[WorkbookCell]]:
    items = [part for part in section.parts if isinstance(part, ReportItem)]
    columns = _ITEM_COLUMNS + _CONTRACT_COLUMNS * any(i.against or i.proposed for i in items)
    if items:
        yield [WorkbookCell(say(name), "heading") for name in columns]
    for part in section.parts:
        if isinstance(part, ReportTable):
            yield from _table_rows(part)
        elif isinstance(part, ReportItem):
            places = "\n".join(quote.place for quote in part.quotes)
            quotes = "\n".join(quote.text for quote in part.quotes)
            notes, remarks = "\n".join(part.notes), "\n".join(part.remarks)
            values = [part.title, part.badge, part.text, places, quotes, notes, remarks]
            values += [part.against, "\n".join(part.proposed)]
            yield [*map(WorkbookCell, values[: len(columns)])]
        else:
            yield [WorkbookCell(part)]


def _table_rows(table: ReportTable) -> Iterator[Sequence[WorkbookCell]]:
    yield [WorkbookCell(title, "heading") for title in table.header]
    for down, row in enumerate(table.rows):
        values = (table.amounts.get((down, across), (text, "")) for across, text in enumerate(row))
        yield [WorkbookCell(value, currency=currency) for value, currency in values]
