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


def instalments_in_prose(prose: Prose, price: Price) -> Iterator[Instalment]:
    values = (*prose.values.rates, *prose.values.money)
    sentences = {prose.sentence_at(value.start) for value in values}
    sentences.update(prose.sentences_with("payment.the_rest"))
    sentences.update(prose.sentences_with("payment.ratio") if prose.has_chinese else ())
    wholes = {*price.statements, price.net, price.tax}
    for sentence in sorted(sentences, key=lambda sentence: sentence.start):
        if not _is_about_paying(prose, sentence):
            continue
        sums = sums_in(prose, sentence, apart_from=wholes)
        if not sums:
            yield from _by_ratio(prose, sentence)
        rest = _the_rest(prose, sentence, sums)
        if rest and sums:
            sums[-1] = replace(sums[-1], end=rest.start)
        for found in sums:
            is_price = not found.is_part and _is_of_the_price(prose, sentence, found.values)
            if is_price and (instalment := _instalment(prose, found)):
                yield instalment
        if rest:
            yield rest


def _the_rest(prose: Prose, sentence: Span, sums: list[Sum]) -> Instalment | None:
    """Reads a last payment that is given no size: 余款验收后付清."""
    start = sums[-1].values.end if sums else sentence.start
    rest = prose.search("payment.the_rest", start, sentence.end)
    if rest is None or not _is_of_the_price(prose, sentence, Span(*rest.span())):
        return None
    if sums and not prose.search("sum.pause", start, rest.start()):
        return None
    start = rest.start() if sums else sentence.start
    is_held = prose.search("payment.retention", rest.start(), sentence.end)
    kind = PaymentKind.RETENTION if is_held else PaymentKind.BALANCE
    return with_due_period(prose, Instalment(start, sentence.end, kind))


def _by_ratio(prose: Prose, sentence: Span) -> Iterator[Instalment]:
    """Reads instalments from a ratio in tenths or in hundredths: 按3:3:4的比例."""
    ratio = prose.search("payment.ratio", sentence.start, sentence.end)
    parts = prose.values.numbers.within(*ratio.span()) if ratio else []
    if parts and _is_of_the_price(prose, sentence, parts[-1]):
        whole = 100 if any(part.value >= 10 for part in parts) else 10
        for part in parts:
            share = Rate(part.start, part.end, part.value / whole)
            yield Instalment(sentence.start, sentence.end, PaymentKind.PROGRESS, share)


def _is_about_paying(prose: Prose, sentence: Span) -> bool:
    return prose.has("payment.verb", sentence) or bool(
        prose.match("payment.item", sentence.start)
        and prose.before("payment.lead_in", sentence, _LEAD_IN_REACH)
    )


def _is_of_the_price(prose: Prose, sentence: Span, values: Span) -> bool:
    """Whether a payment is part of the price. Conditions that follow it are ignored."""
    pause = prose.search("sum.pause", values.end, sentence.end)
    end = pause.start() if pause and not prose.is_english else sentence.end
    is_under_another_label = prose.before("payment.other_label", sentence, _CUE_REACH)
    return not (
        is_under_another_label or prose.search("payment.not_the_price", sentence.start, end)
    )


def _instalment(prose: Prose, found: Sum) -> Instalment | None:
    if found.money and prose.after("price.per_unit", found.money):
        return None
    named = deposit_term(prose, found)
    kind = _PART_OF_PRICE.get(named[0]) if named else payment_kind(prose, found)
    if kind is None and not prose.has("payment.held_back", found):
        return None
    instalment = Instalment(found.start, found.end, kind or PaymentKind.RETENTION)
    if prose.has("payment.recurring", Span(found.start, found.values.end)):
        return with_due_period(prose, instalment)  # 80% of a month's work is no share of the price
    if found.share and found.share.per:
        return None
    is_whole = found.share is not None and found.share.value == 1
    cumulative = is_cumulative(prose, found.values) or bool(
        is_whole and prose.after("payment.with_earlier", found.values)
    )
    sized = replace(
        instalment,
        share=found.share,
        money=found.money,
        cumulative=cumulative,
        is_own_money=cumulative and prose.has("sum.this_time", found.values),
    )
    return with_due_period(prose, sized)


def payment_kind(prose: Prose, span: Span) -> PaymentKind:
    match = prose.search("payment.kind", span.start, span.end)
    return PaymentKind(match.lastgroup) if match and match.lastgroup else PaymentKind.PROGRESS


def with_due_period(prose: Prose, instalment: Instalment) -> Instalment:
    span = prose.trimmed(instalment.start, instalment.end)
    periods = prose.values.periods.within(span.start, span.end)
    due = (
        p
        for p in periods
        if prose.after("payment.within_after", p) or prose.before("payment.within_before", p)
    )
    return replace(instalment, start=span.start, end=span.end, due=next(due, None))


def is_cumulative(prose: Prose, size: Span) -> bool:
    return bool(prose.before("payment.cumulative", size, _CUE_REACH))
