"""Takes an upload, and acknowledges it only once its file and its row are durable."""

import asyncio
import hashlib
import time
from collections.abc import AsyncIterator
from tempfile import SpooledTemporaryFile
from typing import IO

from pincite.analysis.crawls import REQUEST_ID_PREFIX
from pincite.errors import PinciteError, Reason
from pincite.runtime.objects import disk_full
from pincite.runtime.rpc.interceptor import trace_headers
from pincite.runtime.rpc.transport import CHUNK_BYTES
from pincite.v1.analysis_pb2 import ReviewOptions
from pincite.v1.gateway_pb2 import Submission, SubmitJobRequest
from pincite_gateway.jobs import passwords
from pincite_gateway.jobs import repository as jobs
from pincite_gateway.jobs.housekeeping import Housekeeping
from pincite_gateway.jobs.index_state import DEFAULT_COLLECTION, IndexState
from pincite_gateway.jobs.insert_batcher import JobInsertBatcher
from pincite_gateway.jobs.uploads import STORE_SECONDS, UploadIds
from pincite_gateway.jobs.validation import check_submission, invalid
from pincite_gateway.storage.backends import Backends, job_folder, source_key
from pincite_gateway.storage.callers import Caller
from pincite_gateway.storage.queues import JobQueue
from pincite_gateway.storage.tables import JobRow

QUEUE_FULL_RETRY_SECONDS = 30.0
RESERVE_SHARE = 0.01
"""Of the queue's limit: what each tenant may still add when others have filled it."""
WAKEUP_PAUSE_SECONDS = 0.02
"""Between batches of wake-ups. A lone job's goes at once; a flood's share their round trips."""


class Intake:
    def __init__(self, backends: Backends, housekeeping: Housekeeping) -> None:
        self._backends = backends
        self._settings = backends.settings
        self._housekeeping = housekeeping
        self._batcher = JobInsertBatcher(backends.database)
        self._ids = UploadIds(backends.database)
        self._wakeups_pending = 0
        self._has_pending = asyncio.Event()

    async def take(self, caller: Caller, pieces: AsyncIterator[SubmitJobRequest]) -> JobRow:
        first = await anext(pieces, SubmitJobRequest())
        submission = first.submission
        check_submission(submission, self._settings)
        password = passwords.seal(submission.password, self._settings.secret_key)
        await self._check_room(caller, submission)
        with SpooledTemporaryFile(CHUNK_BYTES) as file:
            sha256 = await _receive(first, pieces, file)
            job = await self._backends.using_store(
                self._keep, caller, submission, password, file, sha256
            )
        self._housekeeping.waiting += 1
        self.wake_triage()
        return job

    def wake_triage(self) -> None:
        self._wakeups_pending += 1
        self._has_pending.set()

    async def send_wakeups(self) -> None:
        """Wakes triage workers in the background, so that no acknowledgement waits for Redis."""
        while await self._has_pending.wait():
            self._has_pending.clear()
            count, self._wakeups_pending = self._wakeups_pending, 0
            await asyncio.to_thread(self._backends.transport.wake_workers, JobQueue.TRIAGE, count)
            await asyncio.sleep(WAKEUP_PAUSE_SECONDS)

    async def _check_room(self, caller: Caller, submission: Submission) -> None:
        """Refuses an upload if the disk or the queue is full, unless it repeats an earlier one."""
        database, limit = self._backends.database, self._settings.max_waiting_jobs
        refusal = None
        room = self._backends.store.free_bytes() - self._settings.min_free_bytes
        if submission.size_bytes > room:
            refusal = disk_full()
        elif self._housekeeping.waiting >= limit:
            total, own = await asyncio.to_thread(jobs.count_waiting, database, caller.tenant)
            if total >= limit and own > limit * RESERVE_SHARE:
                message = "Too many jobs are waiting. Send the file again in a while."
                refusal = PinciteError(Reason.QUEUE_FULL, message, QUEUE_FULL_RETRY_SECONDS)
        if refusal and not await asyncio.to_thread(self._earlier, caller, submission):
            raise refusal

    def _keep(
        self,
        caller: Caller,
        submission: Submission,
        password: bytes | None,
        file: IO[bytes],
        sha256: str,
    ) -> JobRow:
        earlier = self._earlier(caller, submission)
        if earlier is None:
            job_id, filing = self._ids.take(), submission.filing
            deadline = time.time() + STORE_SECONDS
            file.seek(0)
            self._backends.store.put(source_key(job_id), file)
            if time.time() > deadline:  # housekeeping may take the file for an abandoned one
                message = "The object store took too long over the file. Send it again."
                raise PinciteError(Reason.STORE_UNAVAILABLE, message)
            job = self._batcher.add(
                caller,
                id=job_id,
                request_id=submission.request_id or None,
                file_name=submission.file_name,
                size_bytes=submission.size_bytes,
                sha256=sha256,
                options=submission.options.SerializeToString(),
                urgent=submission.urgent,
                password=password,
                webhook_url=submission.webhook_url or None,
                bulk=submission.bulk,
                collection=filing.collection.strip() or DEFAULT_COLLECTION,
                title=filing.title,
                reference=filing.reference,
                batch=filing.batch,
                source_url=filing.source_url,
                index_state=IndexState.WANTED if self._settings.indexing else None,
                traceparent=dict(trace_headers()).get("traceparent", ""),
            )
            if job:
                return job
            self._backends.store.delete_folder(job_folder(job_id))
            earlier = self._earlier(caller, submission)
        if earlier and jobs.sees(caller, earlier) and _repeats(earlier, submission, sha256):
            return earlier
        message = "That request_id was used for another file, options or key. Choose a new one."
        raise PinciteError(Reason.REQUEST_ID_REUSED, message)

    def _earlier(self, caller: Caller, submission: Submission) -> JobRow | None:
        return jobs.by_request(
            self._backends.database, caller.tenant, submission.request_id or None
        )


def _repeats(job: JobRow, submission: Submission, sha256: str) -> bool:
    """Whether it asks for the same. The password is erased, and a batch is named anew each run."""
    filing = submission.filing
    pairs: list[tuple[object, object]] = [
        (job.sha256, sha256),
        (job.file_name, submission.file_name),
        (ReviewOptions.FromString(job.options), submission.options),
        (job.urgent, submission.urgent),
        (job.bulk, submission.bulk),
        (job.webhook_url or "", submission.webhook_url),
        (job.collection, filing.collection.strip() or DEFAULT_COLLECTION),
        (job.reference, filing.reference),
    ]
    # A crawl that resumes may come to the same file by another link.
    if not submission.request_id.startswith(REQUEST_ID_PREFIX):
        pairs += [(job.title, filing.title), (job.source_url, filing.source_url)]
    return all(kept == asked for kept, asked in pairs)


async def _receive(
    first: SubmitJobRequest, rest: AsyncIterator[SubmitJobRequest], file: IO[bytes]
) -> str:
    """Spools the upload, and returns its SHA-256."""
    digest, expected, size = hashlib.sha256(), first.submission.size_bytes, 0
    piece: SubmitJobRequest | None = first
    while piece is not None and (size := size + len(data := piece.data)) <= expected:
        digest.update(data)
        try:
            if size > CHUNK_BYTES:
                await asyncio.to_thread(file.write, data)
            else:
                file.write(data)
        except OSError:
            raise disk_full() from None
        piece = await anext(rest, None)
    # A stream that its sender abandoned ends like any other, so only the length tells.
    if size != expected:
        raise invalid(
            f"The upload is not the {expected} bytes that size_bytes says. Send it again."
        )
    return digest.hexdigest()
