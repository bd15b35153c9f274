"""Reviewers' decisions."""

from pincite_gateway.storage.tables.base import TypedRow, column, table_of


class DecisionRow(TypedRow):
    """A decision. Of two made at once, only one gets the job's next number."""

    job_id: str = column(belongs_to="jobs.id", primary_key=True)
    number: int = column(primary_key=True)
    act: bytes  # Act


decisions = table_of("review_acts", DecisionRow)
