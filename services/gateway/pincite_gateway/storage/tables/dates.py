"""Each contract's key dates and parties, as derived from its analysis as reviewed."""

from sqlalchemy import Index

from pincite_gateway.storage.tables.base import TypedRow, column, table_of


class DateSheetRow(TypedRow):
    job_id: str = column(belongs_to="jobs.id", primary_key=True)
    tenant: str
    holds_until: int  # the ordinal of the last day on which its rows of `key_dates` are right
    digest: str  # of the content
    content: bytes  # an Analysis with only what dates rest on


date_sheets = table_of(
    "date_sheets", DateSheetRow, Index("date_sheets_by_lapse", "tenant", "holds_until")
)


class KeyDateRow(TypedRow):
    """A date of a contract as it stands alone, in its first term."""

    job_id: str = column(belongs_to="jobs.id", primary_key=True)
    id: str = column(primary_key=True)
    tenant: str
    kind: str
    day: int  # an ordinal, and the greatest for one that waits


key_dates = table_of(
    "key_dates", KeyDateRow, Index("key_dates_by_day", "tenant", "day", "job_id", "id")
)


class PartyRow(TypedRow):
    job_id: str = column(belongs_to="jobs.id", primary_key=True)
    name_id: str = column(primary_key=True)  # a hash of the tenant and the name
    code_id: str  # likewise of its credit code or identity number, or empty
    name: str
    credit_code: str
    own: bool  # the review was for this party
    direction: str  # as in PartySum


party_rows = table_of(
    "party_rows", PartyRow, Index("parties_by_name", "name_id"), Index("parties_by_code", "code_id")
)
