"""Background loops that reconcile Redis, leases, breakers and objects with the database."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable

from pincite.errors import PinciteError, Reason
from pincite_gateway.jobs import housekeeping_queries, metrics, uploads, webhooks
from pincite_gateway.jobs import repository as jobs
from pincite_gateway.jobs.lanes import LANES, breaker_open
from pincite_gateway.jobs.resources import lane_of
from pincite_gateway.storage.backends import Backends, job_folder
from pincite_gateway.storage.queues import JobQueue
from pincite_gateway.storage.tables import JobRow

INTERVAL_SECONDS = 1.0
MAX_WAKEUPS_A_PASS = 500
"""Topped up to this many, which is more than a queue's workers get through in one pass."""
REREADS_A_PASS = 2
WEBHOOKS_A_PASS = 50
DAY_SECONDS = 86_400

log = logging.getLogger(__name__)


class Housekeeping:
    def __init__(self, backends: Backends) -> None:
        self._backends = backends
        self._database = backends.database
        self._settings = backends.settings
        self.waiting = 0
        """The jobs in all queues at the last pass. Intake adds those it has let in since."""

    async def run(self) -> None:
        """Runs each task in its own loop, so that a store or webhook that hangs delays no other."""
        await asyncio.gather(
            repeat(lambda: asyncio.to_thread(self.reconcile)),
            repeat(lambda: self._backends.using_store(self.clear_out)),
            repeat(self._call_webhooks),
        )

    def reconcile(self) -> None:
        transport = self._backends.transport
        for job in housekeeping_queries.take_back_lapsed(
            self._database, self._settings.max_lost_leases
        ):
            log.warning("job %s was taken back from a silent worker", job.id)
            metrics.LOST_LEASES.inc()
            if job.error_reason == Reason.SET_ASIDE and job.ended_at:
                metrics.JOB.labels(lane_of(job), job.state).observe(job.ended_at - job.created_at)
            transport.announce(job.id)
        waiting = housekeeping_queries.waiting(self._database)
        self.waiting = waiting.total()
        for queue in JobQueue:
            metrics.WAITING.labels(queue).set(waiting[queue])
            since = (
                housekeeping_queries.waiting_since(self._database, queue)
                if waiting[queue]
                else None
            )
            metrics.OLDEST.labels(queue).set(time.time() - since if since else 0)
            if waiting[queue]:
                transport.top_up(queue, min(waiting[queue], MAX_WAKEUPS_A_PASS))
        were_open = housekeeping_queries.degraded_queues(self._database)
        for lane in LANES:
            is_open = breaker_open(lane in were_open, waiting[lane], self._settings)
            metrics.BREAKER.labels(lane).set(is_open)
            if is_open != (lane in were_open):
                log.warning("the %s lane's breaker %s", lane, "opened" if is_open else "closed")
                housekeeping_queries.set_breaker(self._database, lane, is_open)
        if not were_open and not waiting[JobQueue.BULK]:
            housekeeping_queries.queue_rereads(self._database, REREADS_A_PASS)

    def clear_out(self) -> None:
        self._database.keep_reserve()
        if days := self._settings.retention_days:
            old = housekeeping_queries.ended_before(time.time() - days * DAY_SECONDS)
            for job_id in jobs.delete(self._database, old):
                self._backends.store.delete_folder(job_folder(job_id))
        for job_id in housekeeping_queries.object_tombstones_due(self._database):
            self._backends.store.delete_folder(job_folder(job_id))
            housekeeping_queries.delete_object_tombstone(self._database, job_id)
        uploads.clear_abandoned(self._database, self._backends.store)

    async def _call_webhooks(self) -> None:
        async def call(job: JobRow) -> None:
            if await webhooks.deliver(job, self._settings):
                await asyncio.to_thread(housekeeping_queries.settle_webhook, self._database, job)

        delays = webhooks.RETRY_DELAYS_SECONDS
        due = await asyncio.to_thread(
            housekeeping_queries.claim_webhooks, self._database, delays, WEBHOOKS_A_PASS
        )
        await asyncio.gather(*map(call, due))


async def repeat(work: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await work()
        except PinciteError as error:  # readiness reports an outage, once
            log.debug("housekeeping waits: %s", error.message)
        except Exception:
            log.exception("housekeeping met a fault")
        await asyncio.sleep(INTERVAL_SECONDS)
