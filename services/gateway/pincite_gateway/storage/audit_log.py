"""Appends to the audit log, inside the transaction of the change that an entry records.

A tenant's head is locked from its append to the commit. So append last: a transaction that takes
another lock afterwards can deadlock, and holds up the whole tenant while it runs.
"""

import secrets
import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any

from sqlalchemy import Connection, bindparam, select

from pincite.analysis.audit import hashes
from pincite.analysis.audit.actions import Action
from pincite.analysis.audit.differences import difference
from pincite.errors import PinciteError, Reason
from pincite.v1.audit_pb2 import AuditContent
from pincite_gateway.storage.callers import Caller
from pincite_gateway.storage.database import Database
from pincite_gateway.storage.tables import JobRow, jobs
from pincite_gateway.storage.tables.audit import entries

__all__ = ["Action", "AuditEvent", "append", "erase", "event", "note"]

# The actors that hold no key.
WORKER = "system:worker"
HOUSEKEEPING = "system:housekeeping"
RETENTION = "system:retention"
STARTUP = "system:startup"
BACKUP = "system:backup"

SALT_BYTES = 16

_COLUMNS = (
    "microseconds",
    "action",
    "actor",
    "job_id",
    "source_sha256",
    "facts",
    "content_sha256",
    "content",
)
_MOVE_HEAD = """
    INSERT INTO audit_heads (tenant, sequence, hash) VALUES ({tenant}, 1, {first_hash})
    ON CONFLICT (tenant) DO UPDATE SET sequence = audit_heads.sequence + 1, hash = {next_hash}
"""
_ADD_ENTRY = f"""
    INSERT INTO audit_entries (tenant, sequence, hash, {", ".join(_COLUMNS)})
    SELECT tenant, sequence, hash, {{values}}
"""
# The database does the chaining, so that no lock is held while Python waits for its turn to run.
_POSTGRESQL = "WITH head AS ({} RETURNING *) {} FROM head".format(
    _MOVE_HEAD.format(
        tenant="%(tenant)s",
        first_hash="%(first_hash)s",
        next_hash="encode(sha256(convert_to(audit_heads.hash || %(digest)s, 'UTF8')), 'hex')",
    ),
    _ADD_ENTRY.format(values=", ".join(f"%({name})s" for name in _COLUMNS)),
)
_SQLITE = (
    _MOVE_HEAD.format(
        tenant=":tenant", first_hash=":first_hash", next_hash="sha256(audit_heads.hash || :digest)"
    ),
    _ADD_ENTRY.format(values=", ".join(f":{name}" for name in _COLUMNS))
    + "FROM audit_heads WHERE tenant = :tenant",
)
_HOLD_JOB = (
    select(jobs.c.id)
    .where(jobs.c.id == bindparam("job"))
    .with_for_update(read=True, key_share=True)
)


@dataclass(frozen=True)
class AuditEvent:
    tenant: str
    actor: str
    action: Action
    facts: Mapping[str, object] = field(default_factory=dict)
    job_id: str = ""
    source_sha256: str = ""
    content: AuditContent | None = None
    microseconds: int = field(default_factory=lambda: time.time_ns() // 1000)


def event(
    by: Caller | str,
    job: JobRow,
    action: Action,
    facts: Mapping[str, object] | None = None,
    *,
    details: Mapping[str, object] | None = None,
    changes: Mapping[str, tuple[str, str]] | None = None,
) -> AuditEvent:
    """Builds an event about a job. Values that are None or "" are left out.

    `facts` are kept for ever, so they hold only ids, numbers and versions. Words of a document or
    a person go in `details`, or as (before, after) in `changes`: deleting the job erases both.
    """
    content = None
    if (said := _stated(details or {})) or changes:
        differences = [difference(name, *texts) for name, texts in (changes or {}).items()]
        salt = secrets.token_hex(SALT_BYTES)
        content = AuditContent(salt=salt, details=said, differences=differences)
    actor = by if isinstance(by, str) else by.key_id
    return AuditEvent(job.tenant, actor, action, facts or {}, job.id, job.sha256, content)


def append(connection: Connection, *events: AuditEvent) -> None:
    """Appends events. Call it last in a transaction that wrote their jobs, or rows of theirs."""
    # All take the tenants' heads in one order, so that none waits for another in a ring.
    rows = [_row(each) for each in sorted(events, key=attrgetter("tenant"))]
    if connection.dialect.name == "sqlite":
        _register_sha256(connection)
        for row in rows:
            for statement in _SQLITE:
                connection.exec_driver_sql(statement, row)
    elif rows:
        connection.exec_driver_sql(_POSTGRESQL, rows)


def note(database: Database, *events: AuditEvent) -> None:
    """Appends events that change nothing else, such as views. Call it before answering."""
    with database.transaction() as connection:
        # Or a deletion could pass between, and leave the entry's content behind for good.
        for job_id in sorted({each.job_id for each in events if each.content}):
            if not connection.scalar(_HOLD_JOB, {"job": job_id}):
                raise PinciteError(Reason.NOT_FOUND, "The job has just been deleted.")
        append(connection, *events)


def erase(connection: Connection, job_ids: list[str]) -> None:
    """Erases deleted jobs' content from the log. Call it in their transaction, after the delete."""
    held = entries.c.job_id.in_(job_ids) & entries.c.content.is_not(None)
    connection.execute(entries.update().where(held).values(content=None))


def _stated(values: Mapping[str, object]) -> dict[str, str]:
    return {name: str(value) for name, value in values.items() if value not in (None, "")}


def _row(event: AuditEvent) -> dict[str, Any]:
    content = hashes.content_json(event.content) if event.content else None
    facts = _stated(event.facts)
    # In the order of `hashes.chained`.
    fields = {
        "tenant": event.tenant,
        "microseconds": event.microseconds,
        "action": str(event.action),
        "actor": event.actor,
        "job_id": event.job_id,
        "source_sha256": event.source_sha256,
        "facts": facts,
        "content_sha256": hashes.sha256(content) if content else "",
    }
    digest = hashes.digest(*fields.values())
    chain = {"digest": digest, "first_hash": hashes.sha256(hashes.GENESIS + digest)}
    return fields | chain | {"facts": hashes.canonical(facts), "content": content}


def _register_sha256(connection: Connection) -> None:
    """Adds a sha256 function to SQLite, once for each of the driver's connections."""
    if "sha256" not in connection.info:
        connection.connection.create_function("sha256", 1, hashes.sha256, deterministic=True)
        connection.info["sha256"] = True
