"""Extracts the tax on a contract's price."""

from collections.abc import Iterator
from dataclasses import replace

from pincite.text.spans import Span
from pincite.values import Money, Rate
from pincite_structurer.contracts.facts.model import Price, TaxBasis, TaxWording
from pincite_structurer.contracts.facts.tax_parts import (
    TaxedSum,
    is_net,
    is_tax,
    taxed_sums,
    vat_rates,
)
from pincite_structurer.document.prose import Prose

_CLAUSE_REACH = 260  # characters after the total within which its tax is set out
_LABEL_REACH = 30  # characters from a label such as 不含税金额 to its value


def with_tax(prose: Prose, price: Price) -> Price:
    total = price.total
    if total is None:
        return price
    clause = _price_clause(prose, total)
    rates = vat_rates(prose)
    others = [m for m in prose.values.money.within(clause.start, clause.end) if m != total]
    nets = [money for money in others if is_net(prose, money) and not is_tax(prose, money)]
    taxes = [money for money in others if is_tax(prose, money)]
    own = TaxedSum(next(iter(nets), None), next(iter(taxes), None))
    if _is_in_parts(total, own, nets, taxes):
        own = next((s for s in taxed_sums(prose, rates) if total in (s.gross, s.net)), TaxedSum())
    return replace(
        price,
        tax_wordings=tuple(_wordings(prose, price, clause)),
        net=own.net if own.net != total else None,
        tax=own.tax,
        tax_rate=_one_rate(prose, total, rates),
    )


def _is_in_parts(total: Money, first: TaxedSum, nets: list[Money], taxes: list[Money]) -> bool:
    """Whether the first net sum and tax after a total may be those of only a part of it."""
    if first.net and first.tax and first.net.value + first.tax.value == total.value:
        return False
    return any(len({money.value for money in sums}) > 1 for sums in (nets, taxes))


def _one_rate(prose: Prose, total: Money, rates: list[Rate]) -> Rate | None:
    """The rate of the price's clause or else of the contract, unless that has several."""
    agreed = [
        r for r in rates if not prose.has("tax.new_rate", prose.sentence_at(r.start).before(r))
    ]
    clause = prose.top_clause_at(total.start)
    own = [rate for rate in agreed if clause.covers(rate)] or agreed
    return own[0] if len({rate.value for rate in own}) == 1 else None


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
