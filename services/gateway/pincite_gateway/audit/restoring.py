"""Keeps the chains whole when a backup's log comes into a site that has begun its own."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from operator import attrgetter

from sqlalchemy import Connection, select

from pincite_gateway.storage import audit_log
from pincite_gateway.storage.audit_log import Action, AuditEvent
from pincite_gateway.storage.database import Database
from pincite_gateway.storage.tables.audit import entries, heads


def has_history(database: Database) -> bool:
    """Whether the log tells of any job, and not only of such things as a new site's first key."""
    return database.row(select(entries.c.job_id).where(entries.c.job_id != "").limit(1)) is not None


@contextmanager
def continuing_chains(connection: Connection, snapshot_name: str) -> Iterator[None]:
    """Copy the backup's log in meanwhile. The site's own few entries then go on from its end."""
    connection.execute(heads.delete())
    own = connection.execute(entries.delete().returning(entries)).all()
    yield
    restored = [
        AuditEvent(tenant, audit_log.BACKUP, Action.RESTORED, {"snapshot": snapshot_name})
        for tenant in connection.scalars(select(heads.c.tenant))
    ]
    moved = [
        AuditEvent(
            e.tenant, e.actor, Action(e.action), json.loads(e.facts), microseconds=e.microseconds
        )
        for e in sorted(own, key=attrgetter("sequence"))
    ]
    audit_log.append(connection, *moved, *restored)
