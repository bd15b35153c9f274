"""Adds trace context and metrics to every call, and gives its errors a reason."""

import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Mapping
from contextlib import aclosing, asynccontextmanager, contextmanager
from typing import Any, TypeAlias

import grpc
from opentelemetry import propagate, trace
from prometheus_client import Counter, Histogram

from pincite.errors import PinciteError, Reason
from pincite.runtime.logs import current_job
from pincite.runtime.priority import current_lane
from pincite.runtime.rpc.transport import (
    JOB_HEADER,
    LANE_HEADER,
    MAX_MESSAGE_BYTES,
    PEAK_MEMORY_TRAILER,
)
from pincite.runtime.telemetry import LATENCY_BUCKETS, MemoryWatch, current_watch, tracer

Context: TypeAlias = "grpc.aio.ServicerContext[Any, Any]"
Handler: TypeAlias = "grpc.RpcMethodHandler[Any, Any] | None"

log = logging.getLogger(__name__)
CALLS = Counter("pincite_rpc_calls", "Calls served, by how they ended.", ["method", "reason"])
SECONDS = Histogram(
    "pincite_rpc_seconds", "Time to serve a call.", ["method"], buckets=LATENCY_BUCKETS
)


def trace_headers() -> list[tuple[str, str]]:
    """The metadata that makes a call part of the current trace."""
    headers: dict[str, str] = {}
    propagate.inject(headers)
    return list(headers.items())


class CallInterceptor(grpc.aio.ServerInterceptor):
    """Traces and counts Pincite's own `async def` methods, but not health or reflection."""

    def __init__(self, *, internal: bool) -> None:
        self._internal = internal
        self._handlers: dict[str, Handler] = {}

    async def intercept_service(
        self,
        continuation: Callable[[grpc.HandlerCallDetails], Awaitable[Handler]],
        handler_call_details: grpc.HandlerCallDetails,
    ) -> Handler:
        method = handler_call_details.method
        if method not in self._handlers:
            handler = await continuation(handler_call_details)
            if handler is None or not method.startswith("/pincite."):
                return handler
            self._handlers[method] = self._wrap(method.removeprefix("/pincite.v1."), handler)
        return self._handlers[method]

    def _wrap(self, method: str, handler: Any) -> Handler:
        shape = "_".join(
            "stream" if streams else "unary"
            for streams in (handler.request_streaming, handler.response_streaming)
        )
        checked = _each_checked if handler.request_streaming else _checked

        def parse(data: bytes) -> Any:
            # An error raised here would reach the caller without its reason.
            fits = len(data) <= MAX_MESSAGE_BYTES
            return handler.request_deserializer(data) if fits else _oversized(len(data))

        def behaviour(request: Any, context: Context) -> Any:
            return getattr(handler, shape)(request if self._internal else checked(request), context)

        async def answer(request: Any, context: Context) -> Any:
            async with self._observed(method, context):
                return await behaviour(request, context)

        async def stream(request: Any, context: Context) -> None:
            async with self._observed(method, context), aclosing(behaviour(request, context)) as it:
                async for response in it:
                    await context.write(response)

        wrapped: Handler = getattr(grpc, f"{shape}_rpc_method_handler")(
            stream if handler.response_streaming else answer,
            parse,
            handler.response_serializer,
        )
        return wrapped

    @asynccontextmanager
    async def _observed(self, method: str, context: Context) -> AsyncIterator[None]:
        headers: dict[str, Any] = dict(context.invocation_metadata() or ())
        watch = None
        if self._internal:
            current_job.set(headers.get(JOB_HEADER, ""))
            current_lane.set(headers.get(LANE_HEADER, ""))
            current_watch.set(watch := MemoryWatch())
        try:
            with observed(method, headers, context.done):
                yield
                if watch:
                    context.set_trailing_metadata([(PEAK_MEMORY_TRAILER, str(watch.peak_bytes()))])
        except PinciteError as failure:
            await context.abort(*failure.to_status())


def _oversized(size: int) -> PinciteError:
    message = (
        f"A message has {size:,} bytes, and the limit is {MAX_MESSAGE_BYTES:,}. "
        "Send a file in pieces of about 1 MiB."
    )
    return PinciteError(Reason.LIMIT_EXCEEDED, message)


def _checked(request: Any) -> Any:
    if isinstance(request, PinciteError):
        raise request
    return request


async def _each_checked(requests: AsyncIterator[Any]) -> AsyncIterator[Any]:
    async for request in requests:
        yield _checked(request)


@contextmanager
def observed(
    method: str, headers: Mapping[str, Any], caller_left: Callable[[], bool] = lambda: False
) -> Iterator[None]:
    """Traces and counts a call, and lets no error out but a `PinciteError`."""
    started, ending = time.perf_counter(), "CANCELLED"
    parent = propagate.extract(headers) if "traceparent" in headers else None
    # An exception's message may quote the document, so spans get only the reason.
    with tracer.start_as_current_span(
        method, parent, trace.SpanKind.SERVER, record_exception=False, set_status_on_exception=False
    ) as span:
        try:
            yield
            ending = "OK"
        except Exception as error:
            if caller_left():  # and writing to it failed
                return
            failure = error if isinstance(error, PinciteError) else _unexpected(method)
            ending = failure.reason
            span.set_status(trace.StatusCode.ERROR, ending)
            raise failure from None
        finally:
            CALLS.labels(method, ending).inc()
            SECONDS.labels(method).observe(time.perf_counter() - started)


def _unexpected(method: str) -> PinciteError:
    log.exception("%s failed", method)
    return PinciteError(Reason.INTERNAL, f"{method} met a fault in Pincite. Its log says where.")
