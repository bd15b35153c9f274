"""Traces each try at a stage, and retries with back-off where another try may help."""

import asyncio
import random
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from pincite.errors import PinciteError, Reason
from pincite.runtime.priority import current_lane
from pincite.runtime.telemetry import tracer
from pincite_gateway.jobs import metrics
from pincite_gateway.jobs.leases import JobLease, TraceStep
from pincite_gateway.jobs.plan import BROKEN, POLICIES, WORTH_WAITING_OUT, Fallback, JobStage
from pincite_gateway.storage.peers import ServiceUnreachable, current_step

Result = TypeVar("Result")

FIRST_BACKOFF_SECONDS = 0.25
MAX_BACKOFF_SECONDS = 8.0

# Where a stage can do without its service, that service being down uses up tries.
_DISPENSABLE = {JobStage.OCR: "ocr", JobStage.SUMMARY: "inference"}


class RetriesExhausted(PinciteError):
    """The last of a stage's tries failed, in a way that might have passed."""


class StageRetrier:
    def __init__(self, lease: JobLease, outage_seconds: float) -> None:
        self._lease = lease
        self._outage_seconds = outage_seconds
        self._wait_seconds = max(time.time() - lease.job.queued_at, 0.0)
        metrics.QUEUE_WAIT.labels(lease.job.leased_from).observe(self._wait_seconds)

    async def run(
        self, stage: JobStage, action: Callable[[TraceStep], Awaitable[Result]], page: int = 0
    ) -> Result:
        """Runs `action` by the stage's policy. Its step's `fallback` says what to settle for."""
        policy, failures, backoff = POLICIES[stage], 0, FIRST_BACKOFF_SECONDS
        patience_ends = time.monotonic() + self._outage_seconds
        while True:
            try:
                with self._step(stage, page) as step:
                    if failures == policy.tries - 1 and policy.last_try:
                        step.fallback = policy.last_try
                    return await action(step)
            except PinciteError as error:
                down = isinstance(error, ServiceUnreachable) and error.service == _DISPENSABLE.get(
                    stage
                )
                if error.reason in BROKEN or down:
                    failures += 1
                    spent = failures == policy.tries
                elif error.reason in WORTH_WAITING_OUT:
                    spent = time.monotonic() > patience_ends
                else:
                    raise
                if spent:
                    raise RetriesExhausted(error.reason, error.message) from error
                metrics.RETRIES.labels(stage).inc()
            self._lease.report()
            await asyncio.sleep(backoff * random.uniform(0.5, 1.0))
            backoff = min(2 * backoff, MAX_BACKOFF_SECONDS)

    def give_up(self, stage: JobStage, error: PinciteError, page: int = 0) -> None:
        """Adds a step to the trace for the stage's declared fallback."""
        fallback = Fallback(POLICIES[stage].then or "")
        metrics.FALLBACKS.labels(fallback).inc()
        self._lease.steps.append(
            TraceStep(stage, time.time(), page, result=error.reason, fallback=fallback)
        )

    @contextmanager
    def _step(self, stage: JobStage, page: int) -> Iterator[TraceStep]:
        step = TraceStep(stage, time.time(), page, self._wait_seconds)
        self._wait_seconds, started = 0.0, time.perf_counter()
        current_step.set(step)
        # An exception's message may quote the document, so spans leave it out.
        with tracer.start_as_current_span(
            stage, record_exception=False, set_status_on_exception=False
        ):
            try:
                yield step
            except BaseException as error:
                unexplained = Reason.INTERNAL if isinstance(error, Exception) else Reason.CANCELLED
                step.result = error.reason if isinstance(error, PinciteError) else unexplained
                raise
            finally:
                step.seconds = time.perf_counter() - started
                self._lease.steps.append(step)
                metrics.STEP.labels(stage, current_lane.get()).observe(step.seconds)
                if step.fallback:
                    metrics.FALLBACKS.labels(step.fallback).inc()
