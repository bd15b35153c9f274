"""Sign-ins to the console."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "sign_ins",
        sa.Column("sha256", sa.Text(), primary_key=True),
        sa.Column("key_sha256", sa.Text(), nullable=False),
        sa.Column("ends_at", sa.Double(), nullable=False),
    )
