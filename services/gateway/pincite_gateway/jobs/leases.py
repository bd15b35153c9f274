"""Leases jobs to workers. Each write holds only while the worker's attempt is the current one."""

import hashlib
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import ColumnElement, Connection, bindparam, case, select

import pincite
from pincite.analysis.jobs import State
from pincite.errors import PinciteError
from pincite_gateway.abstracts import repository as abstracts
from pincite_gateway.jobs import members, transitions
from pincite_gateway.jobs.repository import drop_checkpoint, drop_draft
from pincite_gateway.storage import audit_log
from pincite_gateway.storage.audit_log import Action, AuditEvent
from pincite_gateway.storage.database import Database
from pincite_gateway.storage.queues import JobQueue
from pincite_gateway.storage.tables import (
    CheckpointRow,
    JobRow,
    checkpoints,
    jobs,
    revisions,
    steps,
)

MAX_REREADS = 3
REREAD_AGAIN_SECONDS = 600.0

_head = jobs.alias("head")
_CLAIM = (
    jobs.update()
    .where(
        jobs.c.id
        == select(_head.c.id)
        .where(_head.c.waiting_in == bindparam("queue"))
        .order_by(_head.c.turn, _head.c.queued_at)
        .limit(1)
        .with_for_update(skip_locked=True)
        .scalar_subquery()
    )
    .values(waiting_in=None, leased_from=jobs.c.waiting_in, attempt=jobs.c.attempt + 1)
    .values(state=case((jobs.c.state == State.QUEUED, State.RUNNING), else_=jobs.c.state))
    .returning(jobs)
)
_WHILE_HELD = jobs.update().where(
    jobs.c.id == bindparam("job"),
    jobs.c.attempt == bindparam("held_attempt"),
    jobs.c.leased_from.is_not(None),
)
_ADD_STEP = steps.insert()
_ADD_CHECKPOINT = checkpoints.insert()
_ADD_REVISION = revisions.insert()
_OWN_CHECKPOINTS = checkpoints.select().filter_by(job_id=bindparam("job"))
_SHARED_CHECKPOINT = (
    checkpoints.select().filter_by(recipe=bindparam("recipe"), shareable=True).limit(1)
)


class LeaseLost(Exception):
    """The job was cancelled, deleted or given to another worker."""


@dataclass(frozen=True)
class Checkpoint:
    name: str
    recipe: str
    shareable: bool
    key: str
    detail: bytes


@dataclass
class TraceStep:
    stage: str
    started_at: float
    page: int = 0
    wait_seconds: float = 0.0
    seconds: float = 0.0
    peak_memory_bytes: int = 0
    result: str = "DONE"
    fallback: str = ""
    versions: dict[str, str] = field(default_factory=dict)
    """For the audit log: the packs or model that the step used."""


@dataclass(frozen=True)
class Revision:
    key: str
    addendum: bytes
    type: str
    language: str


def claim(database: Database, queue: JobQueue, seconds: float) -> "JobLease | None":
    job = database.row(_CLAIM, JobRow, queue=queue, lease_ends_at=time.time() + seconds)
    return JobLease(database, job, seconds) if job else None


def add_steps(
    connection: Connection, job: JobRow, taken: list[TraceStep], *ends: AuditEvent
) -> None:
    """Adds steps to the trace and to the audit log, and then `ends`. Call it last."""
    if taken:
        owner = {"job_id": job.id, "attempt": job.attempt}
        connection.execute(_ADD_STEP, [vars(step) | owner for step in taken])
    audit_log.append(connection, *(_stage_event(job, step) for step in taken), *ends)


def _stage_event(job: JobRow, step: TraceStep) -> AuditEvent:
    facts = {
        "stage": step.stage,
        "page": step.page or None,
        "result": step.result,
        "fallback": step.fallback,
        "engine": pincite.__version__,
    }
    return audit_log.event(audit_log.WORKER, job, Action.STAGE, facts | step.versions)


def failure_event(by: str, job: JobRow, error: PinciteError) -> AuditEvent:
    said = {"message": error.message}  # it may quote the file
    return audit_log.event(by, job, Action.FAILED, {"reason": error.reason}, details=said)


class JobLease:
    def __init__(self, database: Database, job: JobRow, seconds: float) -> None:
        self.job = job
        self.seconds = seconds
        self.rereading = job.ended_at is not None
        """The job has ended, and only its degraded pages are being read again."""
        self.steps: list[TraceStep] = []
        """Steps for the trace, which go along with the next write."""
        self._database = database
        self._positions = set(job.members.split())
        self._held = {"job": job.id, "held_attempt": job.attempt}

    def renew(self) -> None:
        """Extends the lease. Unlike the other methods, it may be called from another thread."""
        with self._database.transaction() as connection:
            self._update(connection, {})

    def report(self, **progress: Any) -> None:
        with self._writing(progress):
            pass

    def save(self, checkpoint: Checkpoint, **progress: Any) -> None:
        # Progress shows that the file is not what kills workers.
        with self._writing({"lost_leases": 0, **progress}) as connection:
            drop_checkpoint(connection, self.job.id, checkpoint.name)
            connection.execute(_ADD_CHECKPOINT, vars(checkpoint) | {"job_id": self.job.id})

    def add_members(self, found: Iterable[members.Member], **values: Any) -> int:
        """Makes a job for each member that never had one, all or none. Returns how many."""
        if not (new := [each for each in found if each.position not in self._positions]):
            return 0
        positions = self._positions | {each.position for each in new}
        with self._database.transaction() as connection:
            self._update(connection, {"members": " ".join(sorted(positions)), **values})
            events = [members.insert(connection, self.job, each) for each in new]
            audit_log.append(connection, *events)
        self._positions = positions
        return len(new)

    def hand_over(self, queue: JobQueue, lane: str, **values: Any) -> None:
        flow = transitions.flow_of(self.job.tenant, self.job.urgent, lane)
        self.report(**transitions.enqueue_columns(queue, flow), **values)

    def release(self) -> None:
        self.report(**transitions.requeue_columns())

    def finish(
        self,
        state: State,
        revision: Revision,
        unread: list[int],
        degraded: list[int],
        versions: Mapping[str, str],
        abstract: abstracts.PreparedAbstract | None,
        **more: Any,
    ) -> None:
        """Ends the job with a new revision, made by `versions`. `more` sets further columns."""
        number, now = self.job.revision + 1, time.time()
        values = transitions.end_columns(state) | {
            "ended_at": self.job.ended_at or now,
            "revision": number,
            "unread_pages": unread,
            "degraded_pages": degraded,
            # With its password erased, an encrypted file could not be opened again.
            "reread_at": now if degraded and not self.job.password else None,
        }
        facts = {"revision": number, "state": state, **versions}
        # A summary is short enough to guess from its hash, so that hash must be erasable.
        details = {"addendum_sha256": hashlib.sha256(revision.addendum).hexdigest()}
        made = audit_log.event(audit_log.WORKER, self.job, Action.ANALYSED, facts, details=details)
        with self._writing(values | more, made) as connection:
            place = {"job_id": self.job.id, "number": number, "created_at": now}
            connection.execute(_ADD_REVISION, vars(revision) | place)
            abstracts.store(connection, self.job.id, abstract)
            drop_draft(connection, self.job.id)

    def fail(self, error: PinciteError) -> None:
        failed = failure_event(audit_log.WORKER, self.job, error)
        with self._writing(failure_columns(self.job, error), failed) as connection:
            drop_draft(connection, self.job.id)

    @contextmanager
    def _writing(self, values: dict[str, Any], *ends: AuditEvent) -> Iterator[Connection]:
        with self._database.transaction() as connection:
            self._update(connection, values)
            yield connection
            add_steps(connection, self.job, self.steps, *ends)
        self.steps.clear()

    def _update(self, connection: Connection, values: dict[str, Any]) -> None:
        plain = {"lease_ends_at": time.time() + self.seconds} | values
        # Parameters cost far less than values built into the statement, but cannot hold SQL.
        computed = {n: plain.pop(n) for n, it in values.items() if isinstance(it, ColumnElement)}
        update = _WHILE_HELD.values(computed) if computed else _WHILE_HELD
        if not connection.execute(update, plain | self._held).rowcount:
            raise LeaseLost


def failure_columns(job: JobRow, error: PinciteError) -> dict[str, Any]:
    """Returns the column values for a failure. A failed re-read leaves the job as it was."""
    if job.ended_at is None:
        return transitions.end_columns(State.FAILED, error)
    again = time.time() + REREAD_AGAIN_SECONDS if job.rereads < MAX_REREADS else None
    return transitions.idle_columns() | {"reread_at": again}


def own_checkpoints(database: Database, job_id: str) -> dict[str, Checkpoint]:
    return {
        row.name: _checkpoint(row)
        for row in database.rows(_OWN_CHECKPOINTS, CheckpointRow, job=job_id)
    }


def shared_checkpoint(database: Database, recipe: str) -> Checkpoint | None:
    row = database.row(_SHARED_CHECKPOINT, CheckpointRow, recipe=recipe)
    return _checkpoint(row) if row else None


def _checkpoint(row: CheckpointRow) -> Checkpoint:
    return Checkpoint(row.name, row.recipe, row.shareable, row.key, row.detail)
