"""Crawls, with their documents, logs and journals."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def _crawl_id() -> sa.Column[str]:
    owner = sa.ForeignKey("crawls.id", ondelete="CASCADE")
    return sa.Column("crawl_id", sa.Text(), owner, primary_key=True)


def upgrade() -> None:
    op.create_table(
        "crawls",
        sa.Column("id", sa.Text(), primary_key=True),
        sa.Column("tenant", sa.Text(), nullable=False),
        sa.Column("key_id", sa.Text(), nullable=False),
        sa.Column("request_id", sa.Text()),
        sa.Column("url", sa.Text(), nullable=False),
        sa.Column("host", sa.Text(), nullable=False),
        sa.Column("collection", sa.Text(), nullable=False),
        sa.Column("options", sa.LargeBinary(), nullable=False),
        sa.Column("imported", sa.Boolean(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.Column("state", sa.Integer(), nullable=False),
        sa.Column("summary", sa.LargeBinary(), nullable=False),
        sa.Column("ended_at", sa.Double()),
        sa.Column("rows_kept", sa.Integer(), nullable=False),
        sa.Column("due_at", sa.Double()),
        sa.Column("taken_at", sa.Double(), nullable=False),
        sa.Column("attempt", sa.Integer(), nullable=False),
        sa.Column("faults", sa.Integer(), nullable=False),
        sa.Column("held_host", sa.Text()),
    )
    op.create_index("crawls_by_request", "crawls", ["tenant", "request_id"], unique=True)
    op.create_index("crawls_by_age", "crawls", ["tenant", "created_at", "id"])
    op.create_index("crawls_by_due", "crawls", ["due_at"])
    op.create_index("crawls_by_held_host", "crawls", ["held_host"], unique=True)
    op.create_table(
        "crawl_documents",
        _crawl_id(),
        sa.Column("id", sa.Text(), primary_key=True),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.Column("outcome", sa.Text(), nullable=False),
        sa.Column("reason", sa.Text(), nullable=False),
        sa.Column("job_id", sa.Text(), nullable=False),
        sa.Column("facts", sa.LargeBinary(), nullable=False),
    )
    op.create_index("crawl_documents_by_age", "crawl_documents", ["crawl_id", "created_at", "id"])
    for name in ("crawl_log", "crawl_journal"):
        op.create_table(
            name,
            _crawl_id(),
            sa.Column("number", sa.Integer(), primary_key=True),
            sa.Column("line", sa.Text(), nullable=False),
        )
