"""Stores a decision with its audit entry, and updates the job's digest and abstract."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from typing import Any
from weakref import WeakValueDictionary

from pincite.analysis.digests import digest_of
from pincite.errors import PinciteError, Reason
from pincite.v1.acts_pb2 import Act
from pincite.v1.amendments_pb2 import GetChoicesRequest
from pincite.v1.analysis_pb2 import Analysis
from pincite.v1.review_pb2 import ReviewChoices
from pincite_gateway.abstracts.repository import PreparedAbstract
from pincite_gateway.jobs import index_state
from pincite_gateway.jobs import repository as jobs
from pincite_gateway.jobs.attention import digest_columns
from pincite_gateway.jobs.leases import Revision
from pincite_gateway.jobs.revisions import FoundRevision
from pincite_gateway.links.findings import findings_of
from pincite_gateway.reviews import repository
from pincite_gateway.reviews.abstracting import prepared
from pincite_gateway.reviews.analysis import ReviewedAnalysis, without_rejected
from pincite_gateway.reviews.audit_events import audit_event
from pincite_gateway.reviews.loading import ReviewInputs, apply_decisions, load_inputs
from pincite_gateway.storage.backends import Backends
from pincite_gateway.storage.callers import Caller
from pincite_gateway.storage.tables import JobRow

MAX_DECISIONS = 10_000
"""On one job. Every reading of its review goes through them all."""
MAX_TRIES = 20
"""A try is lost only to a decision through another gateway, or to a new revision."""

DecisionBuilder = Callable[[ReviewedAnalysis, ReviewChoices], Act]


class DecisionRecorder:
    def __init__(self, backends: Backends) -> None:
        self._backends = backends
        self._peers = backends.peers
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def record(
        self, caller: Caller, job_id: str, draft: DecisionBuilder, *, chooses: bool
    ) -> ReviewedAnalysis:
        """Stores the decision that `draft` builds, and returns the review that results.

        `draft` gets the structurer's choices only if it `chooses`.
        """
        async with self._turns.setdefault(job_id, asyncio.Lock()):
            for _ in range(MAX_TRIES):
                if reviewed := await self._try(caller, job_id, draft, chooses):
                    return reviewed
        raise PinciteError(Reason.CONFLICT, "Others keep changing this review. Try again.")

    async def choices(self, analysis: Analysis) -> ReviewChoices:
        packs = analysis.provenance.packs_sha256
        request = GetChoicesRequest(
            type=analysis.type, language=analysis.language, packs_sha256=packs
        )
        seconds = self._backends.settings.triage_seconds
        return await self._peers.call(self._peers.structurer.GetChoices, request, seconds)

    async def _try(
        self, caller: Caller, job_id: str, draft: DecisionBuilder, chooses: bool
    ) -> ReviewedAnalysis | None:
        """Tries once, and returns None on a conflict. Nothing is written before the checks."""
        backends, database = self._backends, self._backends.database
        job = await asyncio.to_thread(jobs.get, database, caller, job_id)
        inputs = await load_inputs(backends, job)
        if not inputs.found.number:
            is_draft = job.ended_at is None
            message = "Wait for the job to end." if is_draft else "The job has no analysis."
            raise PinciteError(Reason.WRONG_STATE, f"Nothing can be decided yet. {message}")
        before = await apply_decisions(backends, inputs)
        choices = await self.choices(before.analysis) if chooses else ReviewChoices()
        decision = draft(before, choices)
        if not (decision.targets or decision.undoes):
            return before
        if before.decision_count >= MAX_DECISIONS:
            raise PinciteError(
                Reason.LIMIT_EXCEEDED, f"A job takes at most {MAX_DECISIONS:,} decisions."
            )
        decision.number, decision.revision = before.decision_count + 1, before.revision
        decision.reviewer = name_of(caller)
        decision.time.GetCurrentTime()
        after = await apply_decisions(backends, inputs, decision, before=before)
        event = audit_event(caller, job, decision, before, after)
        is_kept = await asyncio.to_thread(
            lambda: repository.add(
                database, job_id, decision, columns_of(after), prepared(after), event
            )
        )
        if not is_kept:
            return None
        # A corrected fact may have changed what the document is tied to.
        between = await asyncio.to_thread(findings_of, database, job)
        if between == inputs.between:
            return after
        return await apply_decisions(backends, replace(inputs, between=between), decision)


def name_of(reviewer: Caller) -> str:
    return reviewer.name or reviewer.key_id


async def carried_over(
    backends: Backends, job: JobRow, revision: Revision
) -> tuple[dict[str, Any], PreparedAbstract | None]:
    """Applies a job's decisions to its next revision. Returns the job's columns and abstract."""
    found, database = FoundRevision(job.revision + 1, revision), backends.database

    async def decisions() -> list[Act]:
        return await asyncio.to_thread(repository.of_job, database, job.id) if job.revision else []

    made, reviewed = await decisions(), None
    # Reviewers may go on deciding while the checks run.
    while reviewed is None or len(made := await decisions()) > reviewed.decision_count:
        try:
            stored = await backends.using_store(backends.store.get, revision.key)
            reviewed = await apply_decisions(backends, ReviewInputs(job, found, stored, made))
        except PinciteError:  # the counts are as read, until the next decision
            return index_state.reindex_columns() if made else {}, None
    return columns_of(reviewed) if made else {}, await asyncio.to_thread(prepared, reviewed)


def columns_of(reviewed: ReviewedAnalysis) -> dict[str, Any]:
    """Returns the job's digest and index columns for this review."""
    digest = digest_of(without_rejected(reviewed.analysis))
    return digest_columns(digest) | index_state.reindex_columns()
