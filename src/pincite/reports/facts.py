"""The tables of a report: the facts, and each kind of record."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal

from pincite.reports.formatter import ReportFormatter
from pincite.reports.model import Grid, Section
from pincite.v1.analysis_pb2 import Analysis, Field, Record

_NUMBER = re.compile(r"-?[0-9]+(?:\.[0-9]+)?")
_SHOWN_ATTRIBUTES = ("role", "currency", "unit")

_Row = Sequence[Field | str]


def facts_section(voice: ReportFormatter) -> Section:
    """A party that is listed under its side is not listed again, unless a reviewer spoke of it."""
    fields, say = voice.analysis.fields, voice.say
    sided = {field.value for field in fields if field.name in ("party_a", "party_b")}
    rows = [
        (label_of(field, voice), field)
        for field in fields
        if field.name != "parties" or field.value not in sided or field.decision.comments
    ]
    return Section(say("facts"), (_grid([say("item"), say("value")], rows, voice),) if rows else ())


def record_sections(voice: ReportFormatter) -> Iterator[Section]:
    kinds: dict[str, list[Record]] = {}
    for record in voice.analysis.records:
        kinds.setdefault(record.label or record.kind, []).append(record)
    for label, records in kinds.items():
        named = [{field.name: field for field in record.fields} for record in records]
        columns = {name: field for fields in named for name, field in fields.items()}
        rows = [[fields.get(name, "") for name in columns] for fields in named]
        header = [label_of(field, voice) for field in columns.values()]
        if header:
            yield Section(voice.clean(label), (_grid(header, rows, voice),))


def label_of(field: Field, voice: ReportFormatter) -> str:
    return voice.clean(field.label or field.name)


def value_of(field: Field, voice: ReportFormatter) -> str:
    notes = [n for name in _SHOWN_ATTRIBUTES for n in field.attributes.get(name, "").split(", ")]
    if is_doubtful(field, voice.analysis):
        notes.append(voice.say("doubtful"))
    notes = [note for note in notes if note and note != field.label]
    amount = amount_of(field)
    value = voice.say.value(field.value) if amount is None else f"{amount:,}"
    return voice.clean(f"{value} ({', '.join(notes)})" if notes else value)


def amount_of(field: Field) -> Decimal | None:
    is_amount = field.value_kind == "amount" and not field.sensitive
    return Decimal(field.value) if is_amount and _NUMBER.fullmatch(field.value) else None


def is_doubtful(field: Field, analysis: Analysis) -> bool:
    """A reviewer's ruling ends the doubt."""
    return field.name in analysis.validation.doubtful_fields and not field.decision.ruling


def _grid(header: Sequence[str], rows: Sequence[_Row], voice: ReportFormatter) -> Grid:
    """Adds to each row what reviewers said, if any did, and where its fields stand."""
    fields = [[cell for cell in row if isinstance(cell, Field)] for row in rows]
    more = {
        "review": ["\n".join(_remarks(own, voice)) for own in fields],
        "place": [voice.place([e for field in own for e in field.evidence]) for own in fields],
    }
    more = {name: column for name, column in more.items() if any(column)}
    texts = (
        (*(cell if isinstance(cell, str) else value_of(cell, voice) for cell in row), *added)
        for row, *added in zip(rows, *more.values(), strict=True)
    )
    amounts = {
        (down, across): (amount, voice.clean(cell.attributes.get("currency", "")))
        for down, row in enumerate(rows)
        for across, cell in enumerate(row)
        if isinstance(cell, Field) and not is_doubtful(cell, voice.analysis)
        if (amount := amount_of(cell)) is not None
    }
    return Grid((*header, *map(voice.say, more)), tuple(texts), amounts)


def _remarks(fields: Sequence[Field], voice: ReportFormatter) -> Iterator[str]:
    """In a row of several fields, each remark says which it is about."""
    for field in fields:
        for index, remark in enumerate(voice.remarks(field)):
            is_named = len(fields) > 1 and not index
            label = label_of(field, voice)
            yield voice.say("labelled", label=label, text=remark) if is_named else remark
