"""Works out a contract's terms as amended, each from the document that last set it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from sqlalchemy import Connection, exists, select

from pincite.v1 import links_pb2 as pb
from pincite.v1.analysis_pb2 import Field
from pincite_gateway.links.profiles import Profile, cents_of
from pincite_gateway.links.repository import Linked, LinkStore
from pincite_gateway.storage.callers import Caller
from pincite_gateway.storage.scope import visible_to
from pincite_gateway.storage.tables import jobs
from pincite_gateway.storage.tables.links import links

AMENDING = (pb.RELATION_AMENDMENT, pb.RELATION_SUPPLEMENT, pb.RELATION_RENEWAL)
MOST_AMENDMENTS = 200
MOST_LEVELS = 3
"""An order, under a renewal, under the first contract."""
_OF_ITSELF = frozenset({
    "title", "contract_number", "order_number", "parties", "party_a", "party_b", "signing_date",
    "signing_place", "effective_date", "start_date", "relation", "main_contract_number",
    "main_contract_title", "main_contract_date", "total_amount", "net_amount", "tax_amount",
})  # fmt: skip
"""Facts that an amendment states of itself. Its total may be the old price, or only an addition."""

Sourced = tuple[Linked, Field]


def amending(
    connection: Connection, caller: Caller, job_ids: Iterable[str]
) -> dict[str, list[str]]:
    """Returns the jobs that amend each of these contracts, oldest first."""
    found = (
        select(links.c.main_id, links.c.job_id)
        .where(links.c.main_id.in_(list(job_ids)), links.c.relation.in_(AMENDING))
        .where(exists().where(jobs.c.id == links.c.job_id, visible_to(caller)))
        .order_by(links.c.ordinal)
    )
    families: dict[str, list[str]] = {}
    for main_id, job_id in connection.execute(found):
        families.setdefault(main_id, []).append(job_id)
    return families


def amended_name(name: str) -> str:
    """Returns the main contract's fact that an amendment's fact sets, or ""."""
    return "total_amount" if name == "revised_total" else "" if name in _OF_ITSELF else name


@dataclass(frozen=True)
class Family:
    """What an invoice is held to."""

    contract: Linked
    amendments: Sequence[Linked]
    above: Sequence[Linked]
    """The contracts that it is under and their amendments, from the top."""

    @property
    def documents(self) -> list[Linked]:
        return [*self.above, self.contract, *self.amendments]

    def facts(self, *names: str) -> list[Sourced]:
        return [(each, fact) for each in self.documents for fact in each.profile.all(*names)]

    @property
    def price(self) -> Sourced | None:
        """The price as amended. None if a renewal, or a sum that may add to it, leaves it open."""
        contract = self.contract
        price = next(((contract, fact) for fact in contract.profile.all("total_amount")), None)
        for each in self.amendments:
            if revised := each.profile.all("revised_total"):
                price = each, revised[0]
            elif each.row.relation == pb.RELATION_RENEWAL or each.profile.value("names_money"):
                price = None
        is_open = contract.profile.value("renews") or len(self.amendments) >= MOST_AMENDMENTS
        return price if price and cents_of(price[1].value) and not is_open else None

    def counted(self, invoice: Profile) -> int:
        """An invoice's part of the price in cents, which is negative for a credit note."""
        contract, total = self.contract.profile, invoice.cents("total_amount")
        currencies = {invoice.currency, contract.currency} - {""}
        if not total or invoice.kind not in ("", "credit") or len(currencies) > 1:
            return 0
        cents = abs(total)
        # A price in yuan includes tax unless it says otherwise. Elsewhere it is the other way.
        usual = "included" if contract.currency == "CNY" else "excluded"
        if (contract.attribute("total_amount", "tax_basis") or usual) == "excluded":
            tax, net = abs(invoice.cents("tax_amount") or 0), abs(invoice.cents("net_amount") or 0)
            cents = cents - tax if tax else net or cents
        return -cents if invoice.kind == "credit" else cents


def family_of(store: LinkStore, contract: Linked) -> Family:
    levels, seen = [contract], {contract.id}
    while len(levels) < MOST_LEVELS and (main := store.get(levels[0].row.main_id)):
        if main.id in seen:
            break
        levels.insert(0, main)
        seen.add(main.id)

    def amendments(of: Linked) -> list[Linked]:
        return [e for e in store.dependents(of.id, AMENDING, MOST_AMENDMENTS) if e.id not in seen]

    above = [each for level in levels[:-1] for each in (level, *amendments(level))]
    return Family(contract, amendments(contract), above)


def in_force(facts: Sequence[Sourced], date: str) -> list[Sourced]:
    """Keeps the facts from the last document that was signed before a day, and from later ones."""
    signed = [each for each, _ in facts if date and "" < each.profile.date < date]
    if not signed:
        return list(facts)
    first = next(index for index, (each, _) in enumerate(facts) if each is signed[-1])
    return list(facts[first:])
