"""The stages of a job, their order, and the retry policy of each."""

from dataclasses import dataclass
from enum import StrEnum

from pincite.errors import OUTAGES, Reason
from pincite.v1 import analysis_pb2, job_pb2

BROKEN = frozenset({Reason.UNAVAILABLE, Reason.DEADLINE_EXCEEDED})
WORTH_WAITING_OUT = OUTAGES | {Reason.DISK_FULL}


class JobStage(StrEnum):
    TRIAGE = "triage"
    PARSE = "parse"
    OCR = "ocr"
    STRUCTURE = "structure"
    SUMMARY = "summary"
    INDEX = "index"

    def to_proto(self) -> "job_pb2.Stage.ValueType":
        return job_pb2.Stage.Value(f"STAGE_{self.name}")


class Fallback(StrEnum):
    DEGRADED_OCR = "degraded_ocr"
    PAGE_UNREAD = "page_unread"
    NO_SUMMARY = "no_summary"
    INDEX_LATER = "index_later"


@dataclass(frozen=True)
class RetryPolicy:
    tries: int
    """How many calls may break or run late. Waiting out an outage uses none."""
    last_try: Fallback | None = None
    """What the last try settles for."""
    then: Fallback | None = None
    """What happens when the tries are spent. With none, the job fails."""


POLICIES = {
    JobStage.TRIAGE: RetryPolicy(tries=4),
    JobStage.PARSE: RetryPolicy(tries=4),
    JobStage.OCR: RetryPolicy(tries=3, last_try=Fallback.DEGRADED_OCR, then=Fallback.PAGE_UNREAD),
    JobStage.STRUCTURE: RetryPolicy(tries=4),
    JobStage.SUMMARY: RetryPolicy(tries=3, then=Fallback.NO_SUMMARY),
    JobStage.INDEX: RetryPolicy(tries=1, then=Fallback.INDEX_LATER),
}


def plan_for(outcome: int, indexed: bool = False) -> tuple[JobStage, ...]:
    """Returns the stages that lead to an outcome, in the order in which they run."""
    summarised = outcome in (analysis_pb2.OUTCOME_UNSPECIFIED, analysis_pb2.OUTCOME_SUMMARY)
    reading = (JobStage.TRIAGE, JobStage.PARSE, JobStage.OCR, JobStage.STRUCTURE)
    # Indexing is last, since no one waits for it to read the review.
    return reading + (JobStage.SUMMARY,) * summarised + (JobStage.INDEX,) * indexed
