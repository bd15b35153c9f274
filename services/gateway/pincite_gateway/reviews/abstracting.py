"""Prepares the abstracts of reviews, and makes those that are missing in the background."""

import asyncio
import logging
from typing import Any

from pincite.analysis.digests import digest_of
from pincite.errors import OUTAGES, PinciteError
from pincite.v1.analysis_pb2 import Analysis
from pincite.v1.digest_pb2 import Digest
from pincite_gateway.abstracts import repository
from pincite_gateway.abstracts.repository import PreparedAbstract
from pincite_gateway.jobs.attention import digest_columns
from pincite_gateway.links.profiles import is_an_invoice
from pincite_gateway.links.updates import queue_stale
from pincite_gateway.reviews.analysis import ReviewedAnalysis, without_rejected
from pincite_gateway.reviews.loading import apply_decisions, load_inputs
from pincite_gateway.storage.backends import Backends
from pincite_gateway.storage.tables import JobRow

log = logging.getLogger(__name__)


def prepared(reviewed: ReviewedAnalysis) -> PreparedAbstract:
    analysis, count = reviewed.analysis, reviewed.decision_count
    return repository.prepare(analysis, without_rejected(analysis) if count else analysis, count)


def _changed_columns(job: JobRow, analysis: Analysis) -> dict[str, Any]:
    """Returns a job's digest, if another document has changed it. Any mark then goes."""
    fields = (*analysis.fields, *analysis.rejected.fields)
    if not (is_an_invoice(analysis) or any(field.name == "relation" for field in fields)):
        return {}
    was, now = Digest.FromString(job.digest or b""), digest_of(analysis)
    was.ClearField("marked_by")
    return {} if was == now else digest_columns(now)


async def catch_up(backends: Backends) -> None:
    database = backends.database
    await asyncio.to_thread(queue_stale, database)
    while job := await asyncio.to_thread(repository.claim_due, database):
        try:
            inputs = await load_inputs(backends, job, job.revision)
            abstract = await asyncio.to_thread(prepared, await apply_decisions(backends, inputs))
        except PinciteError as error:
            if error.reason in OUTAGES:
                raise
            log.warning("job %s has no abstract yet: %s", job.id, error.message)
        else:
            columns = _changed_columns(job, abstract.analysis)
            await asyncio.to_thread(repository.settle, database, job, abstract, **columns)
