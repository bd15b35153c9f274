"""Opens gRPC channels, and names the default ports and the headers of calls."""

from collections.abc import Iterator

import grpc

from pincite.runtime.settings import TlsSettings
from pincite.runtime.tls import NO_PROXY, channel_credentials

DEFAULT_PORTS = {
    "gateway": 50051,
    "parser": 50052,
    "ocr": 50053,
    "structurer": 50054,
    "inference": 50055,
    "knowledge": 50056,
    "collector": 50057,
}
MAX_MESSAGE_BYTES = 4 << 20
"""gRPC's default limit, which callers' libraries have too."""
CHUNK_BYTES = 1 << 20
"""The size of a piece of a stream, well under that limit."""

JOB_HEADER = "pincite-job"
LANE_HEADER = "pincite-lane"
PEAK_MEMORY_TRAILER = "pincite-peak-memory"

KEEPALIVE_MS = 5_000
CHANNEL_OPTIONS = (
    NO_PROXY,
    # Its back-off grows to two minutes by default, long after a restarted service is back.
    ("grpc.initial_reconnect_backoff_ms", 100),
    ("grpc.max_reconnect_backoff_ms", 1_000),
    # A machine that dies closes no connection, so only pings end the calls that wait on it.
    ("grpc.keepalive_time_ms", 2 * KEEPALIVE_MS),
    ("grpc.http2.max_pings_without_data", 0),
    ("grpc.lb_policy_name", "round_robin"),
    ("grpc.use_local_subchannel_pool", 1),  # or a new channel would inherit an old one's back-off
)


def chunks(data: bytes) -> Iterator[bytes]:
    return (data[start : start + CHUNK_BYTES] for start in range(0, len(data), CHUNK_BYTES))


def default_address(service: str) -> str:
    return f"127.0.0.1:{DEFAULT_PORTS[service]}"


def open_channel(address: str, tls: TlsSettings) -> grpc.Channel:
    if credentials := channel_credentials(address, tls):
        return grpc.secure_channel(address, credentials, CHANNEL_OPTIONS)
    return grpc.insecure_channel(address, CHANNEL_OPTIONS)


def open_async_channel(address: str, tls: TlsSettings) -> grpc.aio.Channel:
    if credentials := channel_credentials(address, tls):
        return grpc.aio.secure_channel(address, credentials, CHANNEL_OPTIONS)
    return grpc.aio.insecure_channel(address, CHANNEL_OPTIONS)
