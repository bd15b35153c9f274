"""The report as a workbook, with a sheet for each section."""

from collections.abc import Iterator, Sequence

from pincite.messages.wording import Wording
from pincite.reports.contents import report_of
from pincite.reports.model import ReportItem, ReportSection, ReportTable
from pincite.reports.xlsx_writer import WorkbookCell, WorkbookWriter
from pincite.v1.analysis_pb2 import Analysis

_ITEM_COLUMNS = ("item", "severity", "finding", "place", "quote", "cure", "review")


def to_xlsx(analysis: Analysis) -> bytes:
    report, writer = report_of(analysis), WorkbookWriter()
    # A section of prose alone, as the summary is, makes a poor sheet. It joins the last.
    prose = [report.title, report.byline]
    for section in report.sections:
        words = [part for part in section.parts if isinstance(part, str)]
        if len(words) == len(section.parts):
            prose += [section.title, *words]
        else:
            writer.add_sheet(section.title, list(_rows(section, Wording(report.language))))
    writer.add_sheet("Pincite", [[WorkbookCell(line)] for line in (*prose, report.notice)])
    return writer.to_bytes()


def _rows(section: ReportSection, say: Wording) -> Iterator[Sequence[WorkbookCell]]:
    if any(isinstance(part, ReportItem) for part in section.parts):
        yield [WorkbookCell(say(name), "heading") for name in _ITEM_COLUMNS]
    for part in section.parts:
        if isinstance(part, ReportTable):
            yield from _table_rows(part)
        elif isinstance(part, ReportItem):
            places = "\n".join(quote.place for quote in part.quotes)
            quotes = "\n".join(quote.text for quote in part.quotes)
            notes, remarks = "\n".join(part.notes), "\n".join(part.remarks)
            yield [
                *map(
                    WorkbookCell,
                    (part.title, part.badge, part.text, places, quotes, notes, remarks),
                )
            ]
        else:
            yield [WorkbookCell(part)]


def _table_rows(table: ReportTable) -> Iterator[Sequence[WorkbookCell]]:
    yield [WorkbookCell(title, "heading") for title in table.header]
    for down, row in enumerate(table.rows):
        values = (table.amounts.get((down, across), (text, "")) for across, text in enumerate(row))
        yield [WorkbookCell(value, currency=currency) for value, currency in values]
