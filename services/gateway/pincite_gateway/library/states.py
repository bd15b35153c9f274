"""How far a job's document is on its way into the search index."""

import time
from enum import StrEnum
from typing import Any

from sqlalchemy import case

from pincite.jobs import State
from pincite.v1 import job_pb2
from pincite.v1.digest_pb2 import Digest
from pincite.v1.job_pb2 import Import
from pincite_gateway.plan import Stage
from pincite_gateway.record.tables import AnyRow, jobs

DEFAULT_COLLECTION = "default"
PAGES_NAMED = 10


class Indexing(StrEnum):
    WANTED = "wanted"
    DONE = "done"
    FAILED = "failed"


def digested(digest: Digest) -> dict[str, Any]:
    """The columns of a job whose analysis has this digest."""
    attention = bool(digest.high or digest.medium or digest.doubtful)
    return {"digest": digest.SerializeToString(), "attention": attention}


def outdated() -> dict[str, Any]:
    """The columns of a job whose entries in the index must be made again."""
    return {"index_at": case((jobs.c.index_state.is_not(None), time.time()))}


def import_of(job: AnyRow) -> Import:
    if job.ended_at is None:
        if job.stage == Stage.OCR:
            return Import(state=job_pb2.IMPORT_STATE_OCR_REQUIRED)
        waits = job.state == State.QUEUED
        return Import(state=job_pb2.IMPORT_STATE_QUEUED if waits else job_pb2.IMPORT_STATE_PARSING)
    if not job.revision:
        reason = job.error_message or "The job was cancelled."
        return Import(state=job_pb2.IMPORT_STATE_FAILED, reason=reason)
    if job.index_state == Indexing.FAILED:
        return Import(state=job_pb2.IMPORT_STATE_FAILED, reason=job.index_error)
    if job.index_state == Indexing.WANTED:
        return Import(state=job_pb2.IMPORT_STATE_QUEUED, reason=job.index_error)
    if unread := job.unread_pages:
        pages = ", ".join(map(str, unread[:PAGES_NAMED])) + ("…" if unread[PAGES_NAMED:] else "")
        reason = f"These pages are unread, and so not in the index: {pages}"
        return Import(state=job_pb2.IMPORT_STATE_OCR_REQUIRED, reason=reason)
    return Import(state=job_pb2.IMPORT_STATE_INDEXED)
