"""Builds a document's links, as one caller may see them."""

import hashlib
from collections.abc import Sequence

from pincite.v1 import links_pb2 as pb
from pincite.v1.analysis_pb2 import Analysis, Field
from pincite_gateway.links.families import AMENDING, family_of
from pincite_gateway.links.findings import citation_of, findings_in
from pincite_gateway.links.matching import Tie, candidates_of
from pincite_gateway.links.profiles import amount_of
from pincite_gateway.links.repository import Linked, LinkStore, whole_tenant
from pincite_gateway.storage.callers import Caller
from pincite_gateway.storage.database import Database
from pincite_gateway.storage.tables import JobRow

MOST_DEPENDENTS = 500
_QUOTED = {
    "number": (
        ("main_contract_number", "order_number", "contract_number", "code"),
        ("contract_number", "order_number"),
    ),
    "title": (("main_contract_title",), ("title",)),
    "date": (("main_contract_date",), ("signing_date", "effective_date")),
    "amount": (("total_amount",), ("total_amount",)),
    "invoice": (("credited_invoice",), ()),
    "text": (("title",), ("title",)),
}
"""For each basis of a tie, the facts that show it in the dependent document and in the main one."""


def links_of(database: Database, caller: Caller, job: JobRow) -> pb.Links:
    with database.snapshot() as connection:
        everything, seen = (LinkStore(connection, c) for c in (whole_tenant(job.tenant), caller))
        document = everything.get(job.id)
        return _links(everything, seen, document) if document else pb.Links()


def add_links(database: Database, caller: Caller, job: JobRow, analysis: Analysis) -> None:
    """Adds what the caller may see of other documents to an analysis as reviewed."""
    with database.snapshot() as connection:
        everything, seen = (LinkStore(connection, c) for c in (whole_tenant(job.tenant), caller))
        if not (document := everything.get(job.id)):
            return
        related = {each.id: each.related for each in findings_in(everything, document, seen)}
        links = _links(everything, seen, document)
    for finding in (*analysis.findings, *analysis.rejected.findings):
        finding.related.extend(related.get(finding.id, ()))
    if links.ByteSize():
        analysis.links.CopyFrom(links)


def version_of(database: Database, caller: Caller, job: JobRow) -> str:
    """Returns a hash that changes with a job's ties and findings, and is cheap enough to poll."""
    with database.snapshot() as connection:
        seen = LinkStore(connection, caller)
        if not (document := seen.get(job.id)):
            return ""
        row, main = document.row, seen.get(document.row.main_id)
        own = (row.main_id, row.relation, row.decided_at, row.rules, row.over_price)
        state = (*own, main and (main.row.profile, main.row.invoiced), seen.totals(job.id))
    return hashlib.sha256(repr(state).encode()).hexdigest()[:16]


def _links(everything: LinkStore, seen: LinkStore, document: Linked) -> pb.Links:
    row, links = document.row, pb.Links()
    if main := seen.get(row.main_id):
        links.main.CopyFrom(_link(main, document, Tie(main, row.relation, row.basis.split())))
    if row.reviewer is not None:
        links.reviewer = row.reviewer
        links.decide_time.FromMicroseconds(round((row.decided_at or 0) * 1e6))
    elif not row.main_id:
        ties = candidates_of(seen, document)
        links.candidates.extend(_link(tie.main, document, tie) for tie in ties)
    if document.profile.is_invoice:
        return links
    parts = (*AMENDING, pb.RELATION_ORDER, pb.RELATION_COPY)
    below = seen.dependents(row.job_id, parts, MOST_DEPENDENTS + 1)
    invoices = seen.dependents(row.job_id, [pb.RELATION_INVOICE], MOST_DEPENDENTS + 1)
    links.has_more = len(below) + len(invoices) > MOST_DEPENDENTS
    for each in [*below, *invoices][:MOST_DEPENDENTS]:
        tie = Tie(document, each.row.relation, each.row.basis.split())
        links.dependents.append(_link(each, each, tie))
    if invoices:
        links.invoiced = amount_of(seen.totals(row.job_id)[1])
        price = family_of(everything, document).price
        links.price = price[1].value if price and seen.get(price[0].id) else ""
        links.currency = document.profile.currency or invoices[0].profile.currency
    return links


def _link(other: Linked, dependent: Linked, tie: Tie) -> pb.Link:
    """Describes `other`, which is one end of the tie."""
    profile, quotes = other.profile, []
    for end, document in enumerate((dependent, tie.main)):
        names = (_QUOTED[basis][end] for basis in tie.basis if basis in _QUOTED)
        facts = [fact for each in names for fact in _agreeing(document, each, dependent, tie.main)]
        facts = facts or document.profile.all("parties", "buyer", "seller")[:2]
        quotes += [citation_of(document, fact) for fact in facts]
    return pb.Link(
        job_id=other.id,
        file_name=profile.file_name,
        number=profile.number,
        date=profile.date,
        amount=profile.value("revised_total", "total_amount"),
        relation=tie.relation,
        basis=tie.basis,
        quotes=quotes,
    )


def _agreeing(document: Linked, names: Sequence[str], *ends: Linked) -> list[Field]:
    """Picks the fact that both ends have, such as the order's number and not the contract's."""
    other = next((each for each in ends if each is not document), document)
    facts = document.profile.all(*names)
    return ([fact for fact in facts if other.profile.has_value(fact.value)] or facts)[:1]
