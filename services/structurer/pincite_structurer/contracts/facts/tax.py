"""Extracts the tax on a contract's price."""

from collections.abc import Iterator
from dataclasses import replace

from pincite.text.spans import Span
from pincite.values import Money, Rate
from pincite_structurer.contracts.facts.model import Price, TaxBasis, TaxWording
from pincite_structurer.document.prose import Prose

_CLAUSE_REACH = 260  # characters after the total within which its tax is set out
_LABEL_REACH = 30  # characters from a label such as 不含税金额 to its value


def with_tax(source: Prose, price: Price) -> Price:
    total = price.total
    if total is None:
        return price
    clause = _price_clause(source, total)
    others = [m for m in source.values.money.within(clause.start, clause.end) if m != total]
    rates = (*source.values.rates.within(clause.start, clause.end), *source.values.rates)
    return replace(
        price,
        tax_wordings=tuple(_wordings(source, price, clause)),
        net=next((money for money in others if is_net(source, money)), None),
        tax=next((m for m in others if source.before("tax.amount", m, _LABEL_REACH)), None),
        tax_rate=next((rate for rate in rates if is_tax_rate(source, rate)), None),
    )


def _price_clause(source: Prose, total: Money) -> Span:
    end = min(total.end + _CLAUSE_REACH, source.top_clause_at(total.start).end)
    return Span(source.sentence_at(total.start).start, end)


def _wordings(source: Prose, price: Price, clause: Span) -> Iterator[TaxWording]:
    """Words on tax in the price clause, and wherever else they speak of the price."""
    for match in source.find_all("tax.wording"):
        span = Span(*match.span())
        if not (clause.covers(span) or source.before("tax.of_the_price", span, _LABEL_REACH)):
            continue
        if _labels_another_sum(source, price, span):
            continue
        if not match["excluded"]:
            yield TaxWording(span.start, span.end, TaxBasis.INCLUDED)
        elif not _is_of_a_part(source, span):
            yield TaxWording(span.start, span.end, TaxBasis.EXCLUDED)


def _labels_another_sum(source: Prose, price: Price, words: Span) -> bool:
    money = source.values.money.first(words.end, words.end + _LABEL_REACH)
    if money is None or money in price.statements:
        return False
    return bool(source.match("tax.labels_amount", words.end, money.start))


def _is_of_a_part(source: Prose, words: Span) -> bool:
    """Whether words on tax are not about the total: 不含税单价, or a clause on rate changes."""
    is_unit_price = source.after("tax.of_unit_price", words)
    return bool(is_unit_price) or source.has("tax.if_rate_changes", source.sentence_at(words.start))


def is_net(source: Prose, money: Money) -> bool:
    return bool(source.before("tax.net", money, _LABEL_REACH))


def is_tax_rate(source: Prose, rate: Rate) -> bool:
    is_vat = source.before("tax.rate_before", rate, _LABEL_REACH) or source.after(
        "tax.rate_after", rate
    )
    return bool(is_vat) and not source.before("tax.other_tax", rate, _LABEL_REACH)
