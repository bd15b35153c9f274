"""Reads, cancels, retries and deletes jobs."""

import time

from sqlalchemy import ColumnElement, Connection, bindparam, func, select

from pincite.analysis.jobs import State
from pincite.errors import PinciteError, Reason
from pincite.v1.analysis_pb2 import ReviewOptions
from pincite.v1.gateway_pb2 import ROLE_REVIEW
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


def cancel(database: Database, caller: Caller, job_id: str) -> JobRow:
    get(database, caller, job_id)
    unfinished = jobs.update().where(jobs.c.id == job_id, jobs.c.ended_at.is_(None))
    stop = unfinished.values(transitions.end_columns(State.CANCELLED)).returning(jobs)
    with database.transaction() as connection:
        if stopped := JobRow.first(connection.execute(stop)):
            audit_log.append(connection, audit_log.event(caller, stopped, Action.CANCELLED))
    job = get(database, caller, job_id)
    if job.state != State.CANCELLED:
        raise PinciteError(Reason.WRONG_STATE, f"The job has ended already: it is {job.state}.")
    return job


def retry(
    database: Database, caller: Caller, job_id: str, password: bytes | None, side: str | None = None
) -> JobRow:
    """Queues an ended job again. A `side` replaces that of its options."""
    job = get(database, caller, job_id)
    options, changes = ReviewOptions.FromString(job.options), {}
    if side is not None and side != options.side:
        changes["side"], options.side = (options.side, side), side
    flow = transitions.flow_of(job.tenant, job.urgent)
    afresh = (
        jobs.update()
        .where(jobs.c.id == job_id, jobs.c.ended_at.is_not(None))
        .values(transitions.enqueue_columns(JobQueue.TRIAGE, flow))
        .values(state=State.QUEUED, stage=JobStage.TRIAGE, password=password, ended_at=None)
        .values(error_reason=None, error_message=None, reread_at=None, rereads=0, webhook_at=None)
    )
    if changes:
        afresh = afresh.values(options=options.SerializeToString())
    with database.transaction() as connection:
        if not (retried := JobRow.first(connection.execute(afresh.returning(jobs)))):
            message = "The job has not ended. Wait for it, or cancel it first."
            raise PinciteError(Reason.WRONG_STATE, message)
        drop_draft(connection, job_id)
        event = audit_log.event(caller, retried, Action.RETRIED, changes=changes)
        audit_log.append(connection, event)
        return retried


def drop_draft(connection: Connection, job_id: str) -> None:
    drop_checkpoint(connection, job_id, DRAFT)


def drop_checkpoint(connection: Connection, job_id: str, name: str) -> None:
    connection.execute(_DROP_CHECKPOINT, {"job": job_id, "which": name})


def delete(
    database: Database, which: ColumnElement[bool], by: Caller | str = audit_log.RETENTION
) -> list[str]:
    """Deletes jobs, and leaves tombstones for their objects and index entries. Returns the ids."""
    with database.transaction() as connection:
        gone = JobRow.all(connection.execute(jobs.delete().where(which).returning(jobs)))
        if ids := [job.id for job in gone]:
            clear_at = time.time() + TOMBSTONE_SECONDS
            connection.execute(
                object_tombstones.insert().values(clear_at=clear_at), [{"job_id": i} for i in ids]
            )
            add_index_tombstones(connection, gone, time.time(), clear_at)
            audit_log.erase(connection, ids)
            audit_log.append(
                connection, *(audit_log.event(by, job, Action.DELETED) for job in gone)
            )
    if ids:
        database.scrub()
    return ids


def revision(database: Database, job_id: str, number: int) -> RevisionRow | None:
    return database.row(_REVISION, RevisionRow, job=job_id, number=number)


def draft(database: Database, job_id: str) -> CheckpointRow | None:
    return database.row(checkpoints.select().filter_by(job_id=job_id, name=DRAFT), CheckpointRow)


def trace(database: Database, job_id: str) -> list[StepRow]:
    return database.rows(
        steps.select().filter_by(job_id=job_id).order_by(steps.c.started_at), StepRow
    )
