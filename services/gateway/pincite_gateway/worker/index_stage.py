"""The index stage. It never fails a job: what it cannot do now, the gateway does later."""

import time
from typing import Any

from pincite.errors import PinciteError
from pincite_gateway.jobs.leases import JobLease, TraceStep
from pincite_gateway.jobs.plan import Fallback, JobStage
from pincite_gateway.search.indexing import index, postponed_columns
from pincite_gateway.search.repository import unless_outdated
from pincite_gateway.storage.peers import Peers
from pincite_gateway.worker.retries import StageRetrier


async def index_draft(
    lease: JobLease, peers: Peers, retrier: StageRetrier, key: str
) -> dict[str, Any]:
    """Indexes the analysis as the job's next revision. Returns the columns to finish it with."""
    job, now = lease.job, time.time()

    async def attempt(step: TraceStep) -> dict[str, Any]:
        try:
            indexed = await index(peers, job, job.revision + 1, key)
        except PinciteError as error:
            step.result, step.fallback = error.reason, Fallback.INDEX_LATER
            return postponed_columns(job, error)
        step.versions["embedder"] = "" if indexed.trouble else indexed.embedding
        return indexed.columns(job)

    # Should the job be cancelled now, the index holds a revision that never comes to be.
    lease.report(stage=JobStage.INDEX, index_at=now)
    return unless_outdated(now, await retrier.run(JobStage.INDEX, attempt))
