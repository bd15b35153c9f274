"""Words an invoice's findings against other documents.

A message has only the invoice's own values, and the other document's are in `related`. So what is
stored with the invoice, such as a ruling, holds nothing of a document that is deleted or closed.
"""

import hashlib
from collections.abc import Iterator
from decimal import Decimal

from pincite.messages.wording import Wording
from pincite.v1 import links_pb2 as pb
from pincite.v1.analysis_pb2 import VERDICT_CANNOT_TELL, Analysis, Field, Finding
from pincite_gateway.links import checks
from pincite_gateway.links.checks import Mismatch
from pincite_gateway.links.families import Family, family_of
from pincite_gateway.links.profiles import amount_of, cents_of
from pincite_gateway.links.repository import Linked, LinkStore, whole_tenant
from pincite_gateway.storage.database import Database
from pincite_gateway.storage.tables import JobRow

MOST_RELATED = 10


def findings_of(database: Database, job: JobRow) -> Analysis:
    """Returns a job's findings and checks against other documents, with nothing of those."""
    with database.snapshot() as connection:
        everything = LinkStore(connection, whole_tenant(job.tenant))
        if not (document := everything.get(job.id)):
            return Analysis()
        found = Analysis(findings=findings_in(everything, document))
    if checks.UNMATCHED in document.row.rules.split():
        say = Wording(document.profile.language)
        found.validation.checks.add(
            rule=checks.UNMATCHED,
            verdict=VERDICT_CANNOT_TELL,
            title=say("links.open"),
            message=say("links.open_why"),
        )
    return found


def citation_of(document: Linked, fact: Field, note: str = "") -> pb.Citation:
    say = Wording(document.profile.language)
    return pb.Citation(
        job_id=document.id,
        file_name=document.profile.file_name,
        evidence=next(iter(fact.evidence), None),
        place=fact.attributes.get("place", ""),
        note=note or say("labelled", label=fact.label, text=_shown(fact)),
    )


def _shown(fact: Field) -> str:
    is_sum = fact.name in ("total_amount", "revised_total") and cents_of(fact.value) is not None
    return f"{Decimal(fact.value):,}" if is_sum else fact.attributes.get("shown", fact.value)


def findings_in(
    everything: LinkStore, invoice: Linked, seen: LinkStore | None = None
) -> Iterator[Finding]:
    """Yields an invoice's findings, with the quotes of those other documents that are `seen`."""
    row, profile = invoice.row, invoice.profile
    if not (profile.is_invoice and (row.rules or row.over_price)):
        return
    if repeats := checks.repeats_of(everything, invoice):
        number = profile.all("invoice_number")[0]
        others = [(each, each.profile.all("invoice_number")[0]) for each in repeats]
        yield _finding(invoice, Mismatch(checks.REPEATED, number, others), number.value, seen)
    if not (contract := everything.get(row.main_id)):
        return
    family = family_of(everything, contract)
    for mismatch in checks.mismatches(profile, family):
        yield _finding(invoice, mismatch, contract.id, seen)
    if row.over_price:
        yield from _over_price(invoice, family, seen)


def _over_price(invoice: Linked, family: Family, seen: LinkStore | None) -> Iterator[Finding]:
    contract, price = family.contract, family.price
    if not price:
        return
    latest = seen.latest_counted(contract.id, MOST_RELATED) if seen else []
    billed = [
        each for id, _ in latest[::-1] if id != invoice.id and seen and (each := seen.get(id))
    ]
    others = [price, *((each, each.profile.all("total_amount")[0]) for each in billed)]
    mismatch = Mismatch(checks.OVER_PRICE, invoice.profile.all("total_amount")[0], others)
    finding = _finding(invoice, mismatch, contract.id, seen)
    if seen and seen.get(price[0].id):
        invoiced, agreed = contract.row.invoiced, cents_of(price[1].value) or 0
        sums = {"price": agreed, "invoiced": invoiced, "excess": invoiced - agreed}
        figures = {name: f"{Decimal(amount_of(cents)):,}" for name, cents in sums.items()}
        finding.related[0].note = Wording(invoice.profile.language)("links.excess", **figures)
    yield finding


def _finding(invoice: Linked, mismatch: Mismatch, about: str, seen: LinkStore | None) -> Finding:
    """A ruling holds for as long as the rule and what it is `about` stay the same."""
    say, rule = Wording(invoice.profile.language), mismatch.rule
    shown = [(each, fact) for each, fact in mismatch.others if seen and seen.get(each.id)]
    return Finding(
        id=hashlib.sha256(f"{rule}\0{about}".encode()).hexdigest()[:16],
        rule=rule,
        severity=checks.SEVERITIES[rule],
        title=say(f"links.title_{rule}"),
        message=say(
            f"links.message_{rule}", value=_shown(mismatch.own), count=len(mismatch.others)
        ),
        cure=say(f"links.cure_{rule}"),
        basis=say("links.rule_basis"),
        evidence=mismatch.own.evidence,
        related=[citation_of(each, fact) for each, fact in shown[:MOST_RELATED]],
    )
