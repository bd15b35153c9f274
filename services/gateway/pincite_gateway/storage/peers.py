"""Calls to the internal services, on behalf of the job in hand."""

import asyncio
import importlib
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from contextvars import ContextVar
from typing import Any, Protocol

import grpc
from grpc_health.v1.health_pb2 import HealthCheckRequest, HealthCheckResponse
from grpc_health.v1.health_pb2_grpc import HealthStub

from pincite.errors import PinciteError, Reason
from pincite.runtime.logs import current_job
from pincite.runtime.priority import current_lane
from pincite.runtime.rpc.interceptor import trace_headers
from pincite.runtime.rpc.transport import (
    JOB_HEADER,
    LANE_HEADER,
    PEAK_MEMORY_TRAILER,
    open_async_channel,
)
from pincite_gateway.settings import GatewaySettings


class _MeasuredStep(Protocol):
    peak_memory_bytes: int


current_step: ContextVar[_MeasuredStep | None] = ContextVar("current_step", default=None)
"""The step that calls are being made for. It gets the memory that the services report."""
DOWN_WAITS = 6
"""A service that was not reached is taken to be down for this many times the wait for it."""


class Peers:
    """Use it on one event loop."""

    def __init__(self, settings: GatewaySettings) -> None:
        self._settings = settings
        # Each method goes round the replicas by itself. On one channel, a job's two calls would
        # alternate between two replicas, and the heavy one would always reach the same.
        self._channels: dict[tuple[str, str], grpc.aio.Channel] = {}
        self._methods: dict[tuple[str, str], Any] = {}
        self._down_until: dict[str, float] = {}

    async def call(self, service: str, method: str, request: Any, seconds: float) -> Any:
        async with self.calling(service, method, request, seconds) as call:
            return await call

    @asynccontextmanager
    async def calling(
        self, service: str, method: str, request: Any, seconds: float
    ) -> AsyncIterator[Any]:
        """Yields the call. Leaving early cancels it, and with it the service's work."""
        channel = await self._reach(service, method)
        if (service, method) not in self._methods:
            stubs = importlib.import_module(f"pincite.v1.{service}_pb2_grpc")
            stub = getattr(stubs, f"{service.capitalize()}ServiceStub")(channel)
            self._methods[service, method] = getattr(stub, method)
        headers = [(JOB_HEADER, current_job.get()), (LANE_HEADER, current_lane.get())]
        call = self._methods[service, method](
            request, timeout=seconds, metadata=(*headers, *trace_headers())
        )
        try:
            yield call
            trailers = await call.trailing_metadata()
            if step := current_step.get():
                peak = int(trailers.get(PEAK_MEMORY_TRAILER, 0))
                step.peak_memory_bytes = max(step.peak_memory_bytes, peak)
        except grpc.RpcError as error:
            raise PinciteError.from_rpc(error, f"The {service} service") from error
        finally:
            call.cancel()

    async def check_health(self, service: str, seconds: float) -> None:
        check = HealthStub(await self._reach(service, "Check")).Check
        try:
            answer = await check(HealthCheckRequest(), timeout=seconds)
        except grpc.RpcError as error:
            raise PinciteError.from_rpc(error, f"The {service} service") from error
        if answer.status != HealthCheckResponse.SERVING:
            message = f"The {service} service is not ready. Its log says why."
            raise PinciteError(Reason.UNAVAILABLE, message)

    def check_not_down(self, service: str) -> None:
        """Spares a caller that can do without the service the wait for it, if it just failed."""
        if time.monotonic() < self._down_until.get(service, 0.0):
            raise ServiceUnreachable(service)

    async def close(self) -> None:
        for channel in self._channels.values():
            await channel.close(None)

    async def _reach(self, service: str, method: str) -> grpc.aio.Channel:
        """Tells a service that was down before the call from one that the call may have killed."""
        if (service, method) not in self._channels:
            address = getattr(self._settings, f"{service}_address")
            self._channels[service, method] = open_async_channel(address, self._settings)
        try:
            async with asyncio.timeout(self._settings.connect_seconds):
                await self._channels[service, method].channel_ready()
            self._down_until.pop(service, None)
            return self._channels[service, method]
        except TimeoutError:
            rest = DOWN_WAITS * self._settings.connect_seconds
            self._down_until[service] = time.monotonic() + rest
            raise ServiceUnreachable(service) from None


class ServiceUnreachable(PinciteError):
    def __init__(self, service: str) -> None:
        message = f"The {service} service cannot be reached. Start it, and retry."
        super().__init__(Reason.SERVICE_UNREACHABLE, message)
        self.service = service
