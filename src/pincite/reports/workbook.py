"""The report as a workbook, with a sheet for each section."""

import re
from collections.abc import Iterator, Sequence
from io import BytesIO

from openpyxl import Workbook
from openpyxl.styles import Alignment, Font
from openpyxl.utils import get_column_letter

from pincite.reports.contents import report_of
from pincite.reports.model import Grid, Item, Section, width_of
from pincite.reports.wording import Wording
from pincite.v1.analysis_pb2 import Analysis

MAX_COLUMN_WIDTH = 60
_SHEET_NAME_LENGTH = 31  # Excel's limit
_NOT_IN_SHEET_NAMES = re.compile(r"[\\/*?:\[\]']")


def to_xlsx(analysis: Analysis) -> bytes:
    report, book = report_of(analysis), Workbook()
    book.remove(book.worksheets[0])
    for section in report.sections:
        add_sheet(book, section.title, list(_rows(section, Wording(report.language))))
    add_sheet(book, "Pincite", [[report.title], [report.byline], [report.notice]])
    file = BytesIO()
    book.save(file)
    return file.getvalue()


def add_sheet(book: Workbook, title: str, rows: Sequence[Sequence[str]]) -> None:
    sheet = book.create_sheet(_NOT_IN_SHEET_NAMES.sub(" ", title)[:_SHEET_NAME_LENGTH])
    top, widths = Alignment(wrap_text=True, vertical="top"), dict[int, int]()
    for row, values in enumerate(rows, 1):
        for column, value in enumerate(values, 1):
            cell = sheet.cell(row, column, value)
            cell.data_type = "s"  # or a document's "=..." would become a formula
            cell.alignment = top
            widths[column] = max(widths.get(column, 0), width_of(value))
    for cell in sheet[1]:
        cell.font = Font(bold=True)
    for column, width in widths.items():
        sheet.column_dimensions[get_column_letter(column)].width = min(width + 2, MAX_COLUMN_WIDTH)


def _rows(section: Section, say: Wording) -> Iterator[Sequence[str]]:
    if any(isinstance(part, Item) for part in section.parts):
        yield [
            say(name)
            for name in ("item", "severity", "finding", "place", "quote", "cure", "review")
        ]
    for part in section.parts:
        if isinstance(part, Grid):
            yield from (part.header, *part.rows)
        elif isinstance(part, Item):
            places = "\n".join(quote.place for quote in part.quotes)
            quotes = "\n".join(quote.text for quote in part.quotes)
            notes, remarks = "\n".join(part.notes), "\n".join(part.remarks)
            yield [part.title, part.badge, part.text, places, quotes, notes, remarks]
        else:
            yield [part]
