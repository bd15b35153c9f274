"""Extracts the tax on a contract's price."""

from collections.abc import Iterator
from dataclasses import replace

from pincite.text.spans import Span
from pincite.values import Money, Rate
from pincite_structurer.contracts.facts.model import Price, TaxBasis, TaxWording
from pincite_structurer.document.prose import Prose

_CLAUSE_REACH = 260  # characters after the total within which its tax is set out
_LABEL_REACH = 30  # characters from a label such as 不含税金额 to its value


def with_tax(prose: Prose, price: Price) -> Price:
    total = price.total
    if total is None:
        return price
    clause = _price_clause(prose, total)
    others = [m for m in prose.values.money.within(clause.start, clause.end) if m != total]
    rates = (*prose.values.rates.within(clause.start, clause.end), *prose.values.rates)
    return replace(
        price,
        tax_wordings=tuple(_wordings(prose, price, clause)),
        net=next((money for money in others if is_net(prose, money)), None),
        tax=next((m for m in others if prose.before("tax.amount", m, _LABEL_REACH)), None),
        tax_rate=next((rate for rate in rates if is_tax_rate(prose, rate)), None),
    )


def _price_clause(prose: Prose, total: Money) -> Span:
    end = min(total.end + _CLAUSE_REACH, prose.top_clause_at(total.start).end)
    return Span(prose.sentence_at(total.start).start, end)


def _wordings(prose: Prose, price: Price, clause: Span) -> Iterator[TaxWording]:
    """Words on tax in the price clause, and wherever else they speak of the price."""
    for match in prose.find_all("tax.wording"):
        span = Span(*match.span())
        if not (clause.covers(span) or prose.before("tax.of_the_price", span, _LABEL_REACH)):
            continue
        if _labels_another_sum(prose, price, span):
            continue
        if not match["excluded"]:
            yield TaxWording(span.start, span.end, TaxBasis.INCLUDED)
        elif not _is_of_a_part(prose, span):
            yield TaxWording(span.start, span.end, TaxBasis.EXCLUDED)


def _labels_another_sum(prose: Prose, price: Price, words: Span) -> bool:
    money = prose.values.money.first(words.end, words.end + _LABEL_REACH)
    if money is None or money in price.statements:
        return False
    return bool(prose.match("tax.labels_amount", words.end, money.start))


def _is_of_a_part(prose: Prose, words: Span) -> bool:
    """Whether words on tax are not about the total: 不含税单价, or a clause on rate changes."""
    is_unit_price = prose.after("tax.of_unit_price", words)
    return bool(is_unit_price) or prose.has("tax.if_rate_changes", prose.sentence_at(words.start))


def is_net(prose: Prose, money: Money) -> bool:
    return bool(prose.before("tax.net", money, _LABEL_REACH))


def is_tax_rate(prose: Prose, rate: Rate) -> bool:
    is_vat = prose.before("tax.rate_before", rate, _LABEL_REACH) or prose.after(
        "tax.rate_after", rate
    )
    return bool(is_vat) and not prose.before("tax.other_tax", rate, _LABEL_REACH)
