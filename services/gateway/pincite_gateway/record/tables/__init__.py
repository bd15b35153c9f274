"""The schema. A change needs a migration in `migrations/versions`. Times are Unix seconds."""

from pincite_gateway.record.tables import audit, crawls, decisions
from pincite_gateway.record.tables.core import (
    AnyRow,
    checkpoints,
    graves,
    jobs,
    keys,
    metadata,
    open_breakers,
    revisions,
    sign_ins,
    site,
    steps,
    withdrawals,
)

__all__ = [
    "AnyRow",
    "audit",
    "checkpoints",
    "crawls",
    "decisions",
    "graves",
    "jobs",
    "keys",
    "metadata",
    "open_breakers",
    "revisions",
    "sign_ins",
    "site",
    "steps",
    "withdrawals",
]
