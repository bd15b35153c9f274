"""Crawls. All of a crawl is here, so that any gateway can resume it on any collector."""

from sqlalchemy import (
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    Table,
    Text,
)

from pincite_gateway.storage.tables.core import metadata


def _crawl_id() -> Column[str]:
    return Column("crawl_id", Text, ForeignKey("crawls.id", ondelete="CASCADE"), primary_key=True)


crawls = Table(
    "crawls",
    metadata,
    Column("id", Text, primary_key=True),
    Column("tenant", Text, nullable=False),
    Column("key_id", Text, nullable=False),
    Column("request_id", Text),
    Column("url", Text, nullable=False),
    Column("host", Text, nullable=False),
    Column("collection", Text, nullable=False),
    Column("options", LargeBinary, nullable=False),  # CrawlOptions
    Column("imported", Boolean, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("state", Integer, nullable=False),  # CrawlState
    Column("summary", LargeBinary, nullable=False, default=b""),  # CrawlSummary
    Column("ended_at", Double),
    Column("rows_kept", Integer, nullable=False, default=0),  # numbers the log and the journal
    # When a gateway may take it: at once, after a pause, or when its holder's lease ends.
    Column("due_at", Double),
    Column("taken_at", Double, nullable=False, default=0.0),  # when its latest turn began
    Column("attempt", Integer, nullable=False, default=0),
    Column("faults", Integer, nullable=False, default=0),
    Column("held_host", Text),  # unique, since two crawls of a host would halve its delay
    Index("crawls_by_request", "tenant", "request_id", unique=True),
    Index("crawls_by_age", "tenant", "created_at", "id"),
    Index("crawls_by_due", "due_at"),
    Index("crawls_by_held_host", "held_host", unique=True),
)

documents = Table(
    "crawl_documents",
    metadata,
    _crawl_id(),
    Column("id", Text, primary_key=True),  # a hash of its URL
    Column("created_at", Double, nullable=False),
    Column("outcome", Text, nullable=False),
    Column("reason", Text, nullable=False),
    Column("job_id", Text, nullable=False),
    Column("facts", LargeBinary, nullable=False),  # CrawlDocument
    Index("crawl_documents_by_age", "crawl_id", "created_at", "id"),
)

log = Table(
    "crawl_log",
    metadata,
    _crawl_id(),
    Column("number", Integer, primary_key=True),
    Column("line", Text, nullable=False),
)

journal = Table(
    "crawl_journal",
    metadata,
    _crawl_id(),
    Column("number", Integer, primary_key=True),
    Column("line", Text, nullable=False),
)
