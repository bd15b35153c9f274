"""Sets an invoice against its contract, and against the invoices with its number."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pincite.v1.analysis_pb2 import SEVERITY_HIGH, SEVERITY_MEDIUM, Field
from pincite.values import Values
from pincite_gateway.links import keys
from pincite_gateway.links.families import Family, Sourced, in_force
from pincite_gateway.links.profiles import Profile, stem_of, tight
from pincite_gateway.links.repository import Linked, LinkStore

REPEATED, OVER_PRICE = "invoice_repeated", "invoices_exceed_price"
PAYEE, ACCOUNT = "invoice_payee_differs", "invoice_account_differs"
BUYER, TAX_RATE = "invoice_buyer_differs", "invoice_tax_rate_differs"
UNMATCHED = "contract_unmatched"
"""The check that asks a person to choose among candidates."""
SEVERITIES = {
    REPEATED: SEVERITY_HIGH,
    PAYEE: SEVERITY_HIGH,
    ACCOUNT: SEVERITY_HIGH,
    OVER_PRICE: SEVERITY_HIGH,
    BUYER: SEVERITY_MEDIUM,
    TAX_RATE: SEVERITY_MEDIUM,
}
"""The rules of the findings between documents."""


@dataclass(frozen=True)
class Mismatch:
    rule: str
    own: Field
    others: Sequence[Sourced]


def repeats_of(store: LinkStore, invoice: Linked) -> list[Linked]:
    """Returns the other invoices with this one's number, oldest first."""
    return [e for e in store.holders(keys.by_invoice(invoice.profile)) if e.id != invoice.id]


def mismatches(invoice: Profile, family: Family) -> Iterator[Mismatch]:
    for check in (_parties, _account, _tax_rate):
        yield from check(invoice, family)


def _parties(invoice: Profile, family: Family) -> Iterator[Mismatch]:
    if len(family.contract.profile.parties) < 2:
        return  # the one that was not read may be the invoice's
    parties = [(family.contract, fact) for fact in family.contract.profile.all("parties")]
    billed = {stem_of(invoice.value(name)) for name in ("buyer", "seller")}
    absent = [each for each in parties if stem_of(each[1].value) not in billed]
    known = [stem_of(fact.value) for _, fact in family.facts("parties", "payee")]

    def strangers(*names: str) -> list[Field]:
        # A name in another script may be the same company's.
        return [
            fact
            for fact in invoice.all(*names)
            if (stem := stem_of(fact.value)) not in known
            and any(stem.isascii() == each.isascii() for each in known)
        ]

    sellers = [
        each for each in parties if stem_of(each[1].value) != stem_of(invoice.value("buyer"))
    ]
    for fact in strangers("seller", "payee")[:1]:
        yield Mismatch(PAYEE, fact, sellers)
    for fact in strangers("buyer"):
        yield Mismatch(BUYER, fact, absent or parties)


def _account(invoice: Profile, family: Family) -> Iterator[Mismatch]:
    buyer, seller = (stem_of(invoice.value(name)) for name in ("buyer", "seller"))
    parties = family.contract.profile.parties

    def is_for_payment(account: Field) -> bool:
        holder, use = stem_of(account.attributes.get("holder", "")), account.attributes.get("use")
        is_sellers = holder == seller or (buyer in parties and holder != buyer)
        return use != "paying" and (is_sellers if holder else use == "receiving")

    named = family.facts("bank_account")
    payable = [each for each in named if is_for_payment(each[1])]
    # A reviewer's account has no holder, and may be anybody's.
    unclear = [each for each in named if each not in payable]
    agreed, given = in_force(payable, invoice.date), invoice.all("bank_account")
    if any(_is_same(own.value, its.value) for own in given for _, its in (*agreed, *unclear)):
        return
    for own in given:
        # Not every country's IBAN has the account's number in it as it is written at home.
        if alike := [each for each in agreed if _is_iban(each[1].value) == _is_iban(own.value)]:
            yield Mismatch(ACCOUNT, own, alike)
            return


def _is_same(one: str, other: str) -> bool:
    shorter, longer = sorted((tight(one), tight(other)), key=len)
    # One may have a branch's code before it, or be an IBAN, or have been cut by a line's end.
    return shorter.lstrip("0") in longer


def _is_iban(account: str) -> bool:
    return account[:2].isalpha()


def _tax_rate(invoice: Profile, family: Family) -> Iterator[Mismatch]:
    def rates(fact: Field) -> list[object]:
        return [rate.value for rate in Values(fact.value).rates]

    agreed = in_force(family.facts("tax_rate"), invoice.date)
    # An amendment may give a new rate in words that were not read as one.
    named = [fact for _, fact in family.facts("rate")]
    for own in invoice.all("tax_rate") if invoice.kind != "credit" else ():
        if agreed and all(rates(own) != rates(fact) for fact in (*named, *(f for _, f in agreed))):
            yield Mismatch(TAX_RATE, own, agreed)
