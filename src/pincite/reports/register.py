"""The register of a batch: a workbook with one row for each document."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from io import BytesIO
from typing import Any

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Alignment, Font, NamedStyle, PatternFill
from openpyxl.utils import get_column_letter

from pincite.reports import palette
from pincite.reports.entries import Entry, Value
from pincite.reports.masking import printable
from pincite.reports.model import width_of
from pincite.reports.wording import Wording
from pincite.v1.job_pb2 import JobState

FILE_NAME = "register.xlsx"
COLUMN_WIDTHS = (6, 44)
"""Letters, at least and at most."""
FILTER_BUTTON_WIDTH = 4
MAX_CELL_LENGTH = 32_767
"""Excel's limit."""
EXACT_DIGITS = 15
"""Excel rounds a longer number."""
FIRST_DATE = date(1900, 3, 1)
"""Excel has no dates before 1900, and a wrong calendar until this one."""
_NUMBER_FORMATS = {str: "@", int: "0", Decimal: "#,##0.00", date: "yyyy-mm-dd"}
_COLOURS = {"plain": palette.INK, "alarm": palette.TONES["high"], "changed": palette.REVIEWER}
_COUNTED = ("SEVERITY_HIGH_count", "SEVERITY_MEDIUM_count", "SEVERITY_LOW_count", "to_check")


@dataclass(frozen=True)
class _Cell:
    value: Value = ""
    tone: str = "plain"


@dataclass(frozen=True)
class _Column:
    title: str
    cells: list[_Cell]


def to_register(entries: Sequence[Entry], language: str = "") -> bytes:
    """By default, in the language of most of the analyses."""
    languages = Counter(entry.language for entry in entries if entry.language)
    say = Wording(language or max(languages, key=languages.__getitem__, default=""))
    columns = [c for c in _columns(entries, say) if any(cell.value != "" for cell in c.cells)]
    book = Workbook(write_only=True)
    _add_styles(book)
    sheet: Any = book.create_sheet(say("register"))
    for number, column in enumerate(columns, 1):
        sheet.column_dimensions[get_column_letter(number)].width = _width(column)
    sheet.freeze_panes = "C2"
    sheet.auto_filter.ref = f"A1:{get_column_letter(len(columns))}{len(entries) + 1}"
    sheet.append([_written(sheet, column.title, "heading") for column in columns])
    for row in zip(*(column.cells for column in columns), strict=True):
        sheet.append([_written(sheet, cell.value, cell.tone) for cell in row])
    key: Any = book.create_sheet("Pincite")
    for name, tone in (("key_doubtful", "alarm"), ("key_changed", "changed"), ("notice", "plain")):
        key.column_dimensions["A"].width = 2 * COLUMN_WIDTHS[1]
        key.append([_written(key, say(name), tone)])
    file = BytesIO()
    book.save(file)
    return file.getvalue()


def _columns(entries: Sequence[Entry], say: Wording) -> Iterator[_Column]:
    def column(name: str, values: Sequence[Value]) -> _Column:
        return _Column(say(name), [_Cell(value) for value in values])

    jobs = [entry.job for entry in entries]
    yield column("row", range(1, len(entries) + 1))
    yield column("file", [printable(job.file_name) for job in jobs])
    yield column("filed_title", [printable(job.filing.title) for job in jobs])
    yield column("reference", [printable(job.filing.reference) for job in jobs])
    yield _Column(say("state"), [_state(entry, say) for entry in entries])
    yield column("type", [entry.type for entry in entries])
    yield column("page_total", [entry.pages or "" for entry in entries])
    for index, name in enumerate(_COUNTED):
        yield column(name, [entry.counts[index] if entry.counts else "" for entry in entries])
    yield from _fact_columns(entries, say)
    yield column("risks", [entry.risks for entry in entries])
    yield column("review", [entry.rulings for entry in entries])
    yield column("problem", [entry.problem for entry in entries])
    yield column("job", [job.id for job in jobs])
    yield column("sha256", [job.sha256 for job in jobs])


def _state(entry: Entry, say: Wording) -> _Cell:
    return _Cell(say(JobState.Name(entry.job.state)), "alarm" if entry.problem else "plain")


def _fact_columns(entries: Sequence[Entry], say: Wording) -> Iterator[_Column]:
    """The currency stands before the first amount, since a sum over two would mean nothing."""
    currency = [_Column(say("currency"), [_Cell(entry.currency) for entry in entries])]
    for name in _fact_names(entries):
        holders = [entry for entry in entries if name in entry.facts]
        labelled = max(holders, key=lambda entry: entry.language == say.language)
        cells = [_fact_cell(entry, name) for entry in entries]
        if currency and any(isinstance(cell.value, Decimal) for cell in cells):
            yield currency.pop()
        yield _Column(labelled.facts[name].label, cells)
    yield from currency


def _fact_names(entries: Sequence[Entry]) -> list[str]:
    """In the documents' own order: a fact that only some have follows its neighbour."""
    names: list[str] = []
    for order in sorted({tuple(entry.facts): None for entry in entries}, key=len, reverse=True):
        place = len(names)
        for name in order:
            if name not in names:
                names.insert(place, name)
            place = names.index(name) + 1
    return names


def _fact_cell(entry: Entry, name: str) -> _Cell:
    if not (fact := entry.facts.get(name)):
        return _Cell()
    tone = "alarm" if fact.is_doubtful else "changed" if fact.is_changed else "plain"
    return _Cell(fact.value, tone)


def _width(column: _Column) -> int:
    shown = (f"{c.value:,}" if isinstance(c.value, Decimal) else str(c.value) for c in column.cells)
    widest = max(width_of(line) for text in set(shown) for line in text.split("\n"))
    wanted = max(widest + 2, width_of(column.title) + FILTER_BUTTON_WIDTH)
    return min(max(wanted, COLUMN_WIDTHS[0]), COLUMN_WIDTHS[1])


def _add_styles(book: Workbook) -> None:
    top = Alignment(wrap_text=True, vertical="top")
    for tone, colour in _COLOURS.items():
        font = Font("Calibri", 10, color=colour, bold=tone != "plain")
        for kind, code in _NUMBER_FORMATS.items():
            style = NamedStyle(f"{tone} {kind.__name__}", font, alignment=top, number_format=code)
            book.add_named_style(style)
    font, fill = (
        Font("Calibri", 10, color="FFFFFF", bold=True),
        PatternFill("solid", palette.ACCENT),
    )
    book.add_named_style(NamedStyle("heading str", font, fill, alignment=top))


def _written(sheet: Any, value: Value, tone: str) -> Any:
    if value == "":
        return None
    is_too_long = isinstance(value, Decimal) and len(value.as_tuple().digits) > EXACT_DIGITS
    if is_too_long or (isinstance(value, date) and value < FIRST_DATE):
        value = str(value)
    cell = WriteOnlyCell(sheet, value[:MAX_CELL_LENGTH] if isinstance(value, str) else value)
    cell.style = f"{tone} {type(value).__name__}"
    if isinstance(value, str):
        cell.data_type = "s"  # or a document's "=..." would become a formula
    return cell
