"""Reports the state of the queues, back ends and services."""

import asyncio
from collections.abc import Callable

import pincite
from pincite.errors import PinciteError
from pincite.runtime.rpc.transport import DEFAULT_PORTS
from pincite.v1.gateway_pb2 import Component, QueueStatus, Status
from pincite.v1.inference_pb2 import GetModelRequest
from pincite.v1.ocr_pb2 import GetEngineRequest
from pincite_gateway.api.context import ApiContext
from pincite_gateway.crawls.hosts import CrawlSettings
from pincite_gateway.jobs import housekeeping_queries
from pincite_gateway.storage.database import Database
from pincite_gateway.storage.peers import Peers
from pincite_gateway.storage.queues import JobQueue

LOOK_SECONDS = 3.0
"""A service that takes longer to say how it is counts as down."""


async def status_of(api: ApiContext) -> Status:
    checks = api.backends.checks()
    components = await asyncio.gather(
        *(api.backends.using_store(_back_end, *check) for check in checks.items()),
        *(_service(api.peers, name) for name in _services_in_use(api)),
    )
    return Status(
        queues=await asyncio.to_thread(_queues, api.database),
        problems=[each.detail for each in components if each.name in checks and not each.healthy],
        version=pincite.__version__,
        components=components,
    )


def _services_in_use(api: ApiContext) -> list[str]:
    unused = {
        "knowledge": not api.backends.settings.indexing,
        "collector": not CrawlSettings().crawl_hosts,
    }
    return [name for name in DEFAULT_PORTS if name != "gateway" and not unused.get(name)]


def _queues(database: Database) -> list[QueueStatus]:
    waiting, running = (
        housekeeping_queries.waiting(database),
        housekeeping_queries.running(database),
    )
    degraded = housekeeping_queries.degraded_queues(database)
    return [
        QueueStatus(name=q, waiting=waiting[q], running=running[q], degraded=q in degraded)
        for q in JobQueue
    ]


def _back_end(name: str, check: Callable[[], object]) -> Component:
    try:
        check()
    except PinciteError as error:
        return Component(name=name, detail=error.message)
    return Component(name=name, healthy=True)


async def _service(peers: Peers, name: str) -> Component:
    try:
        async with asyncio.timeout(LOOK_SECONDS):
            return Component(name=name, healthy=True, detail=await _what_runs(peers, name))
    except PinciteError as error:
        return Component(name=name, detail=error.message)
    except TimeoutError:
        return Component(name=name, detail=f"The {name} service does not answer.")


async def _what_runs(peers: Peers, name: str) -> str:
    if name == "ocr":
        engine = await peers.call(peers.ocr.GetEngine, GetEngineRequest(), LOOK_SECONDS)
        return f"provider: {engine.fingerprint.partition('/')[0]}"
    if name == "inference":
        model = await peers.call(peers.inference.GetModel, GetModelRequest(), LOOK_SECONDS)
        models = {"language model": model.configured, "embeddings": model.embedding}
        return ", ".join(f"{kind}: {'yes' if has else 'none'}" for kind, has in models.items())
    await peers.check_health(name, LOOK_SECONDS)
    return ""
