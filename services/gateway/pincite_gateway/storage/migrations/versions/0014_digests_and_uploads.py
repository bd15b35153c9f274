"""The jobs whose objects have no digests yet, and the ids set aside for uploads."""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.create_table("digests_due", sa.Column("job_id", sa.Text(), primary_key=True))
    op.execute("INSERT INTO digests_due (job_id) SELECT id FROM jobs")
    op.create_table(
        "uploads",
        sa.Column("job_id", sa.Text(), primary_key=True),
        sa.Column("clear_at", sa.Double(), nullable=False),
    )
