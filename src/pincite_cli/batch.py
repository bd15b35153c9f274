"""Submits many files to a server at once, and shows the progress of each."""

import sys
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress, SpinnerColumn, TextColumn

from pincite.analysis.jobs import ENDED
from pincite.client import Client, shown_name
from pincite.errors import REFUSALS, PinciteError, Reason
from pincite.v1.analysis_pb2 import Analysis, Error, ReviewOptions
from pincite.v1.job_pb2 import JOB_STATE_SUCCEEDED, Job
from pincite_cli.describe import standing
from pincite_cli.model_offer import pulled_models

IN_FLIGHT = 16
"""Enough to keep every lane busy, and too few to open a server's breaker."""
AHEAD = 4 * IN_FLIGHT
"""Files that may pass a slow one. Their results wait in memory for their turn."""


@dataclass(frozen=True)
class BatchResult:
    path: Path
    analysis: Analysis
    job: Job | None = None

    @property
    def whole(self) -> bool:
        return self.job is not None and self.job.state == JOB_STATE_SUCCEEDED


class Batch:
    def __init__(
        self,
        client: Client,
        options: ReviewOptions,
        password: str = "",
        *,
        offers_models: bool = False,
    ) -> None:
        self._client = client
        self._options = options
        self._password = password
        self._offers_models = offers_models
        self._progress = Progress(
            SpinnerColumn(),
            MofNCompleteColumn(),
            TextColumn("{task.description}", markup=False),
            console=Console(stderr=True),
            transient=True,
            redirect_stdout=False,
            disable=not sys.stderr.isatty(),
        )
        self._task = self._progress.add_task("")

    def results(self, paths: Sequence[Path]) -> Iterator[BatchResult]:
        """Yields results in the order given. Between them the caller may use the terminal."""
        self._progress.update(self._task, total=len(paths))
        pool, waiting = ThreadPoolExecutor(IN_FLIGHT), deque(paths)
        in_flight: deque[Future[BatchResult]] = deque()
        try:
            while waiting or in_flight:
                while waiting and len(in_flight) < AHEAD:
                    in_flight.append(pool.submit(self._analyze, waiting.popleft()))
                yield self._with_scans_read(self._showing_progress(in_flight.popleft().result))
                self._progress.advance(self._task)
        finally:
            pool.shutdown(wait=False, cancel_futures=True)

    def with_members(self, result: BatchResult) -> Iterator[BatchResult]:
        """Yields a result, and then that of each further document in its file."""
        # Listed first, since the caller may clear the job's id.
        members = self._client.members(result.job) if result.job else []
        yield result
        for member in members:
            ended = self._showing_progress(partial(self._follow, result.path, member))
            yield from self.with_members(self._with_scans_read(ended))

    def _with_scans_read(self, result: BatchResult) -> BatchResult:
        if not (self._offers_models and result.job and result.job.unread_pages and pulled_models()):
            return result
        job = self._client.retry(result.job.id, self._password)
        return self._showing_progress(lambda: self._follow(result.path, job))

    def _showing_progress(self, wait: Callable[[], BatchResult]) -> BatchResult:
        if self._progress.disable:
            return wait()
        with self._progress:
            return wait()

    def _analyze(self, path: Path) -> BatchResult:
        try:
            return self._follow(path, self._client.submit(path, self._options, self._password))
        except OSError as error:
            message = f"The file cannot be opened: {error.strerror}."
            failure = Error(reason=Reason.INVALID_REQUEST, message=message)
        except PinciteError as error:
            if error.reason not in REFUSALS:
                raise
            failure = Error(reason=error.reason, message=error.message)
        name, language = shown_name(path), self._options.language
        return BatchResult(path, Analysis(file_name=name, language=language, error=failure))

    def _follow(self, path: Path, submitted: Job) -> BatchResult:
        for job in [submitted] if submitted.state in ENDED else self._client.watch(submitted.id):
            self._progress.update(self._task, description=f"{job.file_name}: {standing(job)}")
        return BatchResult(path, self._client.analysis(job.id), job)
