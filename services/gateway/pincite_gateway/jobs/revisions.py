"""Looks up a job's revision or draft."""

from dataclasses import dataclass

from pincite.analysis.jobs import State
from pincite.errors import PinciteError, Reason
from pincite.v1.analysis_pb2 import ReviewOptions
from pincite.v1.structurer_pb2 import AnalyzeResponse
from pincite_gateway.jobs import repository as jobs
from pincite_gateway.jobs.leases import Revision
from pincite_gateway.jobs.plan import JobStage
from pincite_gateway.jobs.resources import file_metadata
from pincite_gateway.storage.database import Database
from pincite_gateway.storage.tables import JobRow, RevisionRow


@dataclass(frozen=True)
class FoundRevision:
    number: int
    revision: Revision


def find(database: Database, job: JobRow, number: int = 0) -> FoundRevision:
    """Returns the numbered revision, or by default the draft, the current one, or the error."""
    if not number and job.ended_at is None and job.stage in (JobStage.SUMMARY, JobStage.INDEX):
        if draft := jobs.draft(database, job.id):
            review = AnalyzeResponse.FromString(draft.detail)
            name = file_metadata(job).SerializeToString()
            return FoundRevision(0, Revision(draft.key, name, review.type, review.language))
        if just_made := jobs.revision(database, job.id, job.revision + 1):
            return _stored(just_made)
    if row := jobs.revision(database, job.id, number or job.revision):
        return _stored(row)
    if number:
        raise PinciteError(Reason.NOT_FOUND, f"The job has no revision {number}.")
    if job.revision:
        raise PinciteError(Reason.NOT_FOUND, "The job has just been deleted.")
    if job.ended_at is None:
        raise PinciteError(Reason.WRONG_STATE, "The job has no analysis yet. Wait for it to end.")
    failure = file_metadata(job)
    failure.language = ReviewOptions.FromString(job.options).language
    cancelled = job.state == State.CANCELLED
    failure.error.reason = Reason.CANCELLED if cancelled else job.error_reason or ""
    failure.error.message = "The job was cancelled." if cancelled else job.error_message or ""
    return FoundRevision(0, Revision("", failure.SerializeToString(), "", ""))


def _stored(row: RevisionRow) -> FoundRevision:
    return FoundRevision(row.number, Revision(row.key, row.addendum, row.type, row.language))
