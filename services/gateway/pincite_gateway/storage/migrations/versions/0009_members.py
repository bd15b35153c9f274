"""Jobs for the documents that came in another job's file."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    for name in ("parent_id", "root_id", "stored_at"):
        op.add_column("jobs", sa.Column(name, sa.Text()))
    op.add_column("jobs", sa.Column("portion", sa.LargeBinary()))
    op.add_column(
        "jobs", sa.Column("unpacked", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    op.add_column("jobs", sa.Column("members", sa.Text(), nullable=False, server_default=""))
    for name, columns in (
        ("jobs_by_parent", ["parent_id", "tenant", "created_at", "id"]),
        ("jobs_by_root", ["root_id"]),
    ):
        among = sa.text(f"{columns[0]} IS NOT NULL")
        op.create_index(name, "jobs", columns, sqlite_where=among, postgresql_where=among)
