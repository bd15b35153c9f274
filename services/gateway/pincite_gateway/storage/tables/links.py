"""What ties contracts and invoices to one another.

No row has a foreign key. A cascade would lock rows before `links.repository.lock`, and deadlock.
"""

from sqlalchemy import BigInteger, Index

from pincite.v1.links_pb2 import Relation
from pincite_gateway.storage.tables.base import TypedRow, column, table_of


class LinkRow(TypedRow):
    job_id: str = column(primary_key=True)
    created_at: float  # the job's
    profile: bytes  # an Analysis with only the facts that are matched
    ordinal: str  # sorts a contract's dependents by date
    # The tie in force
    main_id: str | None
    relation: Relation.ValueType = column(default=0)
    basis: str = column(default="")
    # A reviewer's choice, which may be of no contract
    reviewer: str | None
    decided_at: float | None
    chosen_id: str | None
    chosen_relation: Relation.ValueType = column(default=0)
    # Sums are in cents, with or without tax as the contract's price is.
    counted: int = column(type_=BigInteger, default=0)  # an invoice's part of its contract's sum
    invoiced: int = column(type_=BigInteger, default=0)  # a contract's sum
    rules: str = column(default="")  # those that it fails, but for the price
    over_price: bool = column(default=False)
    stale: bool = column(default=False)  # the job's digest and abstract lack a change


links = table_of(
    "links",
    LinkRow,
    Index("links_by_main", "main_id", "relation", "ordinal"),
    Index("links_by_excess", "main_id", "over_price"),
    Index("links_by_choice", "chosen_id"),
    Index("links_by_staleness", "stale"),
)


class LinkKeyRow(TypedRow):
    """A value that a document can be found by, or that it looks for in others."""

    key: str = column(primary_key=True)  # a hash of the tenant and the value
    seeks: bool = column(primary_key=True)
    created_at: float = column(primary_key=True)  # the job's
    job_id: str = column(primary_key=True)


link_keys = table_of("link_keys", LinkKeyRow, Index("link_keys_by_job", "job_id", "seeks"))
