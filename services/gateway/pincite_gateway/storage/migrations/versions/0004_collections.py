"""Where a job's document is filed, its digest, and its way into the search index."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    for column in (
        sa.Column("bulk", sa.Boolean(), nullable=False, server_default=sa.false()),
        sa.Column("collection", sa.Text(), nullable=False, server_default="default"),
        sa.Column("title", sa.Text(), nullable=False, server_default=""),
        sa.Column("reference", sa.Text(), nullable=False, server_default=""),
        sa.Column("batch", sa.Text(), nullable=False, server_default=""),
        sa.Column("source_url", sa.Text(), nullable=False, server_default=""),
        sa.Column("digest", sa.LargeBinary()),
        sa.Column("attention", sa.Boolean(), nullable=False, server_default=sa.false()),
        sa.Column("index_state", sa.Text()),
        sa.Column("index_error", sa.Text()),
        sa.Column("index_id", sa.Text()),
        sa.Column("index_at", sa.Double()),
    ):
        op.add_column("jobs", column)
    op.create_index("jobs_by_indexing", "jobs", ["index_at"])
    op.create_index("jobs_by_stamp", "jobs", ["tenant", "index_state", "index_id"])
    # Between indexes that serve a query equally, SQLite takes the last made.
    for name, equal, among in (
        ("jobs_by_key", ["key_id"], None),
        ("jobs_by_collection", ["collection"], None),
        ("jobs_by_batch", ["batch"], None),
        ("jobs_by_state", ["state"], sa.text("state <> 'succeeded'")),
        ("jobs_by_attention", [], sa.text("(attention OR state IN ('failed', 'partial'))")),
    ):
        columns = ["tenant", *equal, "created_at", "id"]
        op.create_index(name, "jobs", columns, sqlite_where=among, postgresql_where=among)
