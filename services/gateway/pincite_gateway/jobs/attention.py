"""Keeps whether a job needs a person, and a reviewer's mark that it does not."""

from typing import Any

from pincite.analysis.digests import needs_attention
from pincite.analysis.jobs import State
from pincite.errors import PinciteError, Reason
from pincite.v1 import job_pb2
from pincite.v1.digest_pb2 import Digest
from pincite_gateway.storage import audit_log
from pincite_gateway.storage.audit_log import Action
from pincite_gateway.storage.callers import Caller
from pincite_gateway.storage.database import Database
from pincite_gateway.storage.tables import JobRow, jobs


def digest_columns(digest: Digest) -> dict[str, Any]:
    """Returns the column values for a job whose analysis has this digest."""
    return {"digest": digest.SerializeToString(), "attention": needs_attention(digest)}


def standing_of(job: JobRow, digest: Digest) -> "job_pb2.Standing.ValueType":
    """Its first test is `NEEDS_ATTENTION`, by which jobs are listed."""
    if job.attention or job.state in (State.FAILED, State.PARTIAL):
        return job_pb2.STANDING_NEEDS_ATTENTION
    if digest.marked_by or digest.all_ruled:
        return job_pb2.STANDING_REVIEWED
    return job_pb2.STANDING_CLEAR if digest.checked else job_pb2.STANDING_UNSPECIFIED


def mark(database: Database, caller: Caller, job: JobRow, revision: int, digest: Digest) -> JobRow:
    """Stores a digest whose `marked_by` was changed, unless the job has changed meanwhile."""
    if job.state != State.SUCCEEDED:
        message = "Only a document that was read in full can be marked as reviewed."
        raise PinciteError(Reason.WRONG_STATE, message)
    same = jobs.update().filter_by(id=job.id, revision=revision, state=job.state, digest=job.digest)
    action = Action.MARKED if digest.marked_by else Action.UNMARKED
    with database.transaction() as connection:
        changed = connection.execute(same.values(digest_columns(digest)).returning(jobs))
        if not (marked := JobRow.first(changed)):
            raise PinciteError(Reason.CONFLICT, "The review has changed. Read the review again.")
        audit_log.append(connection, audit_log.event(caller, job, action, {"revision": revision}))
        return marked
