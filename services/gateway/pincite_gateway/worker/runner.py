"""Runs one job: renews its lease, and handles failure, cancellation and shutdown."""

import asyncio
import logging
import math
import threading
import time
from collections.abc import Callable
from contextlib import suppress

from opentelemetry import context, propagate

from pincite.analysis.jobs import State
from pincite.errors import REFUSALS, PinciteError, Reason
from pincite.runtime.logs import current_job
from pincite.runtime.priority import current_lane
from pincite_gateway.jobs import metrics
from pincite_gateway.jobs.leases import JobLease, LeaseLost
from pincite_gateway.storage.backends import Backends
from pincite_gateway.worker.stages import Stages

RENEWALS_A_LEASE = 10
"""A renewal is also how a worker learns of a cancellation: within a second, by default."""

log = logging.getLogger(__name__)


class JobRunner:
    def __init__(self, backends: Backends) -> None:
        self._backends = backends
        self.leave_at = math.inf
        """When, by the monotonic clock, to put an unfinished job back in its queue."""

    async def work(self, lease: JobLease) -> None:
        current_job.set(lease.job.id)
        context.attach(propagate.extract({"traceparent": lease.job.traceparent}))
        announce = self._backends.transport.announce
        announce(lease.job.id)
        task, loop = asyncio.create_task(self._advance(lease)), asyncio.get_running_loop()
        over = threading.Event()
        # On a thread, so that a slow write on the loop cannot cost the lease.
        threading.Thread(
            target=self._keep,
            args=(lease, over, lambda: loop.call_soon_threadsafe(task.cancel)),
            daemon=True,
        ).start()
        try:
            with suppress(LeaseLost):
                try:
                    await task
                except asyncio.CancelledError:
                    lease.release()
        except PinciteError as error:
            log.warning("left to be taken up again: %s", error.message)
        finally:
            over.set()
        announce(lease.job.id)

    async def _advance(self, lease: JobLease) -> None:
        """Runs the stages and stores any failure. Raises if the lease or the database is gone."""
        try:
            await Stages(lease, self._backends).run()
            return
        except LeaseLost:
            raise
        except PinciteError as error:
            if error.reason == Reason.DATABASE_UNAVAILABLE:
                raise
            failure = error
            log.log(logging.INFO if error.reason in REFUSALS else logging.WARNING, error.reason)
        except Exception:
            log.exception("the job met a fault")
            failure = PinciteError(Reason.INTERNAL, "A worker met a fault. Its log says where.")
        lease.fail(failure)
        took = time.time() - lease.job.created_at
        # A refusal is the file's fault, and must not wake an operator.
        ending = "refused" if failure.reason in REFUSALS else State.FAILED
        if not lease.rereading:
            metrics.JOB.labels(current_lane.get(), ending).observe(took)

    def _keep(self, lease: JobLease, over: threading.Event, stop: Callable[[], object]) -> None:
        while not over.wait(lease.seconds / RENEWALS_A_LEASE):
            try:
                with suppress(PinciteError):  # the database may be back before the lease ends
                    lease.renew()
            except LeaseLost:
                break
            if time.monotonic() > self.leave_at:
                break
        if not over.is_set():
            stop()
