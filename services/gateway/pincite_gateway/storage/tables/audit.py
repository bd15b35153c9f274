"""The audit log. It outlives jobs, so it has no key into them."""

from sqlalchemy import BigInteger, Index

from pincite_gateway.storage.tables.base import TypedRow, column, table_of


class AuditEntryRow(TypedRow):
    tenant: str = column(primary_key=True)
    sequence: int = column(type_=BigInteger, primary_key=True, autoincrement=False)
    microseconds: int = column(type_=BigInteger)  # a float would not hash alike everywhere
    action: str
    actor: str
    job_id: str
    source_sha256: str
    facts: str  # JSON
    content_sha256: str
    content: str | None  # JSON, until the job is deleted
    hash: str


entries = table_of(
    "audit_entries", AuditEntryRow, Index("audit_entries_by_job", "job_id", "tenant", "sequence")
)


class AuditHeadRow(TypedRow):
    """The end of each chain. Writing it is what makes a tenant's appends take turns."""

    tenant: str = column(primary_key=True)
    sequence: int = column(type_=BigInteger)
    hash: str


heads = table_of("audit_heads", AuditHeadRow)
