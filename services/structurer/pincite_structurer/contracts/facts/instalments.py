"""Extracts payments of the price from sentences."""

from collections.abc import Iterator
from dataclasses import replace

from pincite.text.spans import Span
from pincite.values import Rate
from pincite_structurer.contracts.facts.deposits import deposit_term
from pincite_structurer.contracts.facts.model import DepositKind, Instalment, PaymentKind, Price
from pincite_structurer.contracts.facts.sums import Sum, sums_in
from pincite_structurer.document.prose import Prose

_LEAD_IN_REACH = 700  # characters between "in three instalments:" and the last of them
_CUE_REACH = 40  # characters between 累计支付至 and its share
_PART_OF_PRICE = {
    DepositKind.EARNEST: PaymentKind.EARNEST,
    DepositKind.BOOKING: PaymentKind.ADVANCE,
    DepositKind.RETENTION: PaymentKind.RETENTION,
}


def instalments_in_prose(source: Prose, price: Price) -> Iterator[Instalment]:
    values = (*source.values.rates, *source.values.money)
    sentences = {source.sentence_at(value.start) for value in values}
    sentences.update(source.sentences_with("payment.the_rest"))
    sentences.update(source.sentences_with("payment.ratio") if source.has_chinese else ())
    wholes = {*price.statements, price.net, price.tax}
    for sentence in sorted(sentences, key=lambda sentence: sentence.start):
        if not _is_about_paying(source, sentence):
            continue
        sums = sums_in(source, sentence, apart_from=wholes)
        if not sums:
            yield from _by_ratio(source, sentence)
        rest = _the_rest(source, sentence, sums)
        if rest and sums:
            sums[-1] = replace(sums[-1], end=rest.start)
        for found in sums:
            is_price = not found.is_part and _is_of_the_price(source, sentence, found.values)
            if is_price and (instalment := _instalment(source, found)):
                yield instalment
        if rest:
            yield rest


def _the_rest(source: Prose, sentence: Span, sums: list[Sum]) -> Instalment | None:
    """Reads a last payment that is given no size: 余款验收后付清."""
    start = sums[-1].values.end if sums else sentence.start
    rest = source.search("payment.the_rest", start, sentence.end)
    if rest is None or not _is_of_the_price(source, sentence, Span(*rest.span())):
        return None
    if sums and not source.search("sum.pause", start, rest.start()):
        return None
    start = rest.start() if sums else sentence.start
    is_held = source.search("payment.retention", rest.start(), sentence.end)
    kind = PaymentKind.RETENTION if is_held else PaymentKind.BALANCE
    return with_due_period(source, Instalment(start, sentence.end, kind))


def _by_ratio(source: Prose, sentence: Span) -> Iterator[Instalment]:
    """Reads instalments from a ratio in tenths or in hundredths: 按3:3:4的比例."""
    ratio = source.search("payment.ratio", sentence.start, sentence.end)
    parts = source.values.numbers.within(*ratio.span()) if ratio else []
    if parts and _is_of_the_price(source, sentence, parts[-1]):
        whole = 100 if any(part.value >= 10 for part in parts) else 10
        for part in parts:
            share = Rate(part.start, part.end, part.value / whole)
            yield Instalment(sentence.start, sentence.end, PaymentKind.PROGRESS, share)


def _is_about_paying(source: Prose, sentence: Span) -> bool:
    return source.has("payment.verb", sentence) or bool(
        source.match("payment.item", sentence.start)
        and source.before("payment.lead_in", sentence, _LEAD_IN_REACH)
    )


def _is_of_the_price(source: Prose, sentence: Span, values: Span) -> bool:
    """Whether a payment is part of the price. Conditions that follow it are ignored."""
    pause = source.search("sum.pause", values.end, sentence.end)
    end = pause.start() if pause and not source.is_english else sentence.end
    return not source.search("payment.not_the_price", sentence.start, end)


def _instalment(source: Prose, found: Sum) -> Instalment | None:
    if found.money and source.after("price.per_unit", found.money):
        return None
    named = deposit_term(source, found)
    kind = _PART_OF_PRICE.get(named[0]) if named else payment_kind(source, found)
    if kind is None and not source.has("payment.held_back", found):
        return None
    instalment = Instalment(found.start, found.end, kind or PaymentKind.RETENTION)
    if source.has("payment.recurring", Span(found.start, found.values.end)):
        return with_due_period(source, instalment)  # 80% of a month's work is no share of the price
    if found.share and found.share.per:
        return None
    cumulative = is_cumulative(source, found.values)
    sized = replace(
        instalment,
        share=found.share,
        money=found.money,
        cumulative=cumulative,
        is_own_money=cumulative and source.has("sum.this_time", found.values),
    )
    return with_due_period(source, sized)


def payment_kind(source: Prose, span: Span) -> PaymentKind:
    match = source.search("payment.kind", span.start, span.end)
    return PaymentKind(match.lastgroup) if match and match.lastgroup else PaymentKind.PROGRESS


def with_due_period(source: Prose, instalment: Instalment) -> Instalment:
    span = source.trimmed(instalment.start, instalment.end)
    periods = source.values.periods.within(span.start, span.end)
    due = (
        p
        for p in periods
        if source.after("payment.within_after", p) or source.before("payment.within_before", p)
    )
    return replace(instalment, start=span.start, end=span.end, due=next(due, None))


def is_cumulative(source: Prose, size: Span) -> bool:
    return bool(source.before("payment.cumulative", size, _CUE_REACH))
