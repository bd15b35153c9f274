"""Calls on jobs, keys and the server's status."""

import os
import uuid
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from pincite.analysis.jobs import ENDED
from pincite.client.connection import TRANSFER_SECONDS, Connection
from pincite.errors import PinciteError
from pincite.runtime.rpc.transport import CHUNK_BYTES
from pincite.v1 import gateway_pb2 as api
from pincite.v1.analysis_pb2 import Analysis, ReviewOptions
from pincite.v1.job_pb2 import JOB_STATE_UNSPECIFIED, Filing, Job, JobState, JobTrace
from pincite.v1.summary_pb2 import Claim


def shown_name(path: Path) -> str:
    """A file's name as text, whatever bytes its file system holds."""
    return "".join(c if c.isprintable() or c == "\u3000" else "\ufffd" for c in path.name)


class JobCalls(Connection):
    def analyze(
        self, path: str | os.PathLike[str], options: ReviewOptions | None = None, password: str = ""
    ) -> Analysis:
        """Submits a file and waits. A refused file gives an analysis with `error` set.

        Of a file with several documents, this is the first. `wait_all` gives the job of each.
        """
        return self.analysis(self.wait(self.submit(path, options, password).id).id)

    def submit(
        self,
        path: str | os.PathLike[str],
        options: ReviewOptions | None = None,
        password: str = "",
        *,
        urgent: bool = False,
        request_id: str = "",
        webhook_url: str = "",
        filing: Filing | None = None,
        bulk: bool = False,
    ) -> Job:
        """Uploads a file, and returns once its job is durable. Opening it may raise `OSError`."""
        with Path(path).open("rb") as file:
            submission = api.Submission(
                file_name=shown_name(Path(path)),
                size_bytes=os.fstat(file.fileno()).st_size,
                request_id=request_id or uuid.uuid4().hex,
                options=options,
                password=password,
                urgent=urgent,
                webhook_url=webhook_url,
                filing=filing,
                bulk=bulk,
            )

            def pieces() -> Iterator[api.SubmitJobRequest]:
                # By offset, since gRPC may still be reading for a try that has failed.
                for offset in range(0, submission.size_bytes or 1, CHUNK_BYTES):
                    data = os.pread(file.fileno(), CHUNK_BYTES, offset)
                    yield api.SubmitJobRequest(submission=None if offset else submission, data=data)

            job: Job = self._patiently(lambda: self._call("SubmitJob", pieces(), TRANSFER_SECONDS))
            return job

    def get(self, job_id: str) -> Job:
        job: Job = self._repeatable("GetJob", api.GetJobRequest(id=job_id))
        return job

    def list_jobs(
        self,
        state: "JobState.ValueType" = JOB_STATE_UNSPECIFIED,
        *,
        collection: str = "",
        batch: str = "",
        parent_id: str = "",
    ) -> Iterator[Job]:
        """Lists jobs, newest first, fetching a page at a time."""
        request = api.ListJobsRequest(
            state=state, collection=collection, batch=batch, parent_id=parent_id
        )
        for page in self._pages("ListJobs", request):
            yield from page.jobs

    def watch(self, job_id: str) -> Iterator[Job]:
        """Yields the job as it changes, until it has ended."""
        request = api.WatchJobRequest(id=job_id)

        def reopen() -> tuple[Job, Iterator[Job]]:
            stream = self._stream("WatchJob", request, None)
            return next(stream), stream

        while True:
            job, stream = self._patiently(reopen)
            yield job
            with suppress(PinciteError):  # what lasts shows again on reopening
                for job in stream:
                    yield job
            if job.state in ENDED:
                return

    def wait(self, job_id: str) -> Job:
        *_, last = self.watch(job_id)
        return last

    def members(self, job: Job) -> list[Job]:
        """The jobs of the further documents in an ended job's file, in the file's order."""
        return [*self.list_jobs(parent_id=job.id)][::-1] if job.member_count else []

    def wait_all(self, job_id: str) -> Iterator[Job]:
        """Yields a job once it has ended, and then likewise each job below it."""
        yield (job := self.wait(job_id))
        for member in self.members(job):
            yield from self.wait_all(member.id)

    def analysis(self, job_id: str, revision: int = 0) -> Analysis:
        request = api.ReadAnalysisRequest(id=job_id, revision=revision)
        return Analysis.FromString(self._joined("ReadAnalysis", request).data)

    def trace(self, job_id: str) -> JobTrace:
        trace: JobTrace = self._repeatable("GetJobTrace", api.GetJobTraceRequest(id=job_id))
        return trace

    def cancel(self, job_id: str) -> Job:
        job: Job = self._repeatable("CancelJob", api.CancelJobRequest(id=job_id))
        return job

    def retry(self, job_id: str, password: str = "", *, side: str | None = None) -> Job:
        """Runs an ended job again. A `side` replaces the job's, and "" means neither."""
        request = api.RetryJobRequest(id=job_id, password=password, side=side)
        job: Job = self._call("RetryJob", request)
        return job

    def mark(self, job_id: str, revision: int, *, reviewed: bool = True) -> Job:
        """Marks a job as reviewed, or takes the mark off."""
        request = api.MarkJobRequest(id=job_id, revision=revision, reviewed=reviewed)
        job: Job = self._call("MarkJob", request)
        return job

    def delete(self, job_id: str) -> None:
        self._call("DeleteJob", api.DeleteJobRequest(id=job_id))

    def ask(self, job_id: str, question: str) -> Iterator[Claim]:
        """Asks the model about a job, and yields claims. One with a `rejection` is unverified."""
        return self._stream("Ask", api.AskRequest(id=job_id, question=question), None)

    def create_key(self, role: "api.Role.ValueType", tenant: str = "", name: str = "") -> api.Key:
        wanted = api.Key(role=role, tenant=tenant, name=name)
        key: api.Key = self._call("CreateKey", api.CreateKeyRequest(key=wanted))
        return key

    def list_keys(self) -> Iterator[api.Key]:
        for page in self._pages("ListKeys", api.ListKeysRequest()):
            yield from page.keys

    def delete_key(self, key_id: str) -> None:
        self._call("DeleteKey", api.DeleteKeyRequest(id=key_id))

    def status(self) -> api.Status:
        status: api.Status = self._call("GetStatus", api.GetStatusRequest())
        return status
