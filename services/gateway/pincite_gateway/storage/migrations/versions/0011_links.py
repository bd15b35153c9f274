"""Ties between documents. Those of the jobs that are there already are made in the background."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.create_table(
        "links",
        sa.Column("job_id", sa.Text(), primary_key=True),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.Column("profile", sa.LargeBinary(), nullable=False),
        sa.Column("ordinal", sa.Text(), nullable=False),
        sa.Column("main_id", sa.Text()),
        sa.Column("relation", sa.Integer(), nullable=False),
        sa.Column("basis", sa.Text(), nullable=False),
        sa.Column("reviewer", sa.Text()),
        sa.Column("decided_at", sa.Double()),
        sa.Column("chosen_id", sa.Text()),
        sa.Column("chosen_relation", sa.Integer(), nullable=False),
        sa.Column("counted", sa.BigInteger(), nullable=False),
        sa.Column("invoiced", sa.BigInteger(), nullable=False),
        sa.Column("rules", sa.Text(), nullable=False),
        sa.Column("over_price", sa.Boolean(), nullable=False),
        sa.Column("stale", sa.Boolean(), nullable=False),
    )
    op.create_index("links_by_main", "links", ["main_id", "relation", "ordinal"])
    op.create_index("links_by_excess", "links", ["main_id", "over_price"])
    op.create_index("links_by_choice", "links", ["chosen_id"])
    op.create_index("links_by_staleness", "links", ["stale"])
    op.create_table(
        "link_keys",
        sa.Column("key", sa.Text(), primary_key=True),
        sa.Column("seeks", sa.Boolean(), primary_key=True),
        sa.Column("created_at", sa.Double(), primary_key=True),
        sa.Column("job_id", sa.Text(), primary_key=True),
    )
    op.create_index("link_keys_by_job", "link_keys", ["job_id", "seeks"])
    op.execute("UPDATE jobs SET abstract_at = 0 WHERE revision > 0")
