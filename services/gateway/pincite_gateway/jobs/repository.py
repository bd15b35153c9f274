"""Reads, cancels, retries and deletes jobs."""

import time
from contextlib import suppress

from sqlalchemy import ColumnElement, Connection, Delete, Update, bindparam, func, select

from pincite.analysis.jobs import State
from pincite.errors import PinciteError, Reason
from pincite.v1.analysis_pb2 import ReviewOptions
from pincite.v1.gateway_pb2 import ROLE_REVIEW
from pincite_gateway.abstracts import derived
from pincite_gateway.jobs import transitions
from pincite_gateway.jobs.index_state import add_index_tombstones
from pincite_gateway.jobs.plan import JobStage
from pincite_gateway.storage import audit_log
from pincite_gateway.storage.audit_log import Action
from pincite_gateway.storage.callers import Caller
from pincite_gateway.storage.database import Database
from pincite_gateway.storage.queues import JobQueue
from pincite_gateway.storage.tables import (
    CheckpointRow,
    JobRow,
    RevisionRow,
    StepRow,
    checkpoints,
    jobs,
    object_tombstones,
    revisions,
    steps,
)

DRAFT = "draft"
"""The name of the checkpoint that holds the review of the run in hand."""
TOMBSTONE_SECONDS = 60.0
"""Long enough for a worker, and the service it called, to learn of a deletion and stop writing."""
IDS_AT_ONCE = 1000
"""A statement takes only so many parameters."""

# Statements on hot paths are built once: building one takes longer than running it.
_BY_ID = jobs.select().where(jobs.c.id == bindparam("job"))
_BY_REQUEST = jobs.select().where(
    jobs.c.tenant == bindparam("tenant"), jobs.c.request_id == bindparam("request_id")
)
_REVISION = revisions.select().filter_by(job_id=bindparam("job"), number=bindparam("number"))
_DROP_CHECKPOINT = checkpoints.delete().filter_by(job_id=bindparam("job"), name=bindparam("which"))


def by_request(database: Database, tenant: str, request_id: str | None) -> JobRow | None:
    return database.row(_BY_REQUEST, JobRow, tenant=tenant, request_id=request_id)


def exists(database: Database, job_id: str) -> bool:
    return database.row(_BY_ID, job=job_id) is not None


def sees(caller: Caller, job: JobRow) -> bool:
    own = caller.role >= ROLE_REVIEW or job.key_id == caller.key_id
    return bool(job.tenant == caller.tenant and own)


def get(database: Database, caller: Caller, job_id: str) -> JobRow:
    job = database.row(_BY_ID, JobRow, job=job_id) if job_id.isalnum() else None
    if job is None or not sees(caller, job):
        raise PinciteError(Reason.NOT_FOUND, "There is no such job. `pincite jobs list` has ids.")
    return job


def count_waiting(database: Database, tenant: str) -> tuple[int, int]:
    """Returns how many jobs wait in all, and how many of them are this tenant's."""
    counts = select(func.count(), func.count().filter(jobs.c.tenant == tenant))
    total, own = database.rows(counts.where(jobs.c.waiting_in.in_(list(JobQueue))))[0]
    return total, own


def members_of(database: Database, job: JobRow) -> list[JobRow]:
    """Returns the jobs below one, each followed by those below it, in their file's order."""
    if not job.members:
        return []
    own = jobs.select().where(jobs.c.parent_id == job.id).order_by(jobs.c.created_at)
    return [
        row for each in database.rows(own, JobRow) for row in (each, *members_of(database, each))
    ]


def cancel(database: Database, caller: Caller, job_id: str) -> JobRow:
    get(database, caller, job_id)
    stop = jobs.update().where(jobs.c.ended_at.is_(None)).returning(jobs)
    stop = stop.values(transitions.end_columns(State.CANCELLED))
    with database.transaction() as connection:
        stopped = _with_members(connection, stop, [job_id])
        audit_log.append(
            connection, *(audit_log.event(caller, j, Action.CANCELLED) for j in stopped)
        )
    job = get(database, caller, job_id)
    if job.state != State.CANCELLED and not stopped:
        raise PinciteError(Reason.WRONG_STATE, f"The job has ended already: it is {job.state}.")
    return job


def retry(
    database: Database, caller: Caller, job_id: str, password: bytes | None, side: str | None = None
) -> JobRow:
    """Queues an ended job again, with those of its members that did not succeed.

    A `side` replaces that of its own options. Its members have other parties.
    """
    job = get(database, caller, job_id)
    options, changes = ReviewOptions.FromString(job.options), {}
    if side is not None and side != options.side:
        changes["side"], options.side = (options.side, side), side
    flow = transitions.flow_of(job.tenant, job.urgent)
    afresh = (
        jobs.update()
        .where(jobs.c.ended_at.is_not(None))
        .values(transitions.enqueue_columns(JobQueue.TRIAGE, flow))
        .values(transitions.restart_columns())
        .values(stage=JobStage.TRIAGE, password=password)
        .returning(jobs)
    )
    own = afresh.values(options=options.SerializeToString()) if changes else afresh
    with database.transaction() as connection:
        if not (retried := JobRow.first(connection.execute(own.where(jobs.c.id == job_id)))):
            message = "The job has not ended. Wait for it, or cancel it first."
            raise PinciteError(Reason.WRONG_STATE, message)
        others = _with_members(connection, afresh.where(jobs.c.state != State.SUCCEEDED), [job_id])
        for each in (retried, *others):
            drop_draft(connection, each.id)
        event = audit_log.event(caller, retried, Action.RETRIED, changes=changes)
        audit_log.append(
            connection, event, *(audit_log.event(caller, j, Action.RETRIED) for j in others)
        )
        return retried


def _with_members(connection: Connection, change: Update | Delete, ids: list[str]) -> list[JobRow]:
    """Changes jobs and all below them, and returns the rows that changed.

    It goes a level at a time. A worker adds members while it holds their parent's row, so they
    are either there when their level's turn comes, or never made.
    """
    changed: list[JobRow] = []
    while ids:
        some, ids = ids[:IDS_AT_ONCE], ids[IDS_AT_ONCE:]
        changed += JobRow.all(connection.execute(change.where(jobs.c.id.in_(some))))
        ids += connection.scalars(select(jobs.c.id).where(jobs.c.parent_id.in_(some)))
    return changed


def drop_draft(connection: Connection, job_id: str) -> None:
    drop_checkpoint(connection, job_id, DRAFT)


def drop_checkpoint(connection: Connection, job_id: str, name: str) -> None:
    connection.execute(_DROP_CHECKPOINT, {"job": job_id, "which": name})


def delete(
    database: Database, which: ColumnElement[bool], by: Caller | str = audit_log.RETENTION
) -> list[str]:
    """Deletes jobs and their members, with tombstones for objects and index. Returns the ids."""
    for _ in range(2):
        try:
            ids = _delete(database, which, by)
            break
        except PinciteError as error:
            if error.reason != Reason.DISK_FULL:
                raise
            database.free_reserve()
    else:
        message = "The database's disk is too full to record a deletion. Free some space on it."
        raise PinciteError(Reason.DISK_FULL, message)
    if ids:
        with suppress(PinciteError):  # it may need room too, and the tombstones repeat it
            database.scrub()
    return ids


def _delete(database: Database, which: ColumnElement[bool], by: Caller | str) -> list[str]:
    with database.transaction() as connection:
        gone = JobRow.all(connection.execute(jobs.delete().where(which).returning(jobs)))
        parents = [job.id for job in gone if job.members]
        gone += _with_members(connection, jobs.delete().returning(jobs), parents)
        for derive in derived.AFTER_DELETING if gone else ():
            derive(connection, gone)
        if ids := [job.id for job in gone]:
            clear_at = time.time() + TOMBSTONE_SECONDS
            connection.execute(
                object_tombstones.insert().values(clear_at=clear_at), [{"job_id": i} for i in ids]
            )
            add_index_tombstones(connection, gone, time.time(), clear_at)
            for start in range(0, len(ids), IDS_AT_ONCE):
                audit_log.erase(connection, ids[start : start + IDS_AT_ONCE])
            audit_log.append(
                connection, *(audit_log.event(by, job, Action.DELETED) for job in gone)
            )
    return ids


def revision(database: Database, job_id: str, number: int) -> RevisionRow | None:
    return database.row(_REVISION, RevisionRow, job=job_id, number=number)


def draft(database: Database, job_id: str) -> CheckpointRow | None:
    return database.row(checkpoints.select().filter_by(job_id=job_id, name=DRAFT), CheckpointRow)


def trace(database: Database, job_id: str) -> list[StepRow]:
    return database.rows(
        steps.select().filter_by(job_id=job_id).order_by(steps.c.started_at), StepRow
    )
