"""Reads the audit log from the database, and verifies it there."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

from sqlalchemy import select, union

from pincite.analysis.audit.actions import Action
from pincite.analysis.audit.files import require_head_of
from pincite.analysis.audit.hashes import content_from
from pincite.analysis.audit.verification import add_fault, verdict_of, verify_chain
from pincite.runtime import page_tokens
from pincite.v1 import audit_pb2 as pb
from pincite.v1.audit_pb2 import AuditEntry, AuditHead
from pincite_gateway.storage import paging
from pincite_gateway.storage.database import Database
from pincite_gateway.storage.tables import JobRow, jobs, keys
from pincite_gateway.storage.tables.audit import AuditEntryRow, AuditHeadRow, entries, heads

ROWS_AT_ONCE = 500
MAX_PAGE_BYTES = 2 * 1024 * 1024
"""Half of what a gRPC message may hold."""
UNREADABLE = "unreadable"
"""The action shown for a row that Pincite cannot have written."""


class _NamedEntryRow(AuditEntryRow):
    name: str | None  # of the actor's key


def page(
    database: Database, tenant: str, request: pb.ListAuditEntriesRequest
) -> pb.ListAuditEntriesResponse:
    size = paging.page_size(request.page_size)
    own_key = (keys.c.id == entries.c.actor) & (keys.c.tenant == entries.c.tenant)
    query = select(entries, keys.c.name).outerjoin(keys, own_key).where(entries.c.tenant == tenant)
    for name in ("job_id", "action", "actor"):
        if wanted := getattr(request, name):
            query = query.where(entries.c[name] == wanted)
    if request.page_token:
        query = query.where(
            entries.c.sequence < page_tokens.decode(request.page_token, page_tokens.count)
        )
    response, room = pb.ListAuditEntriesResponse(), MAX_PAGE_BYTES
    for row in database.rows(
        query.order_by(entries.c.sequence.desc()).limit(size + 1), _NamedEntryRow
    ):
        if len(response.entries) == size or room <= 0:
            response.next_page_token = page_tokens.encode(str(response.entries[-1].sequence))
            break
        entry = _entry_of(row)
        entry.actor_name = row.name or ""
        response.entries.append(entry)
        room -= entry.ByteSize()
    return response


def of_job(database: Database, job: JobRow) -> list[AuditEntry]:
    query = entries.select().filter_by(job_id=job.id, tenant=job.tenant)
    return [
        _entry_of(row) for row in database.rows(query.order_by(entries.c.sequence), AuditEntryRow)
    ]


def batches(database: Database, tenant: str) -> Iterator[list[AuditEntry]]:
    """Yields the whole chain, oldest first, with no transaction held between batches.

    It goes on to the chain's end as it is by then, so each erasure seen has its deletion.
    """
    query = entries.select().filter_by(tenant=tenant).order_by(entries.c.sequence)
    rows = database.rows(query.limit(ROWS_AT_ONCE), AuditEntryRow)
    yield [_entry_of(row) for row in rows]
    while len(rows) == ROWS_AT_ONCE:
        later = query.where(entries.c.sequence > rows[-1].sequence)
        rows = database.rows(later.limit(ROWS_AT_ONCE), AuditEntryRow)
        yield [_entry_of(row) for row in rows]


def heads_of(database: Database, tenant: str | None) -> list[AuditHead]:
    """Returns the head of a tenant's chain, or of every chain if `tenant` is None."""
    query = heads.select().filter_by(tenant=tenant) if tenant else heads.select()
    return [
        AuditHead(tenant=row.tenant, sequence=row.sequence, hash=row.hash)
        for row in database.rows(query.order_by(heads.c.tenant), AuditHeadRow)
    ]


def verify(database: Database, tenant: str | None, known: Sequence[AuditHead]) -> pb.AuditVerdict:
    """Verifies a tenant's chain, or with None every chain that the database or `known` names."""
    if tenant:
        require_head_of(tenant, known)
        tenants = {tenant}
    else:
        named = union(*(select(table.c.tenant) for table in (heads, entries, jobs)))
        tenants = {row.tenant for row in database.rows(named)} | {head.tenant for head in known}
    return verdict_of([_verify_chain(database, each, known) for each in sorted(tenants)])


def _verify_chain(database: Database, tenant: str, known: Sequence[AuditHead]) -> pb.ChainVerdict:
    known = [*known, *heads_of(database, tenant)]
    chain = (entry for batch in batches(database, tenant) for entry in batch)
    verdict = verify_chain(tenant, chain, known)
    stated = max((head.sequence for head in heads_of(database, tenant)), default=0)
    if stated < verdict.head.sequence:
        message = f"The log goes on past entry {stated}, which the record names as its head."
        add_fault(verdict, pb.AUDIT_FAULT_KIND_REWRITTEN, stated + 1, message)
    _check_against_jobs(database, verdict)
    return verdict


def _check_against_jobs(database: Database, verdict: pb.ChainVerdict) -> None:
    """Finds tampering that leaves the hashes valid: a forged deletion, or a truncated log."""
    tenant = verdict.head.tenant
    about_job = (entries.c.job_id == jobs.c.id) & (entries.c.tenant == jobs.c.tenant)
    existing = select(jobs.c.id).where(jobs.c.tenant == tenant).limit(ROWS_AT_ONCE)
    deleted = existing.add_columns(entries.c.sequence).join(entries, about_job)
    for job in database.rows(deleted.where(entries.c.action == Action.DELETED)):
        message = f"Entry {job.sequence} records the deletion of job {job.id}, which still exists."
        add_fault(verdict, pb.AUDIT_FAULT_KIND_ERASED, job.sequence, message)
    for job in database.rows(existing.where(~select(entries.c.sequence).where(about_job).exists())):
        add_fault(verdict, pb.AUDIT_FAULT_KIND_MISSING, 0, f"Job {job.id} has no entry.")


def _entry_of(row: AuditEntryRow) -> AuditEntry:
    place: dict[str, Any] = {"tenant": row.tenant, "sequence": row.sequence, "hash": str(row.hash)}
    try:
        entry = AuditEntry(
            action=row.action,
            actor=row.actor,
            job_id=row.job_id,
            source_sha256=row.source_sha256,
            facts=json.loads(row.facts),
            content_sha256=row.content_sha256,
            **place,
        )
        entry.time.FromMicroseconds(row.microseconds)
        if row.content is not None:
            entry.content.CopyFrom(content_from(row.content))
    except (ValueError, TypeError):
        return AuditEntry(action=UNREADABLE, **place)
    return entry
