"""The register of a batch: a workbook with one row for each document."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal

from pincite.analysis.masking import printable
from pincite.messages.wording import Wording
from pincite.reports.register_rows import RegisterRow
from pincite.reports.xlsx_writer import Book, Cell, Value
from pincite.v1.job_pb2 import JobState

FILE_NAME = "register.xlsx"
_COUNTED = ("SEVERITY_HIGH_count", "SEVERITY_MEDIUM_count", "SEVERITY_LOW_count", "to_check")
_KEY = {"key_doubtful": "alarm", "key_changed": "changed", "notice": "plain"}


@dataclass(frozen=True)
class _Column:
    title: str
    cells: list[Cell]


def to_register(entries: Sequence[RegisterRow], language: str = "") -> bytes:
    """By default, in the language of most of the analyses. Empty columns are left out."""
    languages = Counter(entry.language for entry in entries if entry.language)
    say = Wording(language or max(languages, key=languages.__getitem__, default=""))
    columns = [
        [Cell(column.title, "heading"), *column.cells]
        for column in _columns(entries, say)
        if any(cell.value != "" for cell in column.cells)
    ]
    book = Book()
    book.add_sheet(say("register"), list(zip(*columns, strict=True)), frozen=2)
    book.add_sheet("Pincite", [[Cell(say(name), tone)] for name, tone in _KEY.items()])
    return book.to_bytes()


def _columns(entries: Sequence[RegisterRow], say: Wording) -> Iterator[_Column]:
    def column(name: str, values: Sequence[Value]) -> _Column:
        return _Column(say(name), [Cell(value) for value in values])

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


def _state(entry: RegisterRow, say: Wording) -> Cell:
    return Cell(say(JobState.Name(entry.job.state)), "alarm" if entry.problem else "plain")


def _fact_columns(entries: Sequence[RegisterRow], say: Wording) -> Iterator[_Column]:
    """The currency stands before the first amount, since a sum over two would mean nothing."""
    currency = [_Column(say("currency"), [Cell(entry.currency) for entry in entries])]
    for name in _fact_names(entries):
        holders = [entry for entry in entries if name in entry.facts]
        labelled = max(holders, key=lambda entry: entry.language == say.language)
        cells = [_fact_cell(entry, name) for entry in entries]
        if currency and any(isinstance(cell.value, Decimal) for cell in cells):
            yield currency.pop()
        yield _Column(labelled.facts[name].label, cells)
    yield from currency


def _fact_names(entries: Sequence[RegisterRow]) -> list[str]:
    """In the documents' own order: a fact that only some have follows its neighbour."""
    names: list[str] = []
    for order in sorted({tuple(entry.facts): None for entry in entries}, key=len, reverse=True):
        place = len(names)
        for name in order:
            if name not in names:
                names.insert(place, name)
            place = names.index(name) + 1
    return names


def _fact_cell(entry: RegisterRow, name: str) -> Cell:
    if not (fact := entry.facts.get(name)):
        return Cell()
    tone = "alarm" if fact.is_doubtful else "changed" if fact.is_changed else "plain"
    return Cell(fact.value, tone)
