"""Calls the internal services, with the current job's id, lane and trace as headers."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from contextvars import ContextVar
from functools import cached_property
from typing import Any, Protocol, TypeAlias, TypeVar

import grpc
from grpc import aio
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
from pincite.v1 import (
    authoring_pb2_grpc,
    collector_pb2_grpc,
    inference_pb2_grpc,
    knowledge_pb2_grpc,
    ocr_pb2_grpc,
    parser_pb2_grpc,
    structurer_pb2_grpc,
)
from pincite_gateway.settings import GatewaySettings

Request = TypeVar("Request", contravariant=True)
Call = TypeVar("Call", bound=aio.Call, covariant=True)
Response = TypeVar("Response")
Stub = TypeVar("Stub")


class _MeasuredStep(Protocol):
    peak_memory_bytes: int


current_step: ContextVar[_MeasuredStep | None] = ContextVar("current_step", default=None)
"""The step that calls are being made for. It gets the memory that the services report."""
_Unary: TypeAlias = "aio.UnaryUnaryCall[Any, Response] | aio.StreamUnaryCall[Any, Response]"

DOWN_WAITS = 6
"""A service that was not reached is taken to be down for this many times the wait for it."""


class Method(Protocol[Request, Call]):
    """A method of a generated stub."""

    def __call__(self, request: Request, /, *, timeout: float, metadata: Any) -> Call: ...


class Peers:
    """Typed stubs of the services. Call their methods by `call` or `calling`, on one event loop."""

    def __init__(self, settings: GatewaySettings) -> None:
        self._settings = settings
        self._channels: dict[object, tuple[str, aio.Channel]] = {}
        """By a stub's method, or by a service's name for its health checks."""
        self._down_until: dict[str, float] = {}

    @cached_property
    def parser(self) -> "parser_pb2_grpc.ParserServiceAsyncStub":
        return self._stub("parser", parser_pb2_grpc.ParserServiceStub)

    @cached_property
    def ocr(self) -> "ocr_pb2_grpc.OcrServiceAsyncStub":
        return self._stub("ocr", ocr_pb2_grpc.OcrServiceStub)

    @cached_property
    def structurer(self) -> "structurer_pb2_grpc.StructurerServiceAsyncStub":
        return self._stub("structurer", structurer_pb2_grpc.StructurerServiceStub)

    @cached_property
    def authoring(self) -> "authoring_pb2_grpc.AuthoringServiceAsyncStub":
        return self._stub("structurer", authoring_pb2_grpc.AuthoringServiceStub)

    @cached_property
    def inference(self) -> "inference_pb2_grpc.InferenceServiceAsyncStub":
        return self._stub("inference", inference_pb2_grpc.InferenceServiceStub)

    @cached_property
    def knowledge(self) -> "knowledge_pb2_grpc.KnowledgeServiceAsyncStub":
        return self._stub("knowledge", knowledge_pb2_grpc.KnowledgeServiceStub)

    @cached_property
    def collector(self) -> "collector_pb2_grpc.CollectorServiceAsyncStub":
        return self._stub("collector", collector_pb2_grpc.CollectorServiceStub)

    async def call(
        self, method: Method[Request, "_Unary[Response]"], request: Request, seconds: float
    ) -> Response:
        async with self.calling(method, request, seconds) as call:
            return await call

    @asynccontextmanager
    async def calling(
        self, method: Method[Request, Call], request: Request, seconds: float
    ) -> AsyncIterator[Call]:
        """Yields the call. Leaving early cancels it, and with it the service's work."""
        service, channel = self._channels[method]
        await self._connect(service, channel)
        headers = [(JOB_HEADER, current_job.get()), (LANE_HEADER, current_lane.get())]
        call = method(request, timeout=seconds, metadata=(*headers, *trace_headers()))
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
        await self._connect(service, channel := self._health_channel(service))
        check = HealthStub(channel).Check
        try:
            answer = await check(HealthCheckRequest(), timeout=seconds)
        except grpc.RpcError as error:
            raise PinciteError.from_rpc(error, f"The {service} service") from error
        if answer.status != HealthCheckResponse.SERVING:
            message = f"The {service} service is not ready. Its log says why."
            raise PinciteError(Reason.UNAVAILABLE, message)

    def check_not_down(self, service: str) -> None:
        """Raises at once if the service was just unreachable. For callers that can do without."""
        if time.monotonic() < self._down_until.get(service, 0.0):
            raise ServiceUnreachable(service)

    async def close(self) -> None:
        for _, channel in self._channels.values():
            await channel.close(None)

    def _stub(self, service: str, kind: Callable[[aio.Channel], Stub]) -> Stub:
        """Makes a stub with a channel for each method. A channel connects when first used.

        On one channel, a job's two calls would alternate between two replicas, and the heavy one
        would always reach the same.
        """
        stub = kind(self._health_channel(service))
        for name in vars(stub):
            method = getattr(kind(channel := self._open(service)), name)
            setattr(stub, name, method)
            self._channels[method] = service, channel
        return stub

    def _health_channel(self, service: str) -> aio.Channel:
        if service not in self._channels:
            self._channels[service] = service, self._open(service)
        return self._channels[service][1]

    def _open(self, service: str) -> aio.Channel:
        return open_async_channel(getattr(self._settings, f"{service}_address"), self._settings)

    async def _connect(self, service: str, channel: aio.Channel) -> None:
        """Connects first, to tell a service that was down from one that the call has killed."""
        try:
            async with asyncio.timeout(self._settings.connect_seconds):
                await channel.channel_ready()
            self._down_until.pop(service, None)
        except TimeoutError:
            rest = DOWN_WAITS * self._settings.connect_seconds
            self._down_until[service] = time.monotonic() + rest
            raise ServiceUnreachable(service) from None


class ServiceUnreachable(PinciteError):
    def __init__(self, service: str) -> None:
        message = f"The {service} service cannot be reached. Start it, and retry."
        super().__init__(Reason.SERVICE_UNREACHABLE, message)
        self.service = service
