"""Reviewers' decisions."""

from sqlalchemy import Column, Integer, LargeBinary, Table

from pincite_gateway.storage.tables.core import job_id, metadata

# Two reviewers who act at once both claim the job's next number, and only one gets it.
decisions = Table(
    "review_acts",
    metadata,
    job_id(primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("act", LargeBinary, nullable=False),  # Act
)
