"""The audit log. It outlives jobs, so it has no key into them."""

from sqlalchemy import BigInteger, Column, Index, Table, Text

from pincite_gateway.storage.tables.core import metadata

entries = Table(
    "audit_entries",
    metadata,
    Column("tenant", Text, primary_key=True),
    Column("sequence", BigInteger, primary_key=True, autoincrement=False),
    Column("microseconds", BigInteger, nullable=False),  # a float would not hash alike everywhere
    Column("action", Text, nullable=False),
    Column("actor", Text, nullable=False),
    Column("job_id", Text, nullable=False),
    Column("source_sha256", Text, nullable=False),
    Column("facts", Text, nullable=False),  # JSON
    Column("content_sha256", Text, nullable=False),
    Column("content", Text),  # JSON, until the job is deleted
    Column("hash", Text, nullable=False),
    Index("audit_entries_by_job", "job_id", "tenant", "sequence"),
)

# The end of each chain. Writing it is what makes a tenant's appends take turns.
heads = Table(
    "audit_heads",
    metadata,
    Column("tenant", Text, primary_key=True),
    Column("sequence", BigInteger, nullable=False),
    Column("hash", Text, nullable=False),
)
