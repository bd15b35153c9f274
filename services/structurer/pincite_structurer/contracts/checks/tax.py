"""Checks a contract's VAT: whether the price includes it, the sums agree and the rate exists."""

from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal

from pincite.text.spans import Span
from pincite.v1.analysis_pb2 import VERDICT_PASS
from pincite.values import Money, Rate
from pincite_structurer.contracts.checks.context import CheckContext, memoized
from pincite_structurer.contracts.checks.rounding import rounding_of
from pincite_structurer.contracts.facts.model import TaxBasis
from pincite_structurer.contracts.facts.tax_parts import (
    NO_VAT_ABOVE,
    TaxedSum,
    taxed_rows,
    taxed_sums,
    vat_rates,
)
from pincite_structurer.document.prose import Prose, Stretch
from pincite_structurer.rules.results import Result, failed, passed
from pincite_structurer.rules.vat import tax_sums, vat_rate

_MOST_SUMS = 20  # of one paragraph, that are tried against a tax
_SLIP = Decimal(3)  # times what is due; a tax further out is that of some other sum


def tax_arithmetic(contract: CheckContext) -> Iterator[Result]:
    if contract.context.is_a("contract"):
        yield from _of_the_price(contract)
        yield from _of_other_sums(contract)


def _of_the_price(contract: CheckContext) -> Iterator[Result]:
    price = contract.facts.price
    is_net = price.total and price.net and price.total.value == price.net.value
    gross = None if is_net or price.tax_basis is TaxBasis.EXCLUDED else price.total
    net = price.net or (price.total if price.tax_basis is TaxBasis.EXCLUDED else None)
    tolerance = _tolerance(contract, net, price.tax, gross)
    yield from tax_sums(net, price.tax, gross, price.tax_rate, tolerance)
    said = (w for w in price.tax_wordings if not _is_a_base(contract.prose.sentence_of(w), w))
    wordings = {wording.basis: wording for wording in said}
    if len(wordings) > 1 and (is_net or not price.net):
        yield failed("both", *map(contract.prose.sentence_of, wordings.values()))
    elif wordings:
        yield passed(*wordings.values())


def _is_a_base(sentence: Stretch, wording: Span) -> bool:
    """Whether the words only say what a share is of, as in 合同总价（不含税）的10%."""
    return sentence.phrase_at(wording).says("tax.as_a_base")


def _of_other_sums(contract: CheckContext) -> Iterator[Result]:
    """Checks each part of the price, rent or fee that is set out with its tax."""
    prose, price = Prose(contract.context, "facts"), contract.facts.price
    own = {price.net, price.tax} - {None}
    told = (_as_meant(contract, each) for each in taxed_sums(prose, _vat_rates(contract)))
    for each in (*told, *taxed_rows(prose)):
        if own.isdisjoint((each.net, each.tax)):
            tolerance = _tolerance(contract, each.net, each.tax, each.gross)
            yield from tax_sums(each.net, each.tax, each.gross, each.rate, tolerance)


def _as_meant(contract: CheckContext, told: TaxedSum) -> TaxedSum:
    """A reading of the sums beside a tax that agrees with it or, failing that, the plain one."""
    anchor = told.net or told.tax
    assert anchor
    others = [m for m in contract.prose.paragraph_at(anchor).money if m not in (told.net, told.tax)]
    others = [money for money in (told.gross, *others[:_MOST_SUMS]) if money]
    readings = [replace(told, gross=money) for money in others]
    readings += [] if told.net else [replace(told, net=money, gross=None) for money in others]
    for each in readings:
        tolerance = _tolerance(contract, each.net, each.tax, each.gross)
        results = list(tax_sums(each.net, each.tax, each.gross, each.rate, tolerance))
        if results and all(result.verdict == VERDICT_PASS for result in results):
            return each
    return told if _may_be_gross(told) else replace(told, gross=None)


def _may_be_gross(told: TaxedSum) -> bool:
    """Whether the sum with no label is of a size to be the net sum with its tax."""
    if told.gross is None:
        return False
    if told.net:
        return told.net.value < told.gross.value <= told.net.value * (1 + NO_VAT_ABOVE)
    due = told.gross.value * told.rate.value if told.rate else Decimal(0)
    return told.tax is not None and due / _SLIP <= told.tax.value <= due * _SLIP


def _tolerance(contract: CheckContext, *sums: Money | None) -> Decimal:
    return contract.limit("tax_arithmetic", "tolerance") + rounding_of(contract, *sums)


def tax_basis_missing(contract: CheckContext) -> Iterator[Result]:
    total, parties = contract.facts.price.total, contract.facts.parties
    is_untaxed = any(map(contract.is_kind, ("loan", "employment", "guarantee")))
    if not total or is_untaxed or (parties and all(party.is_person for party in parties)):
        return
    worded = (s for s in contract.prose.sentences("tax.cues") if s.says("tax.basis"))
    if said := next(iter(contract.facts.price.tax_wordings), None) or next(worded, None):
        yield passed(said)
    else:
        yield failed("silent", contract.prose.sentence_of(total), price=total.value).by_absence()


def vat_rate_unusual(contract: CheckContext) -> Iterator[Result]:
    if contract.context.is_a("contract"):  # an invoice's rates are read with its form
        yield from (
            vat_rate(contract.context, rate, contract.made_on) for rate in _vat_rates(contract)
        )


@memoized
def _vat_rates(contract: CheckContext) -> list[Rate]:
    return vat_rates(Prose(contract.context, "facts"))
