"""Extracts deposits, guarantees and retention money."""

import re
from collections.abc import Iterator

from pincite.text.spans import Span
from pincite.values import Rate
from pincite_structurer.contracts.facts.breaches import NAMES
from pincite_structurer.contracts.facts.model import (
    Deposit,
    DepositKind,
    PaymentKind,
    Schedule,
    total_share,
)
from pincite_structurer.contracts.facts.sums import Sum, sums_in
from pincite_structurer.contracts.statements import ContractStatements
from pincite_structurer.document.prose import Phrase, Prose


def read_deposits(
    prose: Prose, reader: ContractStatements, schedules: tuple[Schedule, ...]
) -> tuple[Deposit, ...]:
    deposits: dict[object, Deposit] = {}
    for deposit in (*_stated(prose, reader), *_left_over(prose, schedules)):
        sizes = [size.value for size in (deposit.money, deposit.share) if size]
        deposits.setdefault((deposit.kind, sizes[0]), deposit)
    return tuple(deposits.values())


def _stated(prose: Prose, reader: ContractStatements) -> Iterator[Deposit]:
    for sentence in prose.sentences_with("deposit.word"):
        for found in sums_in(prose, sentence):
            is_penalty = reader.fragment(found.start, found.end).has(*NAMES)
            if is_penalty or (found.share and found.share.per):
                continue
            if named := deposit_term(prose, found):
                kind, term = named
                yield Deposit(found.start, found.end, kind, term, found.share, found.money)


def _left_over(prose: Prose, schedules: tuple[Schedule, ...]) -> Iterator[Deposit]:
    """Retention with no size or no name: 付至95%，余款作为质保金, or 余下5%保修期满后付清."""
    for schedule in schedules:
        *earlier, last = schedule.instalments
        paid = total_share(earlier)
        term = prose.search("deposit.term", last.start, last.end)
        if not term and last.share and (held := prose.search("deposit.held", last.start, last.end)):
            name = prose.phrase(*held.span())
            yield Deposit(last.start, last.end, DepositKind.RETENTION, name, last.share, last.money)
        is_unsized = last.kind is PaymentKind.RETENTION and not (last.share or last.money)
        if is_unsized and term and paid and paid < 1:
            share = Rate(schedule.start, schedule.end, 1 - paid)
            yield Deposit(
                last.start, last.end, DepositKind.RETENTION, prose.phrase(*term.span()), share
            )


def deposit_term(prose: Prose, found: Sum) -> tuple[DepositKind, Phrase] | None:
    """The word that names this sum a deposit: 定金五万元, or 10%作为质保金."""
    values = found.values
    for match in prose.find_all("deposit.term", found.start, found.end):
        term = Span(*match.span())
        if prose.before("deposit.denied", term):
            continue
        if values.covers(term) or _is_linked(prose, term, values):
            return _kind(match), prose.phrase(term.start, term.end)
    return None


def _is_linked(prose: Prose, term: Span, values: Span) -> bool:
    if term.end <= values.start:
        return bool(prose.match("deposit.then_sum", term.end, values.start))
    return bool(prose.match("deposit.after_sum", values.end, term.start))


def _kind(match: re.Match[str]) -> DepositKind:
    return next(kind for kind in DepositKind if match[kind.value])
