"""The schema. A change needs a migration in `migrations/versions`. Times are Unix seconds."""

from pincite_gateway.storage.tables import audit, crawls, decisions
from pincite_gateway.storage.tables.core import (
    AnyRow,
    checkpoints,
    index_tombstones,
    jobs,
    keys,
    metadata,
    object_tombstones,
    open_breakers,
    revisions,
    sign_ins,
    site,
    steps,
)

__all__ = [
    "AnyRow",
    "audit",
    "checkpoints",
    "crawls",
    "decisions",
    "index_tombstones",
    "jobs",
    "keys",
    "metadata",
    "object_tombstones",
    "open_breakers",
    "revisions",
    "sign_ins",
    "site",
    "steps",
]
