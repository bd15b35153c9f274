"""Merges a backup's audit log with the entries that a new site has already written."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from operator import attrgetter

from sqlalchemy import Connection, select

from pincite_gateway.storage import audit_log
from pincite_gateway.storage.audit_log import Action, AuditEvent
from pincite_gateway.storage.tables.audit import AuditEntryRow, entries, heads


@contextmanager
def continuing_chains(connection: Connection, snapshot_name: str) -> Iterator[None]:
    """Empties the log for the block to restore into, then appends the site's entries again."""
    connection.execute(heads.delete())
    own = AuditEntryRow.all(connection.execute(entries.delete().returning(entries)))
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
