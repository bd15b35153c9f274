"""Finds the contract that a document belongs to. In doubt there are only candidates."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pincite.v1.links_pb2 import RELATION_COPY, RELATION_INVOICE, RELATION_ORDER, Relation
from pincite_gateway.links import keys
from pincite_gateway.links.keys import BELOW, MAIN
from pincite_gateway.links.profiles import Profile, cents_of, tight
from pincite_gateway.links.repository import MOST_HOLDERS, Linked, LinkStore

# A number this long, with this many letters, is no other firm's: HC-CG-2026-018, not HT2026001.
_OWN_LENGTH, _OWN_LETTERS = 8, 3


@dataclass(frozen=True)
class Tie:
    main: Linked
    relation: Relation.ValueType
    basis: Sequence[str]


def tie_of(store: LinkStore, document: Linked) -> Tie | None:
    """Returns the tie that a reviewer chose, or else the one that is beyond doubt."""
    row, profile = document.row, document.profile
    if row.reviewer is not None:
        main = store.get(row.chosen_id)
        if main and main.row.relation == RELATION_COPY and main.row.main_id != document.id:
            main = store.get(main.row.main_id)
        is_contract = main and not main.profile.is_invoice
        if not (
            main and is_contract and profile.is_invoice == (row.chosen_relation == RELATION_INVOICE)
        ):
            return None
        return Tie(main, row.chosen_relation, agreement(profile, main.profile))
    if first := _first_copy(store, document):
        return Tie(first, RELATION_COPY, ["text"])
    if not profile.relation:
        return None
    if profile.is_invoice and (main := _of_credited(store, profile)):
        return Tie(main, RELATION_INVOICE, [*agreement(profile, main.profile), "invoice"])
    main = _only(_for_invoice(store, profile) if profile.is_invoice else _for_part(store, document))
    return Tie(main, profile.relation, agreement(profile, main.profile)) if main else None


def candidates_of(store: LinkStore, document: Linked) -> list[Tie]:
    """Returns what an untied document may belong to, by the closest match that finds any."""
    profile, own_number = document.profile, document.profile.value("contract_number")
    if not profile.relation:  # a draft and the signed scan, or two versions
        namesakes = store.holders(keys.by_number(profile, own_number, MAIN))
        earlier = (each for each in namesakes if each.row.created_at < document.row.created_at)
        found = [each for each in earlier if _have_same_parties(profile, each.profile)]
        return [Tie(each, RELATION_COPY, agreement(profile, each.profile)) for each in found]
    cited = profile.value("main_contract_number")
    numbers = [each.value for each in profile.all("main_contract_number", "order_number")]
    by_number = [k for n in numbers for t in (MAIN, BELOW) for k in keys.by_number(profile, n, t)]
    for lookup, is_by_number in (
        (by_number if profile.parties else keys.by_bare_number(cited), True),
        (keys.by_title(profile, profile.value("main_contract_title")), False),
        (keys.by_amount(profile, "total_amount") if profile.is_invoice else [], False),
        (keys.pairs(profile), False),
    ):
        found = [
            each
            for each in store.holders(lookup)
            if each.id != document.id
            and each.row.main_id != document.id
            and not profile.relation == each.profile.relation == RELATION_ORDER
            and (is_by_number or not (cited and each.profile.number))
        ]
        if found:
            ties = (Tie(e, profile.relation, agreement(profile, e.profile)) for e in found)
            return sorted(ties, key=lambda tie: -len(tie.basis))[:MOST_HOLDERS]
    return []


def is_left_open(store: LinkStore, document: Linked) -> bool:
    """Whether a person should choose, since a candidate has more in common than its parties."""
    row = document.row
    if row.main_id or row.reviewer is not None or not document.profile.relation:
        return False
    bases = (set(tie.basis) for tie in candidates_of(store, document))
    return any(b & {"parties", "party"} and b & {"number", "title", "amount"} for b in bases)


def agreement(own: Profile, main: Profile) -> list[str]:
    """Lists what a document has in common with a contract."""

    def share(ours: Sequence[str], theirs: Sequence[str]) -> bool:
        ones, others = (
            {tight(f.value) for f in each} for each in (own.all(*ours), main.all(*theirs))
        )
        return not ones.isdisjoint(others)

    numbers = ("contract_number", "order_number")
    is_same = _have_same_parties(own, main)
    signs = {
        "number": share(("main_contract_number", *numbers, "code"), numbers),
        "title": share(["main_contract_title"], ["title"]),
        "date": share(["main_contract_date"], ["signing_date", "effective_date"]),
        "parties": is_same,
        "party": not is_same and not set(own.parties).isdisjoint(main.parties),
        "amount": own.is_invoice and _fits(own, main),
    }
    return [name for name, holds in signs.items() if holds]


def _first_copy(store: LinkStore, document: Linked) -> Linked | None:
    ids = (
        id for key in keys.by_text(document.profile) for id in store.holder_ids(store.hashed(key))
    )
    first = store.get(next(ids, None))
    if not first or first.row.chosen_id == document.id:
        return None
    is_earlier = (first.row.created_at, first.id) < (document.row.created_at, document.id)
    return first if is_earlier else None


def _for_part(store: LinkStore, document: Linked) -> list[Linked]:
    """Finds what an amendment, supplement, renewal or order may be part of."""
    own = document.profile

    def may_be_main(other: Linked) -> bool:
        main = other.profile
        if other.id == document.id or other.row.chosen_id == document.id:
            return False
        if main.relation == own.relation == RELATION_ORDER:
            return False
        # Renewals and orders can be each other's, so they are kept from a circle by their dates.
        if main.relation and not (main.date and own.date and main.date < own.date):
            return False
        return _have_same_parties(own, main)

    def is_earlier(other: Linked) -> bool:
        return not (own.date and other.profile.date > own.date)

    cited = own.value("main_contract_number")
    if found := _numbered(store, own, cited, (MAIN, BELOW), may_be_main):
        return found
    title, date = own.value("main_contract_title"), own.value("main_contract_date")
    if not cited:
        found = _numbered(store, own, own.value("contract_number"), (MAIN,), may_be_main)
        # Its own number may be of a series of its own.
        agreed = [e for e in found if not title or "title" in agreement(own, e.profile)]
        if agreed:
            return agreed
        coded = _coded(store, own, may_be_main)
        if titled := [each for each in coded if "title" in agreement(own, each.profile)]:
            return titled
    if not title and date == own.date:
        return []  # "the agreement dated…" may be its own
    found = store.holders(keys.by_title(own, title, date))
    if date and not found:
        found = store.holders(keys.by_title(own, title))
        found = found if all(not each.profile.date for each in found) else []
    if len(found) >= MOST_HOLDERS:
        return []
    return [
        e for e in found if may_be_main(e) and is_earlier(e) and not (cited and e.profile.number)
    ]


def _for_invoice(store: LinkStore, own: Profile) -> list[Linked]:
    cited = own.value("main_contract_number")
    for number, tiers in ((own.value("order_number"), (BELOW, MAIN)), (cited, (MAIN, BELOW))):
        found = _numbered(store, own, number, tiers, lambda e: _have_same_parties(own, e.profile))
        if found[1:]:
            return [each for each in found if _fits(own, each.profile)] or found
        if found:
            return found
    if cited:  # with one party in common, the other is a finding, so the number must be telling
        plain = tight(cited)
        is_own = len(plain) >= _OWN_LENGTH and sum(map(str.isalpha, plain)) >= _OWN_LETTERS
        return _numbered(
            store, own, cited, (MAIN, BELOW), lambda e: is_own or _fits(own, e.profile)
        )
    if found := _coded(store, own, lambda each: _have_same_parties(own, each.profile)):
        return found
    found = store.holders(keys.by_amount(own, "total_amount", "net_amount"))
    return [
        each
        for each in (found if len(found) < MOST_HOLDERS else ())
        if _fits(own, each.profile)
        and not (own.date and each.profile.date > own.date)
        and not (own.value("order_number") and each.profile.value("order_number"))
    ]


def _coded(store: LinkStore, own: Profile, is_wanted: Callable[[Linked], bool]) -> list[Linked]:
    """Finds the contracts whose numbers a document has with no label."""
    lists = (
        _numbered(store, own, code.value, (MAIN, BELOW), is_wanted) for code in own.all("code")
    )
    return list({each.id: each for found in lists for each in found}.values())


def _of_credited(store: LinkStore, own: Profile) -> Linked | None:
    ids = {each.row.main_id for each in store.holders(keys.by_credited(own, "credited_invoice"))}
    return store.get(ids.pop()) if len(ids) == 1 else None


def _numbered(
    store: LinkStore,
    own: Profile,
    number: str,
    tiers: Sequence[str],
    is_wanted: Callable[[Linked], bool],
) -> list[Linked]:
    for tier in tiers:
        lists = [store.holders([key]) for key in keys.by_number(own, number, tier)]
        # A full list, such as that of the tenant's own company, may hide a rival.
        whole = {e.id: e for each in lists if len(each) < MOST_HOLDERS for e in each}
        if found := list(filter(is_wanted, whole.values())):
            return found
    return []


def _fits(invoice: Profile, contract: Profile) -> bool:
    """Whether an invoice is for the contract's price, or for one of its instalments."""
    if len({invoice.currency, contract.currency} - {""}) > 1:
        return False
    names = ["total_amount"]
    names += ["net_amount"] * (contract.attribute("total_amount", "tax_basis") != "included")
    billed = {abs(cents) for name in names if (cents := invoice.cents(name))}
    return any(
        cents_of(each.value) in billed for each in contract.all("total_amount", "instalment")
    )


def _have_same_parties(one: Profile, other: Profile) -> bool:
    return len(set(one.parties) & set(other.parties)) >= 2


def _only(found: Sequence[Linked]) -> Linked | None:
    return found[0] if len(found) == 1 else None
