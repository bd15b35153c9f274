"""Deleted jobs that the search index may still hold."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column(
        "jobs", sa.Column("index_tries", sa.Integer(), nullable=False, server_default="0")
    )
    op.create_table(
        "withdrawals",
        sa.Column("job_id", sa.Text(), primary_key=True),
        sa.Column("due_at", sa.Double(), primary_key=True),
        sa.Column("tenant", sa.Text(), nullable=False),
    )
