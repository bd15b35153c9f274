"""Jobs and keys."""

from typing import Any, TypeAlias

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Row,
    Table,
    Text,
    TextClause,
    false,
    text,
)

AnyRow: TypeAlias = "Row[*tuple[Any, ...]]"


metadata = MetaData()

# A partial index serves only a query that repeats its condition, with no parameter in it.
NOT_SUCCEEDED = text("state <> 'succeeded'")
NEEDS_ATTENTION = text("(attention OR state IN ('failed', 'partial'))")


def job_id(*, primary_key: bool) -> Column[str]:
    """The column of a row that goes when its job does."""
    owner = ForeignKey("jobs.id", ondelete="CASCADE")
    return Column("job_id", Text, owner, primary_key=primary_key, nullable=False)


def _newest(name: str, *equal: str, among: TextClause | None = None) -> Index:
    """Lists a tenant's jobs by age, among those with the same values in these columns."""
    columns = ("tenant", *equal, "created_at", "id")
    return Index(name, *columns, sqlite_where=among, postgresql_where=among)


site = Table("site", metadata, Column("id", Text, primary_key=True))

jobs = Table(
    "jobs",
    metadata,
    # What was submitted
    Column("id", Text, primary_key=True),
    Column("tenant", Text, nullable=False),
    Column("key_id", Text, nullable=False),
    Column("request_id", Text),
    Column("file_name", Text, nullable=False),
    Column("size_bytes", BigInteger, nullable=False),
    Column("sha256", Text, nullable=False),
    Column("options", LargeBinary, nullable=False),  # ReviewOptions
    Column("urgent", Boolean, nullable=False),
    Column("password", LargeBinary),
    Column("traceparent", Text, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("bulk", Boolean, nullable=False, server_default=false()),
    Column("collection", Text, nullable=False, server_default="default"),
    Column("title", Text, nullable=False, server_default=""),
    Column("reference", Text, nullable=False, server_default=""),
    Column("batch", Text, nullable=False, server_default=""),
    Column("source_url", Text, nullable=False, server_default=""),
    # What callers see. A job that has ended may still be read again, in the background.
    Column("state", Text, nullable=False),
    Column("route", LargeBinary),  # Route
    Column("stage", Text),
    Column("pages_done", Integer, nullable=False, default=0),
    Column("pages_total", Integer, nullable=False, default=0),
    Column("revision", Integer, nullable=False, default=0),
    Column("unread_pages", JSON, nullable=False, default=[]),
    Column("degraded_pages", JSON, nullable=False, default=[]),
    Column("digest", LargeBinary),  # Digest
    Column("attention", Boolean, nullable=False, server_default=false()),  # by its digest
    Column("error_reason", Text),
    Column("error_message", Text),
    Column("ended_at", Double),
    # Scheduling: a job waits in a queue, or is leased from one, or neither.
    Column("waiting_in", Text),
    Column("flow", Text, nullable=False),
    Column("turn", BigInteger, nullable=False),
    Column("queued_at", Double, nullable=False),
    Column("leased_from", Text),
    Column("lease_ends_at", Double),
    Column("attempt", Integer, nullable=False, default=0),
    Column("lost_leases", Integer, nullable=False, default=0),
    Column("reread_at", Double),
    Column("rereads", Integer, nullable=False, default=0),
    Column("webhook_url", Text),
    Column("webhook_at", Double),
    Column("webhook_tries", Integer, nullable=False, default=0),
    # The search index. With no `index_state`, the server kept none when the job came.
    Column("index_state", Text),
    Column("index_error", Text),
    Column("index_id", Text),  # the index that holds it
    Column("index_at", Double),  # when to index it in the background
    Column("index_tries", Integer, nullable=False, server_default="0"),
    Index("jobs_by_request", "tenant", "request_id", unique=True),
    Index("jobs_by_turn", "waiting_in", "turn", "queued_at"),
    Index("jobs_by_flow", "waiting_in", "flow", "turn"),
    Index("jobs_by_lease", "lease_ends_at"),
    Index("jobs_by_reread", "reread_at"),
    Index("jobs_by_webhook", "webhook_at"),
    Index("jobs_by_end", "ended_at"),
    Index("jobs_by_indexing", "index_at"),
    Index("jobs_by_stamp", "tenant", "index_state", "index_id"),
    _newest("jobs_by_age"),
    _newest("jobs_by_key", "key_id"),
    _newest("jobs_by_collection", "collection"),
    _newest("jobs_by_batch", "batch"),
    _newest("jobs_by_state", "state", among=NOT_SUCCEEDED),
    _newest("jobs_by_attention", among=NEEDS_ATTENTION),
)

revisions = Table(
    "revisions",
    metadata,
    job_id(primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("key", Text, nullable=False),  # the structurer's Analysis
    Column("addendum", LargeBinary, nullable=False),  # an Analysis to merge in: name and summary
    Column("type", Text, nullable=False),
    Column("language", Text, nullable=False),
    Column("created_at", Double, nullable=False),
)

checkpoints = Table(
    "checkpoints",
    metadata,
    job_id(primary_key=True),
    Column("name", Text, primary_key=True),
    Column("recipe", Text, nullable=False),  # a hash of all that the result depends on
    Column("shareable", Boolean, nullable=False),
    Column("key", Text, nullable=False),
    Column("detail", LargeBinary, nullable=False),  # the service's response
    Index("checkpoints_by_recipe", "recipe"),
)

steps = Table(
    "steps",
    metadata,
    job_id(primary_key=False),
    Column("stage", Text, nullable=False),
    Column("page", Integer, nullable=False),
    Column("attempt", Integer, nullable=False),
    Column("started_at", Double, nullable=False),
    Column("wait_seconds", Double, nullable=False),
    Column("seconds", Double, nullable=False),
    Column("peak_memory_bytes", BigInteger, nullable=False),
    Column("result", Text, nullable=False),
    Column("fallback", Text, nullable=False),
    Index("steps_by_job", "job_id", "started_at"),
)

# Deleted jobs whose objects may remain, since the store was down or a worker was still writing.
object_tombstones = Table(
    "graves",
    metadata,
    Column("job_id", Text, primary_key=True),
    Column("clear_at", Double, nullable=False),
)

# Deleted jobs that the search index may still hold.
index_tombstones = Table(
    "withdrawals",
    metadata,
    Column("job_id", Text, primary_key=True),
    Column("due_at", Double, primary_key=True),
    Column("tenant", Text, nullable=False),
)

open_breakers = Table("open_breakers", metadata, Column("queue", Text, primary_key=True))

keys = Table(
    "keys",
    metadata,
    Column("id", Text, primary_key=True),
    Column("sha256", Text, nullable=False),
    Column("tenant", Text, nullable=False),
    Column("role", Integer, nullable=False),  # Role
    Column("name", Text, nullable=False),
    Column("revoked", Boolean, nullable=False),
    Column("created_at", Double, nullable=False),
    Index("keys_by_hash", "sha256", unique=True),
)

sign_ins = Table(
    "sign_ins",
    metadata,
    Column("sha256", Text, primary_key=True),  # of the cookie
    Column("key_sha256", Text, nullable=False),
    Column("ends_at", Double, nullable=False),
)
