"""Amends a contract's instalments, deposits and penalties."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import fields, replace
from typing import Any, TypeVar

from pincite.text.spans import Span
from pincite.v1.amendments_pb2 import Amendment
from pincite.values import Money, Period, Rate, Values
from pincite_structurer.contracts.amendments.reader import AmendmentReader
from pincite_structurer.contracts.facts.model import ContractFacts, Deposit, Instalment, Penalty
from pincite_structurer.document.amended_places import span_of

Row = TypeVar("Row", Instalment, Deposit, Penalty)


def amended_rows(
    facts: ContractFacts, amendments: Sequence[Amendment], reader: AmendmentReader
) -> ContractFacts:
    if not any(each.record in ("instalment", "deposit", "penalty") for each in amendments):
        return facts

    def of(record: str, rows: Iterable[Row]) -> tuple[Row, ...]:
        own = [each for each in amendments if each.record == record]
        return tuple(_amended(rows, own, reader) if own else rows)

    schedules = (replace(s, instalments=of("instalment", s.instalments)) for s in facts.schedules)
    return replace(
        facts,
        schedules=tuple(schedule for schedule in schedules if schedule.instalments),
        deposits=of("deposit", facts.deposits),
        penalties=tuple(_with_side(each, facts) for each in of("penalty", facts.penalties)),
    )


def _with_side(penalty: Penalty, facts: ContractFacts) -> Penalty:
    """Keeps a penalty's side in step with a payer that a reviewer corrected."""
    payer = facts.party(penalty.payer)
    return (
        replace(penalty, side=payer.side)
        if payer and payer.side not in ("", penalty.side)
        else penalty
    )


def _amended(
    rows: Iterable[Row], changes: Sequence[Amendment], reader: AmendmentReader
) -> Iterator[Row]:
    for row in rows:
        named_at = row.term if isinstance(row, Deposit) else row
        own = {c.name: c for c in changes if _is_at(c, named_at)}
        kind = next((change for name, change in own.items() if name.endswith("_kind")), None)
        if kind and not kind.value:
            continue  # it is no instalment, deposit or penalty at all
        parts: dict[str, Any] = {"kind": _kind(row, kind, reader)} if kind else {}
        if payer := own.get("payer"):
            parts["payer"] = payer.value
        for part in fields(row):
            old = getattr(row, part.name)
            if isinstance(old, Money | Rate | Period):
                at_it = (c for c in changes if _is_at(c, old) and c not in (kind, payer))
                if change := next(at_it, None):
                    parts[part.name] = _value(old, change, reader)
        yield replace(row, **parts) if parts else row


def _is_at(change: Amendment, span: Span) -> bool:
    return span_of(change.place) == Span(span.start, span.end)


def _value(old: Money | Rate | Period, change: Amendment, reader: AmendmentReader) -> Span | None:
    if isinstance(old, Period):
        return reader.period(old, change)
    # A cap may be either, and may be corrected from one to the other.
    if Values(change.value).rates:
        return reader.rate(old if isinstance(old, Rate) else None, change)
    return reader.money(old if isinstance(old, Money) else None, change)


def _kind(row: Row, change: Amendment, reader: AmendmentReader) -> object:
    """The kind that the reviewer named in either language, or else the one that was read."""
    for kind in type(row.kind):
        label = reader.context.packs.texts[f"facts.{change.name}.{kind}"]
        if change.value.casefold() in (label.zh, label.en.casefold()):
            return kind
    return row.kind
