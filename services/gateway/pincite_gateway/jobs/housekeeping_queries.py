"""The queries of housekeeping. Any number of gateways may run them at once."""

import time
from collections import Counter
from contextlib import suppress

from sqlalchemy import Column, ColumnElement, exc, func, select

from pincite.errors import PinciteError, Reason
from pincite_gateway.jobs import transitions
from pincite_gateway.jobs.leases import TraceStep, add_steps, failure_columns, failure_event
from pincite_gateway.jobs.plan import JobStage
from pincite_gateway.jobs.repository import drop_draft
from pincite_gateway.storage import audit_log
from pincite_gateway.storage.database import Database
from pincite_gateway.storage.queues import JobQueue
from pincite_gateway.storage.tables import (
    JobRow,
    ObjectTombstoneRow,
    jobs,
    object_tombstones,
    open_breakers,
)

BATCH = 100
"""Rows in one pass, so that no pass locks the database for long."""


def waiting(database: Database) -> Counter[str]:
    return _count(database, jobs.c.waiting_in, jobs.c.waiting_in.in_(list(JobQueue)))


def running(database: Database) -> Counter[str]:
    return _count(database, jobs.c.leased_from, jobs.c.lease_ends_at > 0)


def waiting_since(database: Database, queue: JobQueue) -> float | None:
    """Returns when the job that has waited longest joined the queue."""
    oldest: float | None = database.rows(
        select(func.min(jobs.c.queued_at)).filter(jobs.c.waiting_in == queue)
    )[0][0]
    return oldest


def _count(database: Database, by: Column[str], which: ColumnElement[bool]) -> Counter[str]:
    rows = database.rows(select(by, func.count()).where(which).group_by(by))
    return Counter({row[0]: row[1] for row in rows})


def take_back_lapsed(database: Database, max_lost: int) -> list[JobRow]:
    """Requeues or sets aside the jobs whose leases have expired. Returns their new rows."""
    now, taken = time.time(), []
    lapsed = jobs.c.lease_ends_at < now
    for job in database.rows(jobs.select().where(lapsed).limit(BATCH), JobRow):
        lost = job.lost_leases + 1
        message = f"Workers died {lost} times on this file, so it was set aside. Retry it alone."
        if lost < max_lost:
            values, ends = transitions.requeue_columns() | {"lost_leases": lost}, []
        else:
            error = PinciteError(Reason.SET_ASIDE, message)
            values, ends = (
                failure_columns(job, error),
                [failure_event(audit_log.HOUSEKEEPING, job, error)],
            )
        still = jobs.update().where(jobs.c.id == job.id, jobs.c.attempt == job.attempt, lapsed)
        with database.transaction() as connection:
            if changed := JobRow.first(connection.execute(still.values(values).returning(jobs))):
                add_steps(
                    connection, job, [TraceStep(job.stage or "", now, result="WORKER_LOST")], *ends
                )
                taken.append(changed)
    return taken


def degraded_queues(database: Database) -> set[str]:
    return {row.queue for row in database.rows(open_breakers.select())}


def set_breaker(database: Database, queue: JobQueue, is_open: bool) -> None:
    if not is_open:
        database.change(open_breakers.delete().filter_by(queue=queue))
        return
    with suppress(exc.IntegrityError):  # another gateway was first
        database.change(open_breakers.insert().values(queue=queue))


def queue_rereads(database: Database, at_most: int) -> None:
    due = jobs.c.reread_at <= time.time()
    for job in database.rows(
        jobs.select().where(due).order_by(jobs.c.reread_at).limit(at_most), JobRow
    ):
        place = transitions.enqueue_columns(
            JobQueue.BULK, transitions.flow_of(job.tenant, urgent=False, lane="reread")
        )
        again = {"stage": JobStage.PARSE, "reread_at": None, "rereads": job.rereads + 1}
        update = jobs.update().where(jobs.c.id == job.id, due).values(place | again)
        with database.transaction() as connection:
            if connection.execute(update).rowcount:
                drop_draft(connection, job.id)
                retried = audit_log.event(audit_log.HOUSEKEEPING, job, audit_log.Action.RETRIED)
                audit_log.append(connection, retried)


def ended_before(moment: float) -> ColumnElement[bool]:
    """Selects submitted jobs that had ended by then, as had all of their members."""
    old, member = jobs.alias("old"), jobs.alias("member")
    is_later = member.c.ended_at.is_(None) | (member.c.ended_at >= moment)
    is_needed = select(member.c.id).where(member.c.root_id == old.c.id, is_later).exists()
    is_due = (old.c.ended_at < moment) & old.c.parent_id.is_(None) & ~is_needed
    batch = select(old.c.id).where(is_due).limit(BATCH)
    return jobs.c.id.in_(batch) & (jobs.c.ended_at < moment)


def object_tombstones_due(database: Database) -> list[str]:
    due = object_tombstones.select().where(object_tombstones.c.clear_at <= time.time()).limit(BATCH)
    return [row.job_id for row in database.rows(due, ObjectTombstoneRow)]


def delete_object_tombstone(database: Database, job_id: str) -> None:
    database.change(object_tombstones.delete().filter_by(job_id=job_id))
    database.scrub()  # a backup may have been in the way at the deletion


def claim_webhooks(database: Database, delays: tuple[float, ...], at_most: int) -> list[JobRow]:
    """Claims the jobs whose webhooks are due. Each falls due again unless it is settled."""
    now, claimed = time.time(), []
    due = jobs.select().where(jobs.c.webhook_at <= now).order_by(jobs.c.webhook_at)
    for job in database.rows(due.limit(at_most), JobRow):
        again = now + delays[job.webhook_tries] if job.webhook_tries < len(delays) else None
        update = jobs.update().filter_by(id=job.id, webhook_at=job.webhook_at)
        update = update.values(webhook_at=again, webhook_tries=job.webhook_tries + 1)
        claimed += database.rows(update.returning(jobs), JobRow)
    return claimed


def settle_webhook(database: Database, job: JobRow) -> None:
    unchanged = jobs.update().filter_by(id=job.id, webhook_at=job.webhook_at)
    database.change(unchanged.values(webhook_at=None))
