"""The report as a workbook, with a sheet for each section."""

from collections.abc import Iterator, Sequence

from pincite.messages.wording import Wording
from pincite.reports.contents import report_of
from pincite.reports.model import Grid, Item, Section
from pincite.reports.xlsx_writer import Book, Cell
from pincite.v1.analysis_pb2 import Analysis

_ITEM_COLUMNS = ("item", "severity", "finding", "place", "quote", "cure", "review")


def to_xlsx(analysis: Analysis) -> bytes:
    report, book = report_of(analysis), Book()
    # A section of prose alone, as the summary is, makes a poor sheet. It joins the last.
    prose = [report.title, report.byline]
    for section in report.sections:
        words = [part for part in section.parts if isinstance(part, str)]
        if len(words) == len(section.parts):
            prose += [section.title, *words]
        else:
            book.add_sheet(section.title, list(_rows(section, Wording(report.language))))
    book.add_sheet("Pincite", [[Cell(line)] for line in (*prose, report.notice)])
    return book.to_bytes()


def _rows(section: Section, say: Wording) -> Iterator[Sequence[Cell]]:
    if any(isinstance(part, Item) for part in section.parts):
        yield [Cell(say(name), "heading") for name in _ITEM_COLUMNS]
    for part in section.parts:
        if isinstance(part, Grid):
            yield from _grid_rows(part)
        elif isinstance(part, Item):
            places = "\n".join(quote.place for quote in part.quotes)
            quotes = "\n".join(quote.text for quote in part.quotes)
            notes, remarks = "\n".join(part.notes), "\n".join(part.remarks)
            yield [*map(Cell, (part.title, part.badge, part.text, places, quotes, notes, remarks))]
        else:
            yield [Cell(part)]


def _grid_rows(grid: Grid) -> Iterator[Sequence[Cell]]:
    yield [Cell(title, "heading") for title in grid.header]
    for down, row in enumerate(grid.rows):
        values = (grid.amounts.get((down, across), (text, "")) for across, text in enumerate(row))
        yield [Cell(value, currency=currency) for value, currency in values]
