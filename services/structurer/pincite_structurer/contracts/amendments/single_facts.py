"""Amends the facts that a contract has one of, and its forums."""

from collections.abc import Sequence
from dataclasses import replace

from pincite.text.spans import Span
from pincite.v1.amendments_pb2 import Amendment
from pincite_structurer.contracts.amendments.reader import AmendmentReader
from pincite_structurer.contracts.facts.model import (
    ContractFacts,
    ContractTerm,
    Forum,
    ForumKind,
    Price,
)
from pincite_structurer.document.amended_places import span_of

_OPEN_ENDED = "indefinite"


def amended_single_facts(
    facts: ContractFacts, amendments: Sequence[Amendment], reader: AmendmentReader
) -> ContractFacts:
    for amendment in amendments:
        if not amendment.record:
            facts = _amended(facts, amendment, reader)
    return facts


def _amended(facts: ContractFacts, change: Amendment, reader: AmendmentReader) -> ContractFacts:
    match change.name:
        case "title":
            return replace(facts, title=reader.phrase(facts.title, change))
        case "signing_place":
            return replace(facts, signing_place=reader.phrase(facts.signing_place, change))
        case "governing_law":
            return replace(facts, governing_law=reader.phrase(facts.governing_law, change))
        case "interest_rate":
            return replace(facts, interest=reader.rate(facts.interest, change))
        case "effective_date":
            return replace(facts, effective_date=reader.date(facts.effective_date, change))
        case "signing_date":
            return _signed(facts, change, reader)
        case "total_amount" | "net_amount" | "tax_amount" | "tax_rate":
            return replace(facts, price=_price(facts.price, change, reader))
        case "term" | "start_date" | "expiry_date":
            return replace(facts, term=_term(facts.term, change, reader))
        case "forum":
            return replace(facts, forums=_forums(facts.forums, change, reader))
    return facts


def _signed(facts: ContractFacts, change: Amendment, reader: AmendmentReader) -> ContractFacts:
    old, new = facts.signing_date, reader.date(facts.signing_date, change)
    others = [date for date in facts.signing_dates if date not in (old, new)]
    return replace(facts, signing_date=new, signing_dates=(new, *others) if new else tuple(others))


def _price(price: Price, change: Amendment, reader: AmendmentReader) -> Price:
    match change.name:
        case "net_amount":
            return replace(price, net=reader.money(price.net, change))
        case "tax_amount":
            return replace(price, tax=reader.money(price.tax, change))
        case "tax_rate":
            return replace(price, tax_rate=reader.rate(price.tax_rate, change))
    old, new = price.total, reader.money(price.total, change)
    if new is None:
        return replace(price, total=None, statements=())
    # A sum that was rightly read, and is not the price, is not the price wherever it recurs.
    picked = old.value if old and not change.misread else None
    others = (each for each in price.statements if each not in (old, new) and each.value != picked)
    return replace(price, total=new, statements=(new, *others), is_settled=True)


def _term(
    term: ContractTerm | None, change: Amendment, reader: AmendmentReader
) -> ContractTerm | None:
    if term is None:
        at = reader.words_at(None, change)
        term = ContractTerm(at.start, at.end)
    match change.name:
        case "start_date":
            return replace(term, first=reader.date(term.first, change))
        case "expiry_date":
            return replace(term, last=reader.date(term.last, change))
    period = reader.period(term.period, change)
    return replace(term, period=period, open_ended=change.value == _OPEN_ENDED)


def _forums(
    forums: tuple[Forum, ...], change: Amendment, reader: AmendmentReader
) -> tuple[Forum, ...]:
    old = next((f for f in forums if Span(f.start, f.end) == span_of(change.place)), None)
    kept = tuple(forum for forum in forums if forum is not old)
    if not change.value:
        return kept
    is_arbitral = any(word in change.value.lower() for word in ("仲裁", "arbitra"))
    at, kind = (
        reader.words_at(old, change),
        ForumKind.ARBITRATION if is_arbitral else ForumKind.COURT,
    )
    return (*kept, Forum(at.start, at.end, kind, change.value))
