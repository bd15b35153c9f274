"""Builds the gateway, and starts its background loops and HTTP server."""

import asyncio
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext
from typing import Any

import grpc

from pincite.runtime.rpc.server import Readiness
from pincite_gateway.api import areas
from pincite_gateway.api.changes import ChangeListener
from pincite_gateway.api.context import ApiContext
from pincite_gateway.api.routes import RestRoute
from pincite_gateway.crawls import driver
from pincite_gateway.integrity.digests import record_due
from pincite_gateway.integrity.record import check_before_start
from pincite_gateway.jobs.housekeeping import Housekeeping, repeat
from pincite_gateway.jobs.intake import Intake
from pincite_gateway.reviews import abstracting
from pincite_gateway.search.housekeeping import IndexHousekeeping
from pincite_gateway.settings import GatewaySettings
from pincite_gateway.storage import keys
from pincite_gateway.storage.backends import Backends
from pincite_gateway.storage.migrate import migrate

THREADS = 16
"""They wait on disks and back ends, so asyncio's default, by the number of cores, is too few."""


@asynccontextmanager
async def mount(server: grpc.aio.Server) -> AsyncIterator[Readiness]:
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(THREADS))
    settings = GatewaySettings()
    backends = Backends(settings)
    migrate(backends.database)
    check_before_start(backends.database, backends.store)
    if settings.api_key:
        keys.add_operator(backends.database, settings.api_key.get_secret_value())
    housekeeping = Housekeeping(backends)
    intake, changes = Intake(backends, housekeeping), ChangeListener(backends.transport)
    api = ApiContext(backends, intake, changes)
    methods = areas.add_to(server, api)
    loops = (
        housekeeping.run(),
        intake.send_wakeups(),
        changes.listen(),
        IndexHousekeeping(backends).run(),
        repeat(lambda: abstracting.catch_up(backends)),
        repeat(lambda: backends.using_store(record_due, backends.database, backends.store)),
        driver.run(backends, intake),
    )
    tasks = [asyncio.create_task(work) for work in loops]
    try:
        async with _web(api, methods):
            yield lambda: backends.using_store(backends.check)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
        await backends.peers.close()


def _web(api: ApiContext, methods: dict[RestRoute, Any]) -> AbstractAsyncContextManager[None]:
    settings = api.backends.settings
    if not settings.http_listen:
        return nullcontext()
    # FastAPI is slow to import, and `pincite analyze` has no use for it.
    from pincite_gateway.web.app import application
    from pincite_gateway.web.server import serving

    return serving(application(api, methods), settings.http_listen, settings)
