"""The register of a batch: a workbook with one row for each document."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal

from pincite.analysis.masking import printable
from pincite.messages.wording import Wording
from pincite.reports.register_rows import RegisterFact, RegisterRow
from pincite.reports.xlsx_writer import CellValue, WorkbookCell, WorkbookWriter
from pincite.v1.job_pb2 import JobState, Standing

FILE_NAME = "register.xlsx"
_COUNTED = ("SEVERITY_HIGH_count", "SEVERITY_MEDIUM_count", "SEVERITY_LOW_count", "to_check")
_TERM_COLUMNS = ("row", "file", "item", "value", "quote", "place", "review")
_KEY = {"key_doubtful": "alarm", "key_changed": "changed", "notice": "plain"}


@dataclass(frozen=True)
class _Column:
    title: str
    cells: list[WorkbookCell]


def commonest_language(rows: Iterable[RegisterRow]) -> str:
    languages = Counter(row.language for row in rows if row.language)
    return max(languages, key=languages.__getitem__, default="en")


def to_register(rows: Sequence[RegisterRow], language: str = "") -> bytes:
    """Writes the register, by default in the commonest language, without its empty columns."""
    say = Wording(language or commonest_language(rows))
    columns = [
        [WorkbookCell(column.title, "heading"), *column.cells]
        for column in _columns(rows, say)
        if any(cell.value != "" for cell in column.cells)
    ]
    writer = WorkbookWriter()
    writer.add_sheet(say("register"), list(zip(*columns, strict=True)), frozen=2)
    if terms := [*_term_rows(rows)]:
        header = [WorkbookCell(say(name), "heading") for name in _TERM_COLUMNS]
        writer.add_sheet(say("deal_terms"), [header, *terms], frozen=2)
    writer.add_sheet("Pincite", [[WorkbookCell(say(name), tone)] for name, tone in _KEY.items()])
    return writer.to_bytes()


def _columns(rows: Sequence[RegisterRow], say: Wording) -> Iterator[_Column]:
    def column(name: str, values: Sequence[CellValue]) -> _Column:
        return _Column(say(name), [WorkbookCell(value) for value in values])

    jobs = [row.job for row in rows]
    yield column("row", range(1, len(rows) + 1))
    yield column("file", [printable(job.file_name) for job in jobs])
    yield column("filed_title", [printable(job.filing.title) for job in jobs])
    yield column("reference", [printable(job.filing.reference) for job in jobs])
    yield _Column(say("state"), [_state(row, say) for row in rows])
    yield column("standing", [_standing(row, say) for row in rows])
    yield column("type", [row.type for row in rows])
    yield column("side.acting_for", [row.side for row in rows])
    yield column("page_total", [row.pages or "" for row in rows])
    for index, name in enumerate(_COUNTED):
        yield column(name, [row.counts[index] if row.counts else "" for row in rows])
    yield from _fact_columns(rows, say)
    yield from _term_columns(rows, say)
    yield column("risks", [row.risks for row in rows])
    yield column("review", [row.rulings for row in rows])
    yield column("problem", [row.problem for row in rows])
    yield column("job", [job.id for job in jobs])
    yield column("sha256", [job.sha256 for job in jobs])


def _state(row: RegisterRow, say: Wording) -> WorkbookCell:
    return WorkbookCell(say(JobState.Name(row.job.state)), "alarm" if row.problem else "plain")


def _standing(row: RegisterRow, say: Wording) -> str:
    return say(Standing.Name(row.job.standing)) if row.job.standing else ""


def _fact_columns(rows: Sequence[RegisterRow], say: Wording) -> Iterator[_Column]:
    """Yields a column for each fact. The currency precedes the amounts, which may mix several."""
    currency = [_Column(say("currency"), [WorkbookCell(row.currency) for row in rows])]
    for name in _names(row.facts for row in rows):
        holders = [row for row in rows if name in row.facts]
        labelled = max(holders, key=lambda row: row.language == say.language)
        cells = [_fact_cell(row.facts.get(name)) for row in rows]
        if currency and any(isinstance(cell.value, Decimal) for cell in cells):
            yield currency.pop()
        yield _Column(labelled.facts[name].label, cells)
    yield from currency


def _term_columns(rows: Sequence[RegisterRow], say: Wording) -> Iterator[_Column]:
    for name in _names(row.terms for row in rows):
        holders = (row for row in rows if name in row.terms)
        labelled = max(holders, key=lambda row: row.language == say.language)
        yield _Column(labelled.terms[name].label, [_fact_cell(row.terms.get(name)) for row in rows])


def _term_rows(rows: Sequence[RegisterRow]) -> Iterator[list[WorkbookCell]]:
    """Yields a row for each deal term of each document, with its quote and its place."""
    for number, row in enumerate(rows, 1):
        file = [WorkbookCell(number), WorkbookCell(printable(row.job.file_name))]
        for term in row.terms.values():
            source = map(WorkbookCell, (term.quote, term.place, term.remarks))
            yield [*file, WorkbookCell(term.label), _fact_cell(term), *source]


def _names(documents: Iterable[Iterable[str]]) -> list[str]:
    """Orders the facts as the documents do: one that only some have follows its neighbour."""
    names: list[str] = []
    for order in sorted(dict.fromkeys(map(tuple, documents)), key=len, reverse=True):
        place = len(names)
        for name in order:
            if name not in names:
                names.insert(place, name)
            place = names.index(name) + 1
    return names


def _fact_cell(fact: RegisterFact | None) -> WorkbookCell:
    if not fact:
        return WorkbookCell()
    tone = "alarm" if fact.is_doubtful else "changed" if fact.is_changed else "plain"
    return WorkbookCell(fact.value, tone)
