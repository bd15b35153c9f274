"""Makes a job for each further document in a job's file.

A member's file stays in the folder of the job that it came in, which outlives it. So a crash
leaves no object that a deletion would miss, and a file of many invoices is stored once.
"""

import uuid
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath

from sqlalchemy import Connection

from pincite.analysis.jobs import State
from pincite.v1.document_pb2 import Portion
from pincite.v1.parser_pb2 import StoredMember
from pincite_gateway.jobs import transitions
from pincite_gateway.jobs.index_state import IndexState
from pincite_gateway.jobs.listing import LONGEST_NAME
from pincite_gateway.jobs.plan import JobStage
from pincite_gateway.storage import audit_log
from pincite_gateway.storage.backends import file_key
from pincite_gateway.storage.queues import JobQueue
from pincite_gateway.storage.tables import JobRow, jobs

_INHERITED = (
    *("tenant", "key_id", "options", "urgent", "bulk", "password", "traceparent", "webhook_url"),
    *("collection", "reference", "batch", "source_url"),
)
# Lists go by age. Members are a moment younger than their parent, and so stand beside it, in order.
_FILE_SECONDS, _PORTION_SECONDS = 1e-4, 1e-6


@dataclass(frozen=True)
class Member:
    position: str
    """Its place in the parent's file. A position gets one job, however often the parent runs."""
    file_name: str
    stored_at: str
    size_bytes: int
    sha256: str
    created_at: float
    unpacked: bool
    portion: bytes | None = None


def of_files(parent: JobRow, files: Sequence[StoredMember]) -> Iterator[Member]:
    for number, file in enumerate(files, 1):
        name = _fitted(f"{parent.file_name}/{file.name}")
        made = parent.created_at + number * _FILE_SECONDS
        yield Member(
            file.position, name, file.key, file.size_bytes, file.sha256, made, file.unpacked
        )


def of_portions(parent: JobRow, portions: Sequence[Portion]) -> Iterator[Member]:
    suffix = PurePosixPath(parent.file_name).suffix
    for portion in portions:
        yield Member(
            position=f"#{portion.number}",
            file_name=_fitted(f"{parent.file_name.removesuffix(suffix)} #{portion.number}{suffix}"),
            stored_at=file_key(parent),
            size_bytes=parent.size_bytes,
            sha256=parent.sha256,
            created_at=parent.created_at + portion.number * _PORTION_SECONDS,
            unpacked=True,
            portion=portion.SerializeToString(),
        )


def insert(connection: Connection, parent: JobRow, member: Member) -> audit_log.AuditEvent:
    """Queues a member's job for triage. Returns the event to log."""
    own = {name: value for name, value in vars(member).items() if name != "position"}
    flow = transitions.flow_of(parent.tenant, parent.urgent)
    row = (
        jobs.insert()
        .values({name: getattr(parent, name) for name in _INHERITED} | own)
        .values(id=uuid.uuid4().hex, parent_id=parent.id, root_id=parent.root_id or parent.id)
        .values(state=State.QUEUED, stage=JobStage.TRIAGE)
        .values(index_state=IndexState.WANTED if parent.index_state else None)
        .values(transitions.enqueue_columns(JobQueue.TRIAGE, flow))
    )
    job = JobRow.one(connection.execute(row.returning(jobs)))
    facts = {"size_bytes": job.size_bytes, "parent": parent.id, "position": member.position}
    details = {"file_name": job.file_name, "collection": job.collection, "reference": job.reference}
    return audit_log.event(
        audit_log.WORKER, job, audit_log.Action.SUBMITTED, facts, details=details
    )


def _fitted(name: str) -> str:
    return name if len(name) <= LONGEST_NAME else "…" + name[1 - LONGEST_NAME :]
