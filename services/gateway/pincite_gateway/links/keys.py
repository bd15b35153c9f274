"""Lists the values by which a document is found, and those that it looks for.

A lookup is one read of an index, so no document is ever set against all the others.
"""

import re
from collections.abc import Iterator
from itertools import combinations

from pincite.text.folding import fold
from pincite.v1.links_pb2 import RELATION_AMENDMENT, RELATION_SUPPLEMENT
from pincite_gateway.links.profiles import Profile, cents_of, name_of, tight

Key = tuple[str, ...]

MOST_PARTIES = 6
MAIN, BELOW = "main", "below"
"""An order or a renewal may bear its main contract's number and title, so it is listed apart."""
_NATIONAL_NUMBER = 20  # digits of a 数电发票's number, which no other invoice has
_BETWEEN_DIGITS = re.compile(r"(?<=[0-9])[-/.](?=[0-9])")  # 26-1-11 is not 26-11-1


def pairs(profile: Profile) -> list[Key]:
    return [("parties", *pair) for pair in combinations(profile.parties[:MOST_PARTIES], 2)]


def by_number(profile: Profile, number: str, tier: str) -> list[Key]:
    """With a party, since many firms have a contract 2026-001."""
    parties = profile.parties[:MOST_PARTIES] if tight(number) else ()
    return [("number", tier, tight(number), party) for party in parties]


def by_bare_number(number: str) -> list[Key]:
    return [("number", tight(number))] if tight(number) else []


def by_title(profile: Profile, title: str, date: str = "") -> list[Key]:
    """A date alone will do, as for "the Agreement dated 3 March"."""
    plain = tight(title).removesuffix("书")
    return [("title", plain, date, *pair) for pair in pairs(profile) if plain or date]


def by_amount(profile: Profile, *names: str) -> list[Key]:
    sums = {abs(cents) for each in profile.all(*names) if (cents := cents_of(each.value))}
    return [("amount", str(cents), *pair) for cents in sums for pair in pairs(profile)]


def by_text(profile: Profile) -> list[Key]:
    return [("text", field.value) for field in profile.all("text")]


def by_invoice(profile: Profile) -> list[Key]:
    """An invoice's identity. A number alone is none, since each seller has a series of its own."""
    number, code = tight(profile.value("invoice_number")), tight(profile.value("invoice_code"))
    # A statement's number is that of an invoice which it lists, and 0000 is a blank.
    if profile.kind == "statement" or not number.strip("0x"):
        return []
    if number.isdigit() and len(number) == _NATIONAL_NUMBER:
        return [("invoice", number, profile.kind)]
    number = "-".join(map(tight, _BETWEEN_DIGITS.split(fold(profile.value("invoice_number")))))
    issuer = code or name_of(profile.value("seller"))
    return [("invoice", number, issuer, profile.kind)] if number and issuer else []


def by_credited(profile: Profile, name: str) -> list[Key]:
    """How a credit note names the invoice that it takes back."""
    number = tight(profile.value(name))
    return [("credited", number, *pair) for pair in pairs(profile) if number]


def offered(profile: Profile, *, is_copy: bool) -> Iterator[Key]:
    if profile.is_invoice:
        yield from by_invoice(profile)
        yield from () if profile.kind else by_credited(profile, "invoice_number")
        return
    yield from by_text(profile)
    if is_copy or profile.relation in (RELATION_AMENDMENT, RELATION_SUPPLEMENT):
        return
    for number in profile.all("contract_number", "order_number"):
        yield from by_number(profile, number.value, BELOW if profile.relation else MAIN)
        yield from by_bare_number(number.value)
    for date in ("", *(each.value for each in profile.all("signing_date", "effective_date"))):
        for title in (profile.value("title"), ""):
            yield from by_title(profile, title, date)
    yield from by_amount(profile, "total_amount", "instalment")
    yield from pairs(profile)


def sought(profile: Profile) -> Iterator[Key]:
    """What a tie of this document may rest on. Candidates are looked up only when they are read."""
    yield from by_text(profile)
    if not profile.relation:
        return
    for number in profile.all("main_contract_number", "contract_number", "order_number", "code"):
        for tier in (MAIN, BELOW):
            yield from by_number(profile, number.value, tier)
    if profile.is_invoice:
        yield from by_amount(profile, "total_amount", "net_amount")
        yield from by_credited(profile, "credited_invoice")
    for date in {"", profile.value("main_contract_date")}:
        yield from by_title(profile, profile.value("main_contract_title"), date)
