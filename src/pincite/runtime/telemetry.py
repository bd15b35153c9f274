"""What every process reports: logs, traces, metrics and the memory that a call took."""

import os
import resource
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

import prometheus_client
import psutil
from opentelemetry import trace
from opentelemetry.sdk.resources import Resource
from opentelemetry.sdk.trace import SpanProcessor, TracerProvider
from opentelemetry.sdk.trace.sampling import ALWAYS_OFF, ALWAYS_ON
from prometheus_client import multiprocess

from pincite.errors import PinciteError, Reason
from pincite.runtime.logs import configure_logs
from pincite.runtime.settings import ProcessSettings
from pincite.runtime.tls import NO_PROXY, channel_credentials

tracer = trace.get_tracer("pincite")

LATENCY_BUCKETS = (0.005, 0.025, 0.1, 0.25, 0.5, 1, 2.5, 5, 15, 60, 300, 900, 3600)
"""Seconds, from a status call to a long scan."""


@contextmanager
def telemetry(service: str, settings: ProcessSettings) -> Iterator[None]:
    """Sets up a process's logs, traces and metrics, and flushes its last spans on exit."""
    configure_logs(service, settings.log_level)
    if settings.metrics_listen:
        _serve_metrics(settings.metrics_listen)
    # Spans that go nowhere are not recorded, but still have the ids that logs show.
    provider = TracerProvider(
        ALWAYS_ON if settings.otlp_endpoint else ALWAYS_OFF,
        Resource({"service.name": f"pincite-{service}"}),
        shutdown_on_exit=False,
    )
    if settings.otlp_endpoint:
        provider.add_span_processor(_exporting(settings.otlp_endpoint, settings))
    trace.set_tracer_provider(provider)
    try:
        yield
    finally:
        provider.shutdown()


def _serve_metrics(address: str) -> None:
    registry = prometheus_client.REGISTRY
    if "PROMETHEUS_MULTIPROC_DIR" in os.environ:  # the embedded stack has one endpoint for all
        registry = prometheus_client.CollectorRegistry()
        multiprocess.MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    host, _, port = address.rpartition(":")
    try:
        prometheus_client.start_http_server(int(port), host.strip("[]") or "127.0.0.1", registry)
    except (OSError, ValueError) as error:
        message = f"Cannot serve metrics on {address}. Choose a host:port that is free."
        raise PinciteError(Reason.MISCONFIGURED, message) from error


def _exporting(address: str, tls: ProcessSettings) -> SpanProcessor:
    from opentelemetry.exporter.otlp.proto.grpc.trace_exporter import OTLPSpanExporter
    from opentelemetry.sdk.trace.export import BatchSpanProcessor

    credentials = channel_credentials(address, tls)
    no_proxy: Any = (NO_PROXY,)
    return BatchSpanProcessor(
        OTLPSpanExporter(address, credentials is None, credentials, channel_options=no_proxy)
    )


def high_water_bytes() -> int:
    """The most memory that this process has ever held."""
    most = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return most if sys.platform == "darwin" else most * 1024


class MemoryWatch:
    """The peak memory of this process, or of a child that worked for it, over a stretch of work.

    The system keeps only a lifetime peak. Where that did not rise, the present size stands in.
    """

    def __init__(self) -> None:
        self._high_water_before = high_water_bytes()
        self.child_bytes = 0

    def peak_bytes(self) -> int:
        high_water = high_water_bytes()
        rose = high_water > self._high_water_before
        return max(high_water if rose else psutil.Process().memory_info().rss, self.child_bytes)


current_watch: ContextVar[MemoryWatch | None] = ContextVar("current_watch", default=None)


def note_child_memory(size: int) -> None:
    """Counts a child process's size, in bytes, towards the peak of the call being served."""
    if watch := current_watch.get():
        watch.child_bytes = max(watch.child_bytes, size)
