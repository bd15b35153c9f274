"""A job's analysis as reviewers have left it."""

import asyncio
import hashlib
import uuid
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

from pincite.errors import PinciteError, Reason
from pincite.runtime.priority import current_lane
from pincite.v1.acts_pb2 import Act
from pincite.v1.amendments_pb2 import RecheckRequest
from pincite.v1.analysis_pb2 import Analysis
from pincite_gateway.api import analyses
from pincite_gateway.backends import Backends, job_folder, scratch_folder
from pincite_gateway.decisions.sheet import Sheet, without_rejected
from pincite_gateway.peers import Peers
from pincite_gateway.record import acts, jobs
from pincite_gateway.record.tables import AnyRow
from pincite_gateway.resources import lane_of


@dataclass(frozen=True)
class Dossier:
    """A job's current analysis as it was made, and what reviewers have done."""

    job: AnyRow
    found: analyses.Found
    stored: bytes
    acts: Sequence[Act]

    def as_made(self) -> Analysis:
        return Analysis.FromString(self.stored + self.found.revision.addendum)


async def reviewed_analysis(backends: Backends, peers: Peers, job: AnyRow) -> Analysis:
    """With decisions applied and marked, and with what was rejected only in `rejected`."""
    return await _as_reviewed(backends, peers, await dossier_of(backends, job, job.revision))


async def _as_reviewed(backends: Backends, peers: Peers, dossier: Dossier) -> Analysis:
    if not dossier.acts:
        return dossier.as_made()
    sheet = await sheet_of(backends, peers, dossier)
    return await asyncio.to_thread(without_rejected, sheet.analysis)


@asynccontextmanager
async def reviewed_key(
    backends: Backends, peers: Peers, job: AnyRow, number: int = 0
) -> AsyncIterator[str]:
    """An object that holds the reviewed analysis while the block lasts. "" if there is none."""
    key = (await asyncio.to_thread(analyses.find, backends.database, job, number)).revision.key
    decided = await asyncio.to_thread(acts.job_with_acts, backends.database, job.id)
    if not (key and decided):
        yield key
        return
    dossier = await dossier_of(backends, job, number)
    data = (await _as_reviewed(backends, peers, dossier)).SerializeToString()
    folder = f"{scratch_folder(job.id)}/{uuid.uuid4().hex}"
    try:
        await backends.using_store(backends.store.put, f"{folder}/reviewed", data)
        yield f"{folder}/reviewed"
    finally:
        with suppress(PinciteError):  # what is left goes with the job
            await backends.using_store(backends.store.delete_folder, folder)


async def dossier_of(backends: Backends, job: AnyRow, number: int = 0) -> Dossier:
    """With no `number`, of the draft if the job has one."""

    def read() -> Dossier:
        found = analyses.find(backends.database, job, number)
        if not (key := found.revision.key):
            return Dossier(job, found, b"", ())
        return Dossier(job, found, backends.store.get(key), acts.of_job(backends.database, job.id))

    return await backends.using_store(read)


async def sheet_of(backends: Backends, peers: Peers, dossier: Dossier, *more: Act) -> Sheet:
    """With `more`, as it will be once those are recorded."""
    every = [*dossier.acts, *more]
    sheet = await asyncio.to_thread(Sheet, dossier.as_made(), dossier.found.number, every)
    rechecked = await _rechecked(backends, peers, dossier, sheet) if sheet.amendments else None
    await asyncio.to_thread(sheet.finish, rechecked)
    return sheet


async def _rechecked(backends: Backends, peers: Peers, dossier: Dossier, sheet: Sheet) -> Analysis:
    """Each result is kept under a name made of what it depends on, so it is worked out once."""
    store, job, key = backends.store, dossier.job, dossier.found.revision.key
    request = RecheckRequest(analysis_key=key, amendments=sheet.amendments)
    digest = hashlib.sha256(request.SerializeToString(deterministic=True)).hexdigest()
    request.result_key = f"{key}-recheck-{digest[:32]}"
    if not await backends.using_store(store.has, request.result_key):
        request.fields.extend(sheet.standing_fields)
        current_lane.set(lane_of(job))
        try:
            await peers.call("structurer", "Recheck", request, backends.settings.structure_seconds)
        finally:
            await _ensure_not_deleted(backends, job.id)
    return Analysis.FromString(await backends.using_store(store.get, request.result_key))


async def _ensure_not_deleted(backends: Backends, job_id: str) -> None:
    if not await asyncio.to_thread(jobs.exists, backends.database, job_id):
        await clear_deleted(backends, job_id)
        raise PinciteError(Reason.NOT_FOUND, "The job has just been deleted.")


async def clear_deleted(backends: Backends, job_id: str) -> None:
    """Long work may write after the last sweep of a deleted job's objects."""
    await backends.using_store(backends.store.delete_folder, job_folder(job_id))
