"""Finds the jobs of a register, and makes each its entry."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial

from pincite.errors import PinciteError, Reason
from pincite.reports.register_rows import RegisterRow, register_row_of
from pincite.reports.relabelling import relabelled
from pincite.v1.analysis_pb2 import Analysis, ReviewOptions
from pincite.v1.downloads_pb2 import DownloadRegisterRequest
from pincite.v1.gateway_pb2 import ListJobsRequest
from pincite.v1.job_pb2 import JOB_STATE_FAILED
from pincite_gateway.api.context import ApiContext
from pincite_gateway.api.labels import labels_in
from pincite_gateway.jobs import listing
from pincite_gateway.jobs import repository as jobs
from pincite_gateway.jobs.resources import job_of
from pincite_gateway.jobs.validation import LANGUAGES, invalid
from pincite_gateway.reviews.loading import reviewed_analysis
from pincite_gateway.storage.callers import Caller
from pincite_gateway.storage.database import Database
from pincite_gateway.storage.paging import MAX_PAGE_SIZE
from pincite_gateway.storage.tables import JobRow

MAX_ROWS = 10_000
AT_ONCE = 8
"""Analyses that are fetched together, so that a bucket's delays overlap."""

Reword = Callable[[Analysis], Analysis]


def jobs_of(database: Database, caller: Caller, request: DownloadRegisterRequest) -> list[JobRow]:
    is_filed = bool(request.collection or request.batch)
    if request.language not in ("", *LANGUAGES):
        raise invalid("The language is zh or en.")
    if bool(request.ids) == is_filed:
        raise invalid("Name either the jobs, or a collection or batch.")
    if is_filed:
        return _filed(database, caller, request.collection, request.batch)
    _check_rows(len(request.ids))
    found: dict[str, JobRow] = {}
    for job_id in request.ids:
        if job_id not in found:
            job = jobs.get(database, caller, job_id)
            found |= {each.id: each for each in (job, *jobs.members_of(database, job))}
            _check_rows(len(found))
    return list(found.values())


async def entries_of(
    api: ApiContext, rows: Sequence[JobRow], language: str = ""
) -> list[RegisterRow]:
    """Builds the entries in one language, by default the commonest among them."""
    from pincite.reports.register import commonest_language

    entries = await _entries(api, rows)
    language = language or commonest_language(entries)
    others = {each.job.id for each in entries if each.is_in_another(language)}
    if not others:
        return entries
    labels = await labels_in(api.peers, language)
    reword = partial(relabelled, language=language, labels=labels)
    again = await _entries(api, [job for job in rows if job.id in others], reword)
    by_id = {each.job.id: each for each in again}
    return [by_id.get(each.job.id, each) for each in entries]


async def _entries(
    api: ApiContext, rows: Sequence[JobRow], reword: Reword | None = None
) -> list[RegisterRow]:
    entries: list[RegisterRow] = []
    for start in range(0, len(rows), AT_ONCE):
        some = rows[start : start + AT_ONCE]
        entries += filter(None, await asyncio.gather(*(_entry(api, job, reword) for job in some)))
    return entries


async def _entry(api: ApiContext, job: JobRow, reword: Reword | None) -> RegisterRow | None:
    """Builds a job's register entry. Returns None if the job was deleted since it was listed."""
    is_ready = job.revision or job.ended_at is not None
    shown = job_of(job)
    try:
        analysis = await reviewed_analysis(api.backends, job) if is_ready else None
    except PinciteError as error:
        if not await asyncio.to_thread(jobs.exists, api.database, job.id):
            return None
        if error.reason != Reason.DATA_DAMAGED:
            raise
        language = ReviewOptions.FromString(job.options).language
        analysis = Analysis(file_name=job.file_name, language=language)
        analysis.error.reason, analysis.error.message = error.reason, error.message
        shown.state = JOB_STATE_FAILED
    if analysis and reword:
        analysis = await asyncio.to_thread(reword, analysis)
    return await asyncio.to_thread(register_row_of, analysis, shown)


def _filed(database: Database, caller: Caller, collection: str, batch: str) -> list[JobRow]:
    request = ListJobsRequest(collection=collection, batch=batch, page_size=MAX_PAGE_SIZE)
    found: list[JobRow] = []
    while not found or request.page_token:
        rows, request.page_token = listing.page(database, caller, request)
        found += rows
        _check_rows(len(found))
        if not found:
            raise PinciteError(Reason.NOT_FOUND, "No job is filed under that name.")
    return found[::-1]


def _check_rows(count: int) -> None:
    if count > MAX_ROWS:
        message = f"A register holds at most {MAX_ROWS:,} documents. Ask for one batch at a time."
        raise PinciteError(Reason.LIMIT_EXCEEDED, message)
