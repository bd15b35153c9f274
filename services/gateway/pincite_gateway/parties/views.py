"""Builds the list of parties, and the page of one."""

from collections import defaultdict
from collections.abc import Iterator
from decimal import Decimal

from sqlalchemy import select

from pincite.analysis.masking import printable
from pincite.runtime import page_tokens
from pincite.v1 import parties_pb2 as pb
from pincite.v1.analysis_pb2 import SEVERITY_MEDIUM
from pincite.v1.cells_pb2 import Abstract, CellItem
from pincite.v1.decision_pb2 import RULING_REJECTED
from pincite.values import format_amount
from pincite_gateway.parties import repository
from pincite_gateway.parties.prices import Prices
from pincite_gateway.parties.repository import spelling
from pincite_gateway.storage.callers import Caller
from pincite_gateway.storage.database import Database
from pincite_gateway.storage.paging import page_size
from pincite_gateway.storage.scope import visible_to
from pincite_gateway.storage.tables import jobs
from pincite_gateway.storage.tables.abstracts import AbstractRow, abstracts
from pincite_gateway.storage.tables.dates import party_rows

PAGE_SIZE, LARGEST_PAGE = 50, 200
MOST_RISKS = 20


def parties_of(database: Database, caller: Caller, request: pb.ListPartiesRequest) -> pb.Parties:
    size, words = page_size(request.page_size), spelling(request.query)
    start = _offset(request.page_token, words)
    with database.snapshot() as connection:
        parties = [each.party for each in repository.identities(connection, caller)]
    if words:
        parties = [
            party
            for party in parties
            if any(
                words in spelling(t) for t in (party.name, party.credit_code, *party.other_names)
            )
        ]
    # GB 18030 has the common characters in the order of their pinyin.
    parties.sort(key=lambda party: (party.own, party.name.casefold().encode("gb18030"), party.id))
    token = _token(start + size, len(parties), words)
    return pb.Parties(parties=parties[start : start + size], next_page_token=token)


def page_of(database: Database, caller: Caller, request: pb.GetPartyRequest) -> pb.PartyPage:
    size = page_tokens.page_size(request.page_size, PAGE_SIZE, LARGEST_PAGE)
    start = _offset(request.page_token, request.id)
    with database.snapshot() as connection:
        identity = repository.identified(connection, caller, request.id)
        query = select(jobs.c.id, jobs.c.file_name, party_rows.c.name, party_rows.c.direction)
        query = query.where(party_rows.c.job_id == jobs.c.id, visible_to(caller))
        query = query.where(repository.rows_of(identity)).order_by(
            jobs.c.created_at.desc(), jobs.c.id
        )
        rows = connection.execute(query).all()
        prices, shown = (
            Prices(connection, caller, repository.naming(identity)),
            rows[start : start + size],
        )
        ids = {row.id for row in shown} | {p.job_id for row in shown if (p := prices.of(row.id))}
        stored = AbstractRow.all(
            connection.execute(abstracts.select().where(abstracts.c.job_id.in_(ids)))
        )
    cells = defaultdict(Abstract, {row.job_id: Abstract.FromString(row.content) for row in stored})
    page = pb.PartyPage(
        party=identity.party, next_page_token=_token(start + size, len(rows), request.id)
    )
    sums: defaultdict[tuple[str, str], list[Decimal]] = defaultdict(list)
    for row in (row for row in rows if not prices.left_out(row.id)):
        if price := prices.of(row.id):
            sums[price.currency, row.direction].append(price.amount)
        else:
            page.unpriced_count += 1
    for (currency, direction), amounts in sorted(sums.items()):
        total = format_amount(sum(amounts, Decimal(0)))
        page.sums.add(
            currency=currency, direction=direction, amount=total, contract_count=len(amounts)
        )
    for row in shown:
        contract = _contract(row.name, cells[row.id], prices.left_out(row.id))
        contract.job_id, contract.file_name = row.id, printable(row.file_name)
        if contract.left_out != "amendment" and (price := prices.of(row.id)):
            contract.amount, contract.currency = format_amount(price.amount), price.currency
            contract.amount_job_id = price.job_id
            for quote in _first(cells[price.job_id], price.column).evidence[:1]:
                contract.amount_evidence.CopyFrom(quote)
        page.contracts.append(contract)
    return page


def _contract(name: str, abstract: Abstract, left_out: str) -> pb.PartyContract:
    risks = (
        [] if left_out == "copy" else sorted(_risks(abstract), key=lambda r: (-r.severity, r.title))
    )
    named = (item for item in abstract.cells["fact.parties"].items if item.text == name)
    return pb.PartyContract(
        title=_first(abstract, "fact.title").text,
        number=_first(abstract, "fact.contract_number").text,
        signing_date=_first(abstract, "fact.signing_date").value,
        left_out=left_out,
        evidence=next((quote for item in named for quote in item.evidence), None),
        risks=risks[:MOST_RISKS],
        risk_count=len(risks),
    )


def _risks(abstract: Abstract) -> Iterator[pb.PartyRisk]:
    items = {item.item_id: (cell, item) for cell in abstract.cells.values() for item in cell.items}
    for cell, item in items.values():
        if item.severity >= SEVERITY_MEDIUM and item.ruling != RULING_REJECTED:
            quote = next(iter(item.evidence), None)
            yield pb.PartyRisk(
                severity=item.severity, title=cell.label, message=item.message, evidence=quote
            )


def _first(abstract: Abstract, column: str) -> CellItem:
    items = abstract.cells[column].items
    return next((item for item in items if item.ruling != RULING_REJECTED), CellItem())


def _offset(token: str, scope: str) -> int:
    return page_tokens.decode(token, page_tokens.count, scope.encode()) if token else 0


def _token(offset: int, count: int, scope: str) -> str:
    return page_tokens.encode(str(offset), scope.encode()) if offset < count else ""
