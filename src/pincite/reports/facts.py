"""The tables of a report: the facts, and each kind of record."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal

from pincite.analysis.digests import is_doubtful
from pincite.reports.formatter import ReportFormatter
from pincite.reports.model import ReportSection, ReportTable
from pincite.v1.analysis_pb2 import Field, Record

_NUMBER = re.compile(r"-?[0-9]+(?:\.[0-9]+)?")
_SHOWN_ATTRIBUTES = ("role", "currency", "unit")

_Row = Sequence[Field | str]


def facts_section(formatter: ReportFormatter) -> ReportSection:
    """Tabulates the facts. A party listed as A or B is repeated only if it has comments."""
    fields, say = formatter.analysis.fields, formatter.say
    sided = {field.value for field in fields if field.name in ("party_a", "party_b")}
    rows = [
        (label_of(field, formatter), field)
        for field in fields
        if field.name != "parties" or field.value not in sided or field.decision.comments
    ]
    tables = (_table([say("item"), say("value")], rows, formatter),) if rows else ()
    return ReportSection(say("facts"), tables)


def record_sections(formatter: ReportFormatter, most: int | None = None) -> Iterator[ReportSection]:
    """Tabulates each kind of record. Past `most` rows, a table only says how many more it has."""
    kinds: dict[str, list[Record]] = {}
    for record in formatter.analysis.records:
        kinds.setdefault(record.label or record.kind, []).append(record)
    for label, records in kinds.items():
        named = [{field.name: field for field in record.fields} for record in records[:most]]
        columns = {name: field for fields in named for name, field in fields.items()}
        rows = [[fields.get(name, "") for name in columns] for fields in named]
        header = [label_of(field, formatter) for field in columns.values()]
        if header:
            left = len(records) - len(rows)
            rest = (formatter.say("more", count=left),) if left else ()
            yield ReportSection(formatter.clean(label), (_table(header, rows, formatter), *rest))


def label_of(field: Field, formatter: ReportFormatter) -> str:
    return formatter.clean(field.label or field.name)


def value_of(field: Field, formatter: ReportFormatter) -> str:
    say = formatter.say
    notes = [n for name in _SHOWN_ATTRIBUTES for n in field.attributes.get(name, "").split(", ")]
    if is_doubtful(field, formatter.analysis):
        notes.append(say("doubtful"))
    notes = [say.value(note) for note in notes if note and note != field.label]
    amount = amount_of(field)
    value = say.value(field.value) if amount is None else f"{amount:,}"
    return formatter.clean(say("noted", text=value, note=say.listed(notes)) if notes else value)


def amount_of(field: Field) -> Decimal | None:
    is_amount = field.value_kind == "amount" and not field.sensitive
    return Decimal(field.value) if is_amount and _NUMBER.fullmatch(field.value) else None


def _table(header: Sequence[str], rows: Sequence[_Row], formatter: ReportFormatter) -> ReportTable:
    """Tabulates fields, and adds columns for reviewers' remarks and places where there are any."""
    fields = [[cell for cell in row if isinstance(cell, Field)] for row in rows]
    more = {
        "review": ["\n".join(_remarks(own, formatter)) for own in fields],
        "place": [formatter.place([e for field in own for e in field.evidence]) for own in fields],
    }
    more = {name: column for name, column in more.items() if any(column)}
    texts = (
        (*(cell if isinstance(cell, str) else value_of(cell, formatter) for cell in row), *added)
        for row, *added in zip(rows, *more.values(), strict=True)
    )
    amounts = {
        (down, across): (amount, formatter.clean(cell.attributes.get("currency", "")))
        for down, row in enumerate(rows)
        for across, cell in enumerate(row)
        if isinstance(cell, Field) and not is_doubtful(cell, formatter.analysis)
        if (amount := amount_of(cell)) is not None
    }
    return ReportTable((*header, *map(formatter.say, more)), tuple(texts), amounts)


def _remarks(fields: Sequence[Field], formatter: ReportFormatter) -> Iterator[str]:
    """Lists the remarks on a row's fields, each with its label if the row has several."""
    for field in fields:
        for index, remark in enumerate(formatter.remarks(field)):
            is_named = len(fields) > 1 and not index
            label = label_of(field, formatter)
            yield formatter.say("labelled", label=label, text=remark) if is_named else remark
