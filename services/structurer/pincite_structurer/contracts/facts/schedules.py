"""Groups instalments into payment schedules, each of which should make up a price."""

from collections.abc import Iterator
from decimal import Decimal

from pincite.text.spans import Found, Span
from pincite_structurer.contracts.facts.instalment_tables import instalments_in_table
from pincite_structurer.contracts.facts.instalments import instalments_in_prose
from pincite_structurer.contracts.facts.model import (
    Instalment,
    PaymentKind,
    Price,
    Schedule,
    total_share,
)
from pincite_structurer.document.prose import Prose

_LONGEST_GAP = 500  # characters between two instalments of one schedule
_LOOKED_BACK = 12  # instalments searched for an earlier mention of the same payment
_SLIP = Decimal("0.25")  # shares further than this from the whole were never meant to make it
_WHOLE = Decimal(1)


def read_schedules(prose: Prose, price: Price) -> tuple[Schedule, ...]:
    tabled = Found(
        Schedule(table.start, table.end, rows)
        for table in prose.body.tables
        if (rows := tuple(instalments_in_table(prose, table)))
    )
    stated = [found for found in instalments_in_prose(prose, price) if not tabled.at(found.start)]
    told = (
        Schedule(part[0].start, part[-1].end, tuple(part))
        for run in _runs(prose, stated, price)
        for part in _split(_without_extras(_without_repeats(run), price))
        if _is_schedule(part, price) and (not prose.is_english or _is_plausible(prose, part))
    )
    return tuple(Found([*tabled, *told]))


def _runs(prose: Prose, instalments: list[Instalment], price: Price) -> Iterator[list[Instalment]]:
    run: list[Instalment] = []
    for instalment in instalments:
        is_over = 0 < len(run) <= _LOOKED_BACK and _is_whole(run, price)
        if is_over and _is_aside(prose, run[-1], instalment):
            continue
        if run and not _follows(prose, run[-1], instalment):
            yield run
            run = []
        run.append(instalment)
    if run:
        yield run


def _is_aside(prose: Prose, last: Instalment, payment: Instalment) -> bool:
    """Whether a payment after a whole schedule is a special case, and no further instalment."""
    if not _follows(prose, last, payment) or payment.kind is PaymentKind.RETENTION:
        return False
    sentence = prose.sentence_of(payment)
    if sentence.start < last.end:
        return False
    return sentence.says("payment.condition") or not sentence.says("payment.milestone")


def _follows(prose: Prose, previous: Instalment, instalment: Instalment) -> bool:
    if instalment.start - previous.end > _LONGEST_GAP:
        return False
    if prose.search("payment.alternative", previous.end, instalment.end):
        return False
    is_one_clause = prose.top_clause_at(previous.start) == prose.top_clause_at(instalment.start)
    is_held = PaymentKind.RETENTION is instalment.kind or PaymentKind.EARNEST is previous.kind
    is_next_line = prose.text.count("\n", previous.end, instalment.start) <= 1
    return is_one_clause or is_held or is_next_line


def _without_repeats(run: list[Instalment]) -> list[Instalment]:
    """Drops later mentions of a named payment, such as 预付款, which is paid only once."""
    kept: list[Instalment] = []
    for instalment in run:
        named = instalment.kind is not PaymentKind.PROGRESS
        if not (named and any(_is_same(earlier, instalment) for earlier in kept[-_LOOKED_BACK:])):
            kept.append(instalment)
    return kept


def _is_same(first: Instalment, second: Instalment) -> bool:
    if second.share is None and second.money is None:
        return first.kind is second.kind
    pairs = ((first.share, second.share), (first.money, second.money))
    return first.kind is second.kind and any(a and b and a.value == b.value for a, b in pairs)


def _without_extras(run: list[Instalment], price: Price) -> list[Instalment]:
    """Drops 定金 and retention from a schedule that is whole without them."""
    extras = (PaymentKind.EARNEST, PaymentKind.RETENTION)
    for dropped in ((), extras[:1], extras[1:], extras):
        kept = [instalment for instalment in run if instalment.kind not in dropped]
        if _is_whole(kept, price):
            return kept
    return run


def _is_whole(run: list[Instalment], price: Price) -> bool:
    if total_share(run) == _WHOLE:
        return True
    amounts = [instalment.money.value for instalment in run if instalment.money]
    return (
        len(amounts) == len(run) and price.total is not None and sum(amounts) == price.total.value
    )


def _split(run: list[Instalment]) -> list[list[Instalment]]:
    """Splits consecutive schedules, such as one for goods and one for services."""
    parts: list[list[Instalment]] = [[]]
    total = Decimal(0)
    for instalment in run:
        if instalment.share is None:
            return [run]
        parts[-1].append(instalment)
        total = instalment.share.value + (0 if instalment.cumulative else total)
        if total == _WHOLE:
            parts.append([])
            total = Decimal(0)
    return [run] if parts[-1] else parts[:-1]


def _is_plausible(prose: Prose, run: list[Instalment]) -> bool:
    """Whether shares are a payment schedule. English uses the same words for sharing costs."""
    span = Span(run[0].start - _LONGEST_GAP, run[-1].end)
    total = total_share(run)
    if total is None:
        is_rest = run[-1].kind is PaymentKind.BALANCE
        return is_rest or prose.has("payment.schedule_word", span)
    # Named as instalments, shares are a schedule however far they are from making up the price.
    is_named = prose.has("payment.instalments_word", span)
    return len(run) > 1 and (is_named or abs(total - _WHOLE) <= _SLIP)


def _is_schedule(run: list[Instalment], price: Price) -> bool:
    sized = [instalment for instalment in run if instalment.share or instalment.money]
    if any(instalment.share for instalment in sized):
        return len(run) > 1 or run[0].kind is PaymentKind.ADVANCE or _is_whole(run, price)
    # Amounts alone may be any fees: they are a schedule only as parts of a known price.
    total = price.total.value if price.total else 0
    return len(run) > 1 and bool(sized) and all(i.money and i.money.value < total for i in sized)
