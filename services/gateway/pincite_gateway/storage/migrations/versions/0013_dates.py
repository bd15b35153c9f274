"""Key dates and parties. Those of the jobs that are there already are made in the background."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    def job() -> sa.Column[str]:
        owner = sa.ForeignKey("jobs.id", ondelete="CASCADE")
        return sa.Column("job_id", sa.Text(), owner, primary_key=True)

    op.create_table(
        "date_sheets",
        job(),
        sa.Column("tenant", sa.Text(), nullable=False),
        sa.Column("holds_until", sa.Integer(), nullable=False),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("content", sa.LargeBinary(), nullable=False),
    )
    op.create_index("date_sheets_by_lapse", "date_sheets", ["tenant", "holds_until"])
    op.create_table(
        "key_dates",
        job(),
        sa.Column("id", sa.Text(), primary_key=True),
        sa.Column("tenant", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("day", sa.Integer(), nullable=False),
    )
    op.create_index("key_dates_by_day", "key_dates", ["tenant", "day", "job_id", "id"])
    op.create_table(
        "party_rows",
        job(),
        sa.Column("name_id", sa.Text(), primary_key=True),
        sa.Column("code_id", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("credit_code", sa.Text(), nullable=False),
        sa.Column("own", sa.Boolean(), nullable=False),
        sa.Column("direction", sa.Text(), nullable=False),
    )
    op.create_index("parties_by_name", "party_rows", ["name_id"])
    op.create_index("parties_by_code", "party_rows", ["code_id"])
    op.execute("UPDATE jobs SET abstract_at = 0 WHERE revision > 0")
