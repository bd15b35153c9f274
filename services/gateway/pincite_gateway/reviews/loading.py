"""Loads a job's analysis with its reviewers' decisions applied."""

import asyncio
import hashlib
import uuid
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field, replace

from pincite.errors import PinciteError, Reason
from pincite.runtime.priority import current_lane
from pincite.v1.acts_pb2 import Act
from pincite.v1.amendments_pb2 import RecheckRequest
from pincite.v1.analysis_pb2 import Analysis
from pincite_gateway.integrity.analyses import analyse_again, read_revision
from pincite_gateway.jobs import repository as jobs
from pincite_gateway.jobs import revisions
from pincite_gateway.jobs.resources import lane_of
from pincite_gateway.links.findings import findings_of
from pincite_gateway.links.views import add_links
from pincite_gateway.reviews import repository
from pincite_gateway.reviews.analysis import ReviewedAnalysis, without_rejected
from pincite_gateway.storage.backends import Backends, job_folder, scratch_folder
from pincite_gateway.storage.callers import Caller
from pincite_gateway.storage.tables import JobRow


@dataclass(frozen=True)
class ReviewInputs:
    """A job's analysis as it was made, and its decisions."""

    job: JobRow
    found: revisions.FoundRevision
    stored: bytes
    decisions: Sequence[Act]
    between: Analysis = field(default_factory=Analysis)
    """Its findings and checks against other documents, which no revision holds."""

    def alone(self) -> "ReviewInputs":
        """Returns them without what rests on other documents."""
        return replace(self, between=Analysis())

    def as_made(self) -> Analysis:
        return Analysis.FromString(self.stored + self.found.revision.addendum)


async def reviewed_analysis(backends: Backends, job: JobRow) -> Analysis:
    """Returns the analysis with decisions applied, and rejected items only in `rejected`."""
    return await _as_reviewed(backends, await load_inputs(backends, job, job.revision))


async def linked_analysis(backends: Backends, caller: Caller, job: JobRow) -> Analysis:
    """Returns the analysis as reviewed, with what the caller may see of other documents."""
    analysis = await reviewed_analysis(backends, job)
    await asyncio.to_thread(add_links, backends.database, caller, job, analysis)
    return analysis


async def _as_reviewed(backends: Backends, inputs: ReviewInputs) -> Analysis:
    if not (inputs.decisions or inputs.between.ByteSize()):
        return inputs.as_made()
    reviewed = await apply_decisions(backends, inputs)
    return await asyncio.to_thread(without_rejected, reviewed.analysis)


@asynccontextmanager
async def reviewed_key(backends: Backends, job: JobRow, number: int = 0) -> AsyncIterator[str]:
    """Yields the key of the reviewed analysis, valid during the block, or "" if there is none."""
    key = (await asyncio.to_thread(revisions.find, backends.database, job, number)).revision.key
    decided = await asyncio.to_thread(repository.job_with_decisions, backends.database, job.id)
    if not (key and decided):
        yield key
        return
    inputs = await load_inputs(backends, job, number)
    data = (await _as_reviewed(backends, inputs.alone())).SerializeToString()
    folder = f"{scratch_folder(job.id)}/{uuid.uuid4().hex}"
    try:
        await backends.using_store(backends.store.put, f"{folder}/reviewed", data)
        yield f"{folder}/reviewed"
    finally:
        with suppress(PinciteError):  # what is left goes with the job
            await backends.using_store(backends.store.delete_folder, folder)


async def load_inputs(backends: Backends, job: JobRow, number: int = 0) -> ReviewInputs:
    """Loads a revision and the job's decisions. With no `number`, a draft is preferred."""

    def read() -> ReviewInputs:
        found = revisions.find(backends.database, job, number)
        if not found.revision.key:
            return ReviewInputs(job, found, b"", ())
        stored = read_revision(backends, job, found)
        decisions = repository.of_job(backends.database, job.id)
        is_current = 0 < found.number >= job.revision
        between = findings_of(backends.database, job) if is_current else Analysis()
        return ReviewInputs(job, found, stored, decisions, between)

    return await backends.using_store(read)


async def apply_decisions(
    backends: Backends, inputs: ReviewInputs, *more: Act, before: ReviewedAnalysis | None = None
) -> ReviewedAnalysis:
    """Applies the stored decisions, then `more`, and reruns the checks that they affect.

    An analysis whose checks cannot run again still opens, and says so. That is an error only if
    `more` changes what the checks were given `before`.
    """
    every = [*inputs.decisions, *more]
    reviewed = await asyncio.to_thread(
        ReviewedAnalysis, inputs.as_made(), inputs.found.number, every
    )
    try:
        results = await _rechecked(backends, inputs, reviewed)
    except PinciteError as error:
        if error.reason == Reason.DATA_DAMAGED and inputs.found.number == inputs.job.revision:
            raise await asyncio.to_thread(analyse_again, backends.database, inputs.job) from error
        is_changed = before is not None and before.amendments != reviewed.amendments
        if error.reason != Reason.WRONG_STATE or is_changed:
            raise
        results = []
    await asyncio.to_thread(reviewed.finish, *results, between=inputs.between)
    return reviewed


async def _rechecked(
    backends: Backends, inputs: ReviewInputs, reviewed: ReviewedAnalysis
) -> list[Analysis]:
    """Reruns the checks with the amendments. Results are stored by a hash of their inputs."""
    store, peers = backends.store, backends.peers
    job, key = inputs.job, inputs.found.revision.key

    async def stored(at: str) -> Analysis:
        return Analysis.FromString(await backends.using_store(store.get, at))

    results = []
    for request in reviewed.rechecks():
        asked = RecheckRequest(analysis_key=key, amendments=request.amendments)
        digest = hashlib.sha256(asked.SerializeToString(deterministic=True)).hexdigest()[:32]
        request.analysis_key, request.result_key = key, f"{key}-recheck-2-{digest}"
        if not await backends.using_store(store.is_whole, request.result_key):
            # Version 0.1.0 stored one run, in which the corrections were taken for the words.
            if await backends.using_store(store.is_whole, earlier := f"{key}-recheck-{digest}"):
                return [await stored(earlier)] * 2
            current_lane.set(lane_of(job))
            try:
                seconds = backends.settings.structure_seconds
                await peers.call(peers.structurer.Recheck, request, seconds)
            finally:
                await _ensure_not_deleted(backends, job.id)
        results.append(await stored(request.result_key))
    return results


async def _ensure_not_deleted(backends: Backends, job_id: str) -> None:
    if not await asyncio.to_thread(jobs.exists, backends.database, job_id):
        await clear_deleted(backends, job_id)
        raise PinciteError(Reason.NOT_FOUND, "The job has just been deleted.")


async def clear_deleted(backends: Backends, job_id: str) -> None:
    """Deletes a deleted job's objects again, since slow work may write after the last sweep."""
    await backends.using_store(backends.store.delete_folder, job_folder(job_id))
