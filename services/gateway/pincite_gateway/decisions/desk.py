"""Records a decision, with its audit entry and all that follows from it."""

import asyncio
from collections.abc import Callable
from typing import Any
from weakref import WeakValueDictionary

from pincite.analysis.digests import digest_of
from pincite.errors import PinciteError, Reason
from pincite.v1.acts_pb2 import Act
from pincite.v1.amendments_pb2 import GetChoicesRequest
from pincite.v1.analysis_pb2 import Analysis
from pincite.v1.review_pb2 import ReviewChoices
from pincite_gateway.api.analyses import Found
from pincite_gateway.backends import Backends
from pincite_gateway.decisions.entries import audit_event
from pincite_gateway.decisions.reviewed import Dossier, dossier_of, sheet_of
from pincite_gateway.decisions.sheet import Sheet, without_rejected
from pincite_gateway.library import states
from pincite_gateway.peers import Peers
from pincite_gateway.record import acts, jobs
from pincite_gateway.record.keys import Caller
from pincite_gateway.record.leases import Revision
from pincite_gateway.record.tables import AnyRow

MAX_ACTS = 10_000
"""On one job. Every reading of its review goes through them all."""
MAX_TRIES = 20
"""A try is lost only to a decision through another gateway, or to a new revision."""

Draft = Callable[[Sheet, ReviewChoices], Act]


class Desk:
    def __init__(self, backends: Backends, peers: Peers) -> None:
        self._backends = backends
        self._peers = peers
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def record(self, caller: Caller, job_id: str, draft: Draft, *, chooses: bool) -> Sheet:
        """Returns the review with the act in it. If it `chooses`, `draft` gets the choices."""
        async with self._turns.setdefault(job_id, asyncio.Lock()):
            for _ in range(MAX_TRIES):
                if sheet := await self._try(caller, job_id, draft, chooses):
                    return sheet
        raise PinciteError(Reason.CONFLICT, "Others keep changing this review. Try again.")

    async def choices(self, analysis: Analysis) -> ReviewChoices:
        packs = analysis.provenance.packs_sha256
        request = GetChoicesRequest(
            type=analysis.type, language=analysis.language, packs_sha256=packs
        )
        seconds = self._backends.settings.triage_seconds
        choices: ReviewChoices = await self._peers.call(
            "structurer", "GetChoices", request, seconds
        )
        return choices

    async def _try(self, caller: Caller, job_id: str, draft: Draft, chooses: bool) -> Sheet | None:
        """The checks run before anything is written, so a decision is kept whole or not at all."""
        backends, database = self._backends, self._backends.database
        job = await asyncio.to_thread(jobs.get, database, caller, job_id)
        dossier = await dossier_of(backends, job)
        if not dossier.found.number:
            is_draft = job.ended_at is None
            message = "Wait for the job to end." if is_draft else "The job has no analysis."
            raise PinciteError(Reason.WRONG_STATE, f"Nothing can be decided yet. {message}")
        before = await sheet_of(backends, self._peers, dossier)
        act = draft(before, await self.choices(before.analysis) if chooses else ReviewChoices())
        if not (act.targets or act.undoes):
            return before
        if before.act_count >= MAX_ACTS:
            raise PinciteError(
                Reason.LIMIT_EXCEEDED, f"A job takes at most {MAX_ACTS:,} decisions."
            )
        act.number, act.revision = before.act_count + 1, before.revision
        act.reviewer = caller.name or caller.key_id
        act.time.GetCurrentTime()
        after = await sheet_of(backends, self._peers, dossier, act)
        event = audit_event(caller, job, act, before, after)
        is_kept = await asyncio.to_thread(
            lambda: acts.add(database, job_id, act, columns_of(after), event)
        )
        return after if is_kept else None


async def carried_over(
    backends: Backends, peers: Peers, job: AnyRow, revision: Revision
) -> dict[str, Any]:
    """The columns that make the inbox and the index follow decisions into the next revision."""
    found, columns, count = Found(job.revision + 1, revision), {}, 0
    # Reviewers may go on deciding while the checks run.
    while len(made := await asyncio.to_thread(acts.of_job, backends.database, job.id)) > count:
        try:
            stored = await backends.using_store(backends.store.get, revision.key)
            sheet = await sheet_of(backends, peers, Dossier(job, found, stored, made))
        except PinciteError:  # the counts are as read, until the next decision
            return states.outdated()
        columns, count = columns_of(sheet), len(made)
    return columns


def columns_of(sheet: Sheet) -> dict[str, Any]:
    """What the row of a job with this review says of it."""
    digest = digest_of(without_rejected(sheet.analysis))
    return states.digested(digest, doubts_settled=sheet.doubts_settled) | states.outdated()
