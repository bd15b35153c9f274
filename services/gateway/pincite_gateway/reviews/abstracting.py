"""Prepares the abstracts of reviews, and makes those that are missing in the background."""

import asyncio
import logging

from pincite.errors import OUTAGES, PinciteError
from pincite_gateway.abstracts import repository
from pincite_gateway.abstracts.repository import PreparedAbstract
from pincite_gateway.reviews.analysis import ReviewedAnalysis, without_rejected
from pincite_gateway.reviews.loading import apply_decisions, load_inputs
from pincite_gateway.storage.backends import Backends

log = logging.getLogger(__name__)


def prepared(reviewed: ReviewedAnalysis) -> PreparedAbstract:
    analysis, count = reviewed.analysis, reviewed.decision_count
    return repository.prepare(analysis, without_rejected(analysis) if count else analysis, count)


async def catch_up(backends: Backends) -> None:
    database = backends.database
    while job := await asyncio.to_thread(repository.claim_due, database):
        try:
            inputs = await load_inputs(backends, job, job.revision)
            abstract = await asyncio.to_thread(prepared, await apply_decisions(backends, inputs))
        except PinciteError as error:
            if error.reason in OUTAGES:
                raise
            log.warning("job %s has no abstract yet: %s", job.id, error.message)
        else:
            await asyncio.to_thread(repository.settle, database, job, abstract)
