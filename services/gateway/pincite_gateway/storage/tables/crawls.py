"""The tables of crawls. They hold all its state, so any gateway can resume a crawl."""

from sqlalchemy import Index

from pincite.v1.crawls_pb2 import CrawlState
from pincite_gateway.storage.tables.base import TypedRow, column, table_of


class CrawlRow(TypedRow):
    id: str = column(primary_key=True)
    tenant: str
    key_id: str
    request_id: str | None
    url: str
    host: str
    collection: str
    options: bytes  # CrawlOptions
    imported: bool
    created_at: float
    state: CrawlState.ValueType
    summary: bytes = column(default=b"")  # CrawlSummary
    ended_at: float | None
    rows_kept: int = column(default=0)  # numbers the log and the journal
    # When a gateway may take it: at once, after a pause, or when its holder's lease ends.
    due_at: float | None
    taken_at: float = column(default=0.0)  # when its latest turn began
    attempt: int = column(default=0)
    faults: int = column(default=0)
    held_host: str | None  # unique, since two crawls of a host would halve its delay


crawls = table_of(
    "crawls",
    CrawlRow,
    Index("crawls_by_request", "tenant", "request_id", unique=True),
    Index("crawls_by_age", "tenant", "created_at", "id"),
    Index("crawls_by_due", "due_at"),
    Index("crawls_by_held_host", "held_host", unique=True),
)


class CrawlDocumentRow(TypedRow):
    crawl_id: str = column(belongs_to="crawls.id", primary_key=True)
    id: str = column(primary_key=True)  # a hash of its URL
    created_at: float
    outcome: str
    reason: str
    job_id: str
    facts: bytes  # CrawlDocument


documents = table_of(
    "crawl_documents",
    CrawlDocumentRow,
    Index("crawl_documents_by_age", "crawl_id", "created_at", "id"),
)


class CrawlLineRow(TypedRow):
    crawl_id: str = column(belongs_to="crawls.id", primary_key=True)
    number: int = column(primary_key=True)
    line: str


log = table_of("crawl_log", CrawlLineRow)

journal = table_of("crawl_journal", CrawlLineRow)
