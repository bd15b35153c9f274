"""Stores and reads a crawl's documents, log and journal."""

import hashlib
import time
from collections.abc import Iterable, Iterator

from sqlalchemy import Connection, Table

from pincite.analysis.crawls import GATES, Ending, Outcome
from pincite.errors import PinciteError, Reason
from pincite.v1 import crawls_pb2 as api
from pincite_gateway.storage.database import Database
from pincite_gateway.storage.paging import page_of
from pincite_gateway.storage.tables.crawls import CrawlDocumentRow, CrawlLineRow, documents

GATED = "gated"
LINES_AT_ONCE = 200


def put_documents(
    connection: Connection, crawl_id: str, found: Iterable[api.CrawlDocument]
) -> None:
    """Updates or inserts documents. The caller locks the crawl's row, so no writer can race."""
    for document in found:
        which = {"crawl_id": crawl_id, "id": hashlib.sha256(document.url.encode()).hexdigest()[:32]}
        values: dict[str, object] = {"outcome": document.outcome, "reason": document.reason}
        values["facts"] = document.SerializeToString()
        if document.job_id:
            values["job_id"] = document.job_id
        if not connection.execute(documents.update().filter_by(**which), values).rowcount:
            new = {"created_at": time.time(), "job_id": ""}
            connection.execute(documents.insert(), new | which | values)


def skip_waiting(connection: Connection, crawl_id: str) -> None:
    waiting = documents.update().filter_by(crawl_id=crawl_id, outcome=Outcome.WAITING)
    connection.execute(waiting.values(outcome=Outcome.SKIPPED, reason=Ending.INTERRUPTED))


def documents_page(
    database: Database, request: api.ListCrawlDocumentsRequest
) -> api.ListCrawlDocumentsResponse:
    wanted = documents.c.crawl_id == request.id
    if request.outcome == GATED:
        wanted &= documents.c.reason.in_(GATES)
    elif request.outcome in list(Outcome):
        wanted &= documents.c.outcome == request.outcome
    elif request.outcome:
        message = "The outcome is one of waiting, saved, skipped, failed and gated."
        raise PinciteError(Reason.INVALID_REQUEST, message)
    rows, token = page_of(
        database, documents, CrawlDocumentRow, wanted, request.page_size, request.page_token
    )
    return api.ListCrawlDocumentsResponse(documents=map(_document_of, rows), next_page_token=token)


def lines(database: Database, table: Table, crawl_id: str) -> Iterator[list[str]]:
    """Yields the lines of the log or the journal, with one query for each batch."""
    own = table.select().filter_by(crawl_id=crawl_id).order_by(table.c.number).limit(LINES_AT_ONCE)
    after = 0
    while rows := database.rows(own.where(table.c.number > after), CrawlLineRow):
        yield [row.line for row in rows]
        after = rows[-1].number


def _document_of(row: CrawlDocumentRow) -> api.CrawlDocument:
    document = api.CrawlDocument.FromString(row.facts)
    document.outcome, document.reason, document.job_id = row.outcome, row.reason, row.job_id
    return document
