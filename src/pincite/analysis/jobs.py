"""The states of a job, shared by clients and the gateway."""

from enum import StrEnum

from pincite.v1 import job_pb2


class State(StrEnum):
    QUEUED = "queued"
    RUNNING = "running"
    SUCCEEDED = "succeeded"
    PARTIAL = "partial"
    FAILED = "failed"
    CANCELLED = "cancelled"

    def to_proto(self) -> "job_pb2.JobState.ValueType":
        return job_pb2.JobState.Value(f"JOB_STATE_{self.name}")


ENDED = frozenset(
    {
        job_pb2.JOB_STATE_SUCCEEDED,
        job_pb2.JOB_STATE_PARTIAL,
        job_pb2.JOB_STATE_FAILED,
        job_pb2.JOB_STATE_CANCELLED,
    }
)
