"""Tracks whether a job's document is in the search index."""

import time
from collections.abc import Sequence
from enum import StrEnum
from typing import Any

from sqlalchemy import Connection, case, func, literal_column

from pincite.analysis.jobs import State
from pincite.v1 import job_pb2
from pincite.v1.job_pb2 import Import, ImportState
from pincite_gateway.jobs.plan import JobStage
from pincite_gateway.storage.tables import JobRow, index_tombstones, jobs

DEFAULT_COLLECTION = "default"
PAGES_NAMED = 10
STATE_COLUMNS = (
    jobs.c.state,
    jobs.c.stage,
    jobs.c.revision,
    jobs.c.index_state,
    # PostgreSQL cannot group by JSON.
    (func.json_array_length(jobs.c.unread_pages) > literal_column("0")).label("unread_pages"),
)


class IndexState(StrEnum):
    WANTED = "wanted"
    DONE = "done"
    FAILED = "failed"


def reindex_columns() -> dict[str, Any]:
    """Returns the column values that queue a job to be indexed again."""
    return {"index_at": case((jobs.c.index_state.is_not(None), time.time()))}


def import_state(job: JobRow) -> "ImportState.ValueType":
    """Returns a job's indexing state as the API shows it. Reads only `STATE_COLUMNS`."""
    if job.state == State.QUEUED:
        return job_pb2.IMPORT_STATE_QUEUED
    if job.state == State.RUNNING:
        scanning = job.stage == JobStage.OCR
        return job_pb2.IMPORT_STATE_OCR_REQUIRED if scanning else job_pb2.IMPORT_STATE_PARSING
    if not job.revision or job.index_state == IndexState.FAILED:
        return job_pb2.IMPORT_STATE_FAILED
    if job.index_state != IndexState.DONE:
        return job_pb2.IMPORT_STATE_QUEUED
    return job_pb2.IMPORT_STATE_OCR_REQUIRED if job.unread_pages else job_pb2.IMPORT_STATE_INDEXED


def import_of(job: JobRow) -> Import:
    state, reason = import_state(job), ""
    if job.ended_at is not None and not job.revision:
        reason = job.error_message or "The job was cancelled."
    elif job.ended_at is not None and state == job_pb2.IMPORT_STATE_OCR_REQUIRED:
        unread = job.unread_pages
        pages = ", ".join(map(str, unread[:PAGES_NAMED])) + ("…" if unread[PAGES_NAMED:] else "")
        reason = f"These pages are unread, and so not in the index: {pages}"
    elif job.ended_at is not None:
        reason = job.index_error or ""
    return Import(state=state, reason=reason)


def add_index_tombstones(connection: Connection, deleted: Sequence[JobRow], *times: float) -> None:
    """Schedules the removal of deleted jobs from the index, at each of these times."""
    indexed = [job for job in deleted if job.index_state]
    if rows := [{"job_id": j.id, "tenant": j.tenant, "due_at": t} for j in indexed for t in times]:
        connection.execute(index_tombstones.insert(), rows)
