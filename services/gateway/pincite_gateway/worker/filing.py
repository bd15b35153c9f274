"""The index stage. It never fails a job: what it cannot do now, the gateway does later."""

import time
from typing import Any

from pincite.errors import PinciteError
from pincite_gateway.library.indexing import index, postponed
from pincite_gateway.library.record import unless_outdated
from pincite_gateway.peers import Peers
from pincite_gateway.plan import Fallback, Stage
from pincite_gateway.record.leases import Lease, Step
from pincite_gateway.worker.tries import Tries


async def index_draft(lease: Lease, peers: Peers, tries: Tries, key: str) -> dict[str, Any]:
    """Indexes the analysis as the job's next revision. Returns the columns to finish it with."""
    job, now = lease.job, time.time()

    async def attempt(step: Step) -> dict[str, Any]:
        try:
            indexed = await index(peers, job, job.revision + 1, key)
        except PinciteError as error:
            step.result, step.fallback = error.reason, Fallback.INDEX_LATER
            return postponed(job, error)
        step.versions["embedder"] = "" if indexed.trouble else indexed.embedding
        return indexed.columns(job)

    # Should the job be cancelled now, the index holds a revision that never comes to be.
    lease.report(stage=Stage.INDEX, index_at=now)
    return unless_outdated(now, await tries.run(Stage.INDEX, attempt))
