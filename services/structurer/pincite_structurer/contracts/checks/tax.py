"""Checks a contract's VAT: whether the price includes it, the sums agree and the rate exists."""

from collections.abc import Iterator
from decimal import Decimal

from pincite.text.spans import Span
from pincite.values import Money, Rate
from pincite_structurer.contracts.checks.context import CheckContext, memoized
from pincite_structurer.contracts.checks.rounding import rounding_of
from pincite_structurer.contracts.facts.model import TaxBasis
from pincite_structurer.document.price_tables import read_table
from pincite_structurer.document.prose import Stretch
from pincite_structurer.rules.results import Result, cannot_tell, failed, passed
from pincite_structurer.rules.vat import tax_sums, vat_rate

_NO_VAT_ABOVE = Decimal("0.25")  # a greater share is of something else, as in 开具30%的发票
_LABEL_REACH = 34  # characters between a rate and the words that make it one of VAT


def tax_arithmetic(contract: CheckContext) -> Iterator[Result]:
    if contract.context.is_a("contract"):
        yield from _of_the_price(contract)
        yield from _of_other_sums(contract)


def _of_the_price(contract: CheckContext) -> Iterator[Result]:
    price = contract.facts.price
    is_net = price.total and price.net and price.total.value == price.net.value
    gross = None if is_net or price.tax_basis is TaxBasis.EXCLUDED else price.total
    net = price.net or (price.total if price.tax_basis is TaxBasis.EXCLUDED else None)
    if net and len(contract.prose.paragraph_at(net).find_all("tax.net_amount")) > 1:
        yield cannot_tell("in_parts", contract.prose.paragraph_at(net))
    else:
        rate = _rate_of(contract, net or gross)
        yield from tax_sums(
            net, price.tax, gross, rate, _tolerance(contract, net, price.tax, gross)
        )
    said = (w for w in price.tax_wordings if not _is_a_base(contract.prose.sentence_of(w), w))
    wordings = {wording.basis: wording for wording in said}
    if len(wordings) > 1 and (is_net or not price.net):
        yield failed("both", *map(contract.prose.sentence_of, wordings.values()))
    elif wordings:
        yield passed(*wordings.values())


def _rate_of(contract: CheckContext, money: Money | None) -> Rate | None:
    """The price's rate, unless several stand beside it or, with none there, elsewhere."""
    rates = _vat_rates(contract)
    paragraph = money and contract.prose.paragraph_at(money)
    beside = [rate for rate in rates if paragraph and paragraph.covers(rate)]
    return contract.facts.price.tax_rate if len({r.value for r in beside or rates}) < 2 else None


def _is_a_base(sentence: Stretch, wording: Span) -> bool:
    """Whether the words only say what a share is of, as in 合同总价（不含税）的10%."""
    return sentence.phrase_at(wording).says("tax.as_a_base")


def _of_other_sums(contract: CheckContext) -> Iterator[Result]:
    """Checks each rent or fee that one paragraph sets out with its tax."""
    sentences = (s for s in contract.prose.sentences("tax.cues") if s.money)
    for paragraph in dict.fromkeys(map(contract.prose.paragraph_at, sentences)):
        sums = paragraph.money
        nets, taxes = (_labelled(paragraph, kind) for kind in ("net", "tax"))
        if len(nets) != 1 or len(taxes) > 1 or contract.facts.price.net in sums:
            continue
        net, tax = nets[0], next(iter(taxes), None)
        grosses = [m for m in sums if net.value < m.value <= net.value * (1 + _NO_VAT_ABOVE)]
        rates = [rate for rate in paragraph.rates if _is_vat(paragraph, rate)]
        gross = grosses[0] if len(grosses) == 1 else None
        rate = rates[0] if len(rates) == 1 else None
        yield from tax_sums(net, tax, gross, rate, _tolerance(contract, net, tax, gross))


def _labelled(words: Stretch, kind: str) -> list[Money]:
    near = ((money, words.prose.around(money, _LABEL_REACH, _LABEL_REACH)) for money in words.money)
    return [
        money
        for money, beside in near
        if beside.before(money).says(f"tax.{kind}_before")
        or beside.after(money).opens_with(f"tax.{kind}_after")
    ]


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
    sentences = contract.prose.sentences("tax.cues")
    rates = {rate for sentence in sentences for rate in sentence.rates if _is_vat(sentence, rate)}
    return sorted({*rates, *_rates_in_tables(contract)}, key=lambda rate: rate.start)


def _is_vat(sentence: Stretch, rate: Rate) -> bool:
    phrase = sentence.phrase_at(rate)
    before = sentence.prose.stretch(max(phrase.start, rate.start - _LABEL_REACH), rate.start)
    after = phrase.after(rate)
    is_labelled = before.says("tax.rate_before") or after.opens_with("tax.rate_after")
    is_other = rate.per or before.says("tax.other_tax") or after.opens_with("tax.other_after")
    return is_labelled and not is_other and rate.value <= _NO_VAT_ABOVE


def _rates_in_tables(contract: CheckContext) -> Iterator[Rate]:
    prose = contract.prose
    for table in filter(None, (read_table(prose, cells) for cells in prose.body.tables)):
        for column in table.headed("checks.tax.rate_head"):
            for cell in filter(None, (row.cells.get(column) for row in table.rows)):
                yield from prose.around(cell).rates
