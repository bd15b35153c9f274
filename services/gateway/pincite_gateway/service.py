"""Puts the gateway together."""

import asyncio
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext
from typing import Any

import grpc

from pincite.runtime.rpc.server import Readiness
from pincite_gateway.api import areas
from pincite_gateway.api.changes import Changes
from pincite_gateway.api.gate import Gate
from pincite_gateway.api.intake import Intake
from pincite_gateway.backends import Backends
from pincite_gateway.crawls import driver
from pincite_gateway.housekeeping import Housekeeping
from pincite_gateway.library.upkeep import Upkeep
from pincite_gateway.peers import Peers
from pincite_gateway.record import keys
from pincite_gateway.record.migrate import migrate
from pincite_gateway.settings import GatewaySettings
from pincite_gateway.web.routes import Route

THREADS = 16
"""They wait on disks and back ends, so asyncio's default, by the number of cores, is too few."""


@asynccontextmanager
async def mount(server: grpc.aio.Server) -> AsyncIterator[Readiness]:
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(THREADS))
    settings = GatewaySettings()
    backends = Backends(settings)
    migrate(backends.database)
    if settings.api_key:
        keys.add_operator(backends.database, settings.api_key.get_secret_value())
    housekeeping, peers = Housekeeping(backends), Peers(settings)
    intake, changes = Intake(backends, housekeeping), Changes(backends.transport)
    gate = Gate(backends, intake, changes, peers)
    methods = areas.add_to(server, gate)
    library = Upkeep(backends, peers)
    chores = (
        housekeeping.run(),
        intake.issue_tickets(),
        changes.listen(),
        library.run(),
        driver.run(gate),
    )
    tasks = [asyncio.create_task(chore) for chore in chores]
    try:
        async with _web(gate, methods):
            yield lambda: backends.using_store(backends.check)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
        await peers.close()


def _web(gate: Gate, methods: dict[Route, Any]) -> AbstractAsyncContextManager[None]:
    settings = gate.backends.settings
    if not settings.http_listen:
        return nullcontext()
    # FastAPI is slow to import, and `pincite analyze` has no use for it.
    from pincite_gateway.web.app import application
    from pincite_gateway.web.server import serving

    return serving(application(gate, methods), settings.http_listen, settings)
