"""Jobs' abstracts. Those of the jobs that are there already are made in the background."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    def job() -> sa.Column[str]:
        owner = sa.ForeignKey("jobs.id", ondelete="CASCADE")
        return sa.Column("job_id", sa.Text(), owner, primary_key=True)

    op.create_table(
        "abstracts",
        job(),
        sa.Column("language", sa.Text(), nullable=False),
        sa.Column("blank", sa.Integer(), nullable=False),
        sa.Column("content", sa.LargeBinary(), nullable=False),
    )
    op.create_table(
        "cell_keys",
        job(),
        sa.Column("name", sa.Text(), primary_key=True),
        sa.Column("place", sa.Integer(), primary_key=True),
        sa.Column("state", sa.Integer(), nullable=False),
        sa.Column("reviewed", sa.Boolean(), nullable=False),
        sa.Column("value", sa.Text(), nullable=False),
        sa.Column("number", sa.Double()),
        sa.Column("unit", sa.Text(), nullable=False),
        sa.Column("sort_key", sa.LargeBinary()),
        sqlite_with_rowid=False,
    )
    op.add_column("jobs", sa.Column("abstract_at", sa.Double()))
    op.create_index("jobs_by_abstracting", "jobs", ["abstract_at"])
    op.execute("UPDATE jobs SET abstract_at = 0 WHERE revision > 0")
