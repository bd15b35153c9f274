"""A gRPC server with health and reflection, that drains on SIGTERM."""

import asyncio
import logging
import signal
import sys
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager

import grpc
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection

from pincite.errors import PinciteError, Reason
from pincite.runtime.rpc.interceptor import CallInterceptor
from pincite.runtime.rpc.transport import KEEPALIVE_MS, MAX_MESSAGE_BYTES, default_address
from pincite.runtime.settings import ProcessSettings
from pincite.runtime.telemetry import telemetry
from pincite.runtime.tls import server_credentials

Readiness = Callable[[], Awaitable[None]]
"""Raises `PinciteError` while something that the service needs is out of order."""

Mount = Callable[[grpc.aio.Server], AbstractAsyncContextManager[Readiness | None]]
"""Adds a service's servicer to a server, and holds its resources while the server runs."""

DRAIN_SECONDS = 20.0  # within the 30 s that Kubernetes allows by default
READINESS_INTERVAL_SECONDS = 3.0
READINESS_SECONDS = 15.0
LIVENESS = "liveness"
"""The health name that stays SERVING while a back end is down, since a restart would not help."""

log = logging.getLogger(__name__)
_SERVING = health_pb2.HealthCheckResponse.SERVING
_NOT_SERVING = health_pb2.HealthCheckResponse.NOT_SERVING
_OPTIONS = (
    ("grpc.so_reuseport", 0),  # or a second server would silently share the port
    ("grpc.http2.min_ping_interval_without_data_ms", KEEPALIVE_MS),
)
# A caller looks a name up again only when a connection ends, so this is how new replicas get work.
# Calls in flight go on.
_RENEW_CONNECTIONS = ("grpc.max_connection_age_ms", 120_000)
# gRPC's own refusal has no reason, so the gateway takes in a larger message, and refuses it itself.
_TAKE_OVERSIZED = ("grpc.max_receive_message_length", 8 * MAX_MESSAGE_BYTES)


def serve(service: str, mount: Mount, private_address: str | None = None) -> None:
    """Runs a service as this process's one job, until SIGTERM or SIGINT.

    `private_address` is a unix socket to listen on as well, for the process that started this one.
    """
    settings = ProcessSettings()

    async def until_stopped() -> None:
        stop = asyncio.Event()
        for number in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
        async with listening(service, mount, settings, private_address):
            await stop.wait()

    # While a thread computes, the event loop waits this long for the interpreter after every read
    # and write. At Python's 5 ms, one long job would slow each short call many times over.
    sys.setswitchinterval(0.0005)
    with telemetry(service, settings):
        asyncio.run(until_stopped())


@asynccontextmanager
async def listening(
    service: str, mount: Mount, settings: ProcessSettings, private_address: str | None = None
) -> AsyncIterator[None]:
    internal = service != "gateway"
    address = settings.listen or default_address(service)
    credentials = server_credentials(address, settings, mutual=internal)
    options = [*_OPTIONS, _RENEW_CONNECTIONS if internal else _TAKE_OVERSIZED]
    server = grpc.aio.server(interceptors=[CallInterceptor(internal=internal)], options=options)
    offered = _offered(service)
    status = health.aio.HealthServicer()
    health_pb2_grpc.add_HealthServicer_to_server(status, server)
    names = (*offered, health.SERVICE_NAME, reflection.SERVICE_NAME)
    reflection.enable_server_reflection(names, server)
    async with mount(server) as readiness, AsyncExitStack() as extras:
        _bind(server, address, credentials)
        if private_address and private_address != address:
            _bind(server, private_address, None)
        await status.set(LIVENESS, _SERVING)
        await status.set("", _NOT_SERVING)
        await server.start()
        if settings.health_listen:
            probes = grpc.aio.server(options=_OPTIONS)
            health_pb2_grpc.add_HealthServicer_to_server(status, probes)
            _bind(probes, settings.health_listen, None)
            await probes.start()
            extras.push_async_callback(probes.stop, None)
        log.info("listening on %s", address)
        reporter = asyncio.create_task(_report(status, offered, readiness))
        try:
            yield
        finally:
            reporter.cancel()
            await status.enter_graceful_shutdown()
            await server.stop(DRAIN_SECONDS)


def _offered(service: str) -> tuple[str, ...]:
    if service != "gateway":
        return (f"pincite.v1.{service.capitalize()}Service",)
    from pincite.runtime.rpc.public import PUBLIC_SERVICES

    return PUBLIC_SERVICES


def _bind(
    server: grpc.aio.Server, address: str, credentials: grpc.ServerCredentials | None
) -> None:
    try:
        if credentials:
            server.add_secure_port(address, credentials)
        else:
            server.add_insecure_port(address)
    except RuntimeError as error:
        message = f"Cannot listen on {address}. If another program uses it, choose another port."
        raise PinciteError(Reason.MISCONFIGURED, message) from error


async def _report(
    status: health.aio.HealthServicer, names: tuple[str, ...], ready: Readiness | None
) -> None:
    last_problem = ""
    while True:
        problem = ""
        try:
            if ready:
                await asyncio.wait_for(ready(), READINESS_SECONDS)
        except PinciteError as error:
            problem = error.message
        except TimeoutError:
            problem = "A back end hangs. `pincite doctor` checks each."
        if problem and problem != last_problem:
            log.error("not ready: %s", problem)
        elif last_problem and not problem:
            log.warning("ready again")
        last_problem = problem
        for each in ("", *names):
            await status.set(each, _NOT_SERVING if problem else _SERVING)
        await asyncio.sleep(READINESS_INTERVAL_SECONDS)
