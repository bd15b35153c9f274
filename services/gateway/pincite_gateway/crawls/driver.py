"""Claims the crawls that are due, and runs each on a collector."""

import asyncio
import logging
from contextlib import suppress

from pincite.analysis.crawls import start_of
from pincite.errors import OUTAGES, PinciteError
from pincite_gateway.crawls import leases, repository
from pincite_gateway.crawls.collector_stream import CollectorStream
from pincite_gateway.crawls.hosts import CrawlSettings, reach_of
from pincite_gateway.crawls.leases import CrawlLease, CrawlLeaseLost
from pincite_gateway.jobs.housekeeping import repeat
from pincite_gateway.jobs.intake import Intake
from pincite_gateway.storage.backends import Backends

PAUSE_SECONDS = 2.0
"""Before a crawl that broke, or found no collector, is tried again."""
RENEWALS_A_LEASE = 4

log = logging.getLogger(__name__)


async def run(backends: Backends, intake: Intake) -> None:
    settings = CrawlSettings()
    running: set[asyncio.Task[None]] = set()

    async def take_due() -> None:
        await asyncio.to_thread(repository.cancel_revoked, backends.database)
        seconds = backends.settings.lease_seconds
        while len(running) < settings.crawl_slots and (
            lease := await asyncio.to_thread(leases.claim, backends.database, seconds)
        ):
            running.add(task := asyncio.create_task(_drive(backends, intake, lease, settings)))
            task.add_done_callback(running.discard)

    try:
        await repeat(take_due)
    finally:
        for task in running:
            task.cancel()
        await asyncio.gather(*running, return_exceptions=True)


async def _drive(
    backends: Backends, intake: Intake, lease: CrawlLease, settings: CrawlSettings
) -> None:
    # If the database is out of reach too, the lease runs out, which comes to the same.
    with suppress(CrawlLeaseLost, PinciteError):
        try:  # asked again, since the operator may have withdrawn the host
            reach = reach_of(start_of(lease.crawl.url), settings.crawl_hosts)
        except PinciteError as error:
            await asyncio.to_thread(lease.fail, error.message)
            return
        why, fault = "", False
        try:
            await _while_held(lease, CollectorStream(backends, intake, lease, reach))
        except CrawlLeaseLost:
            raise
        except PinciteError as error:
            log.warning("crawl %s waits: %s", lease.crawl.id, error.message)
            why, fault = error.message, error.reason not in OUTAGES
        except Exception:
            log.exception("crawl %s met a fault", lease.crawl.id)
            why, fault = "The gateway met a fault. See its log.", True
        finally:  # of a crawl that has ended, the lease is lost already
            with suppress(CrawlLeaseLost, PinciteError):
                await asyncio.to_thread(lease.release, PAUSE_SECONDS, why, fault=fault)


async def _while_held(lease: CrawlLease, stream: CollectorStream) -> None:
    streaming = asyncio.create_task(stream.run())
    try:
        while not (await asyncio.wait([streaming], timeout=lease.seconds / RENEWALS_A_LEASE))[0]:
            await asyncio.to_thread(lease.renew)
            if await asyncio.to_thread(lease.should_give_way):
                return  # it is queued again, and resumes from its journal
        streaming.result()
    finally:
        streaming.cancel()
        await asyncio.gather(streaming, return_exceptions=True)
