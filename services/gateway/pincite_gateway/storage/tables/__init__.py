"""The schema, and the tables of jobs and keys.

A change needs a migration in `migrations/versions`. Times are Unix seconds.
"""

from sqlalchemy import BigInteger, Column, Index, Table, Text, TextClause, false, text

from pincite.v1.gateway_pb2 import Role
from pincite_gateway.storage.tables import (  # noqa: F401 (they add their tables)
    abstracts,
    audit,
    crawls,
    dates,
    decisions,
    grid,
    links,
    objects,
    playbooks,
)
from pincite_gateway.storage.tables.base import TypedRow, column, table_of
from pincite_gateway.storage.tables.base import metadata as metadata

# A partial index serves only a query that repeats its condition, with no parameter in it.
NOT_SUCCEEDED = text("state <> 'succeeded'")
NEEDS_ATTENTION = text("(attention OR state IN ('failed', 'partial'))")


def _newest(name: str, *equal: str, among: TextClause | None = None) -> Index:
    """Builds an index that lists a tenant's jobs by age, for equal values in these columns."""
    columns = ("tenant", *equal, "created_at", "id")
    return Index(name, *columns, sqlite_where=among, postgresql_where=among)


def _of_members(name: str, *columns: str) -> Index:
    among = text(f"{columns[0]} IS NOT NULL")
    return Index(name, *columns, sqlite_where=among, postgresql_where=among)


site = Table("site", metadata, Column("id", Text, primary_key=True))


class JobRow(TypedRow):
    # What was submitted
    id: str = column(primary_key=True)
    tenant: str
    key_id: str
    request_id: str | None
    file_name: str
    size_bytes: int = column(type_=BigInteger)
    sha256: str
    options: bytes  # ReviewOptions
    urgent: bool
    password: bytes | None
    traceparent: str
    created_at: float
    bulk: bool = column(server_default=false())
    collection: str = column(server_default="default")
    title: str = column(server_default="")
    reference: str = column(server_default="")
    batch: str = column(server_default="")
    source_url: str = column(server_default="")
    # The documents of one file
    parent_id: str | None  # the job whose file it came in
    root_id: str | None  # the submitted job, however far above
    stored_at: str | None  # a member's file, which is in the folder of a job above it
    portion: bytes | None  # Portion, if the file's pages hold other documents too
    unpacked: bool = column(server_default=false())  # the files inside it have their jobs
    members: str = column(server_default="")  # the positions that were given jobs
    # What callers see. A job that has ended may still be read again, in the background.
    state: str
    route: bytes | None  # Route
    stage: str | None
    pages_done: int = column(default=0)
    pages_total: int = column(default=0)
    revision: int = column(default=0)
    unread_pages: list[int] = column(default=[])
    degraded_pages: list[int] = column(default=[])
    digest: bytes | None  # Digest
    attention: bool = column(server_default=false())  # by its digest
    error_reason: str | None
    error_message: str | None
    ended_at: float | None
    # Scheduling: a job waits in a queue, or is leased from one, or neither.
    waiting_in: str | None
    flow: str
    turn: int = column(type_=BigInteger)
    queued_at: float
    leased_from: str | None
    lease_ends_at: float | None
    attempt: int = column(default=0)
    lost_leases: int = column(default=0)
    reread_at: float | None
    rereads: int = column(default=0)
    webhook_url: str | None
    webhook_at: float | None
    webhook_tries: int = column(default=0)
    # The search index. With no `index_state`, the server kept none when the job came.
    index_state: str | None
    index_error: str | None
    index_id: str | None  # the index that holds it
    index_at: float | None  # when to index it in the background
    index_tries: int = column(server_default="0")
    abstract_at: float | None  # when to make its abstract in the background


jobs = table_of(
    "jobs",
    JobRow,
    Index("jobs_by_request", "tenant", "request_id", unique=True),
    Index("jobs_by_turn", "waiting_in", "turn", "queued_at"),
    Index("jobs_by_flow", "waiting_in", "flow", "turn"),
    Index("jobs_by_lease", "lease_ends_at"),
    Index("jobs_by_reread", "reread_at"),
    Index("jobs_by_webhook", "webhook_at"),
    Index("jobs_by_end", "ended_at"),
    Index("jobs_by_indexing", "index_at"),
    Index("jobs_by_abstracting", "abstract_at"),
    Index("jobs_by_stamp", "tenant", "index_state", "index_id"),
    _of_members("jobs_by_parent", "parent_id", "tenant", "created_at", "id"),
    _of_members("jobs_by_root", "root_id"),
    _newest("jobs_by_age"),
    _newest("jobs_by_key", "key_id"),
    _newest("jobs_by_collection", "collection"),
    _newest("jobs_by_batch", "batch"),
    _newest("jobs_by_state", "state", among=NOT_SUCCEEDED),
    _newest("jobs_by_attention", among=NEEDS_ATTENTION),
)


class RevisionRow(TypedRow):
    job_id: str = column(belongs_to="jobs.id", primary_key=True)
    number: int = column(primary_key=True)
    key: str  # the structurer's Analysis
    addendum: bytes  # an Analysis to merge in: name and summary
    type: str
    language: str
    created_at: float


revisions = table_of("revisions", RevisionRow)


class CheckpointRow(TypedRow):
    job_id: str = column(belongs_to="jobs.id", primary_key=True)
    name: str = column(primary_key=True)
    recipe: str  # a hash of all that the result depends on
    shareable: bool
    key: str
    detail: bytes  # the service's response


checkpoints = table_of("checkpoints", CheckpointRow, Index("checkpoints_by_recipe", "recipe"))


class StepRow(TypedRow):
    job_id: str = column(belongs_to="jobs.id")
    stage: str
    page: int
    attempt: int
    started_at: float
    wait_seconds: float
    seconds: float
    peak_memory_bytes: int = column(type_=BigInteger)
    result: str
    fallback: str


steps = table_of("steps", StepRow, Index("steps_by_job", "job_id", "started_at"))


class ObjectTombstoneRow(TypedRow):
    """A deleted job whose objects may remain: the store was down, or a worker still writing."""

    job_id: str = column(primary_key=True)
    clear_at: float


object_tombstones = table_of("graves", ObjectTombstoneRow)


class IndexTombstoneRow(TypedRow):
    """A deleted job that the search index may still hold."""

    job_id: str = column(primary_key=True)
    due_at: float = column(primary_key=True)
    tenant: str


index_tombstones = table_of("withdrawals", IndexTombstoneRow)

open_breakers = Table("open_breakers", metadata, Column("queue", Text, primary_key=True))


class KeyRow(TypedRow):
    id: str = column(primary_key=True)
    sha256: str
    tenant: str
    role: Role.ValueType
    name: str
    revoked: bool
    created_at: float


keys = table_of("keys", KeyRow, Index("keys_by_hash", "sha256", unique=True))


class SignInRow(TypedRow):
    sha256: str = column(primary_key=True)  # of the cookie
    key_sha256: str
    ends_at: float


sign_ins = table_of("sign_ins", SignInRow)
