"""Converts database rows to the API's messages."""

from collections.abc import Iterable

from pincite.analysis.jobs import State
from pincite.v1 import gateway_pb2, job_pb2
from pincite.v1.analysis_pb2 import Analysis, Provenance
from pincite.v1.document_pb2 import Portion
from pincite_gateway.jobs.attention import standing_of
from pincite_gateway.jobs.index_state import import_of
from pincite_gateway.jobs.lanes import queue_of
from pincite_gateway.jobs.plan import JobStage, plan_for
from pincite_gateway.storage.queues import JobQueue
from pincite_gateway.storage.tables import JobRow, KeyRow, StepRow


def _nanoseconds(seconds: float) -> int:
    return round(seconds * 1e6) * 1000


def job_of(row: JobRow) -> job_pb2.Job:
    job = job_pb2.Job(
        id=row.id,
        file_name=row.file_name,
        size_bytes=row.size_bytes,
        sha256=row.sha256,
        state=State(row.state).to_proto(),
        urgent=row.urgent,
        revision=row.revision,
        unread_pages=row.unread_pages,
        degraded_pages=row.degraded_pages,
        request_id=row.request_id or "",
        parent_id=row.parent_id or "",
        member_count=len(row.members.split()),
        filing=filing_of(row),
        indexing=import_of(row) if row.index_state else None,
    )
    job.options.ParseFromString(row.options)
    for playbook in job.options.playbooks:
        playbook.ClearField("text")  # or a page of jobs would outgrow a message
    plan = plan_for(job.options.outcome, indexed=bool(row.index_state))
    job.plan.extend(stage.to_proto() for stage in plan)
    job.create_time.FromNanoseconds(_nanoseconds(row.created_at))
    if row.route:
        job.route.ParseFromString(row.route)
    if row.digest is not None:
        job.digest.ParseFromString(row.digest)
    job.standing = standing_of(row, job.digest)
    if row.error_reason:
        job.error.reason, job.error.message = row.error_reason, row.error_message or ""
    if row.ended_at is not None:
        job.end_time.FromNanoseconds(_nanoseconds(row.ended_at))
        return job
    assert row.stage  # a job has one until it ends
    job.draft_ready = row.stage in (JobStage.SUMMARY, JobStage.INDEX)
    job.progress.stage = JobStage(row.stage).to_proto()
    job.progress.waiting = row.waiting_in is not None
    if row.stage == JobStage.OCR:
        job.progress.pages_done, job.progress.pages_total = row.pages_done, row.pages_total
    return job


def filing_of(job: JobRow) -> job_pb2.Filing:
    return job_pb2.Filing(
        collection=job.collection,
        title=job.title,
        reference=job.reference,
        batch=job.batch,
        source_url=job.source_url,
    )


def portion_of(job: JobRow) -> Portion:
    """Returns the job's share of its file. Its number is 0 if it has all of it."""
    return Portion.FromString(job.portion or b"")


def pages_in(portion: Portion, pages: Iterable[int]) -> list[int]:
    return [p for p in pages if portion.first_page <= p <= (portion.last_page or p)]


def lane_of(job: JobRow) -> JobQueue:
    """Returns the job's lane. Until triage has chosen, a job counts as fast."""
    return queue_of(job_pb2.Route.FromString(job.route)) if job.route else JobQueue.FAST


def file_metadata(job: JobRow) -> Analysis:
    """Returns the file's name and hash, to merge into an analysis. Only the gateway has them."""
    return Analysis(file_name=job.file_name, provenance=Provenance(source_sha256=job.sha256))


def step_of(row: StepRow) -> job_pb2.Step:
    step = job_pb2.Step(
        stage=JobStage(row.stage).to_proto(),
        page=row.page,
        attempt=row.attempt,
        peak_memory_bytes=row.peak_memory_bytes,
        result=row.result,
        fallback=row.fallback,
    )
    step.start_time.FromNanoseconds(_nanoseconds(row.started_at))
    step.wait.FromNanoseconds(_nanoseconds(row.wait_seconds))
    step.duration.FromNanoseconds(_nanoseconds(row.seconds))
    return step


def key_of(row: KeyRow, secret: str = "") -> gateway_pb2.Key:
    key = gateway_pb2.Key(id=row.id, tenant=row.tenant, role=row.role, name=row.name, secret=secret)
    key.create_time.FromNanoseconds(_nanoseconds(row.created_at))
    return key
