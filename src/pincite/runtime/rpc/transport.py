"""Addresses and TLS. Traffic that leaves the machine is encrypted unless the operator says not."""

import ipaddress
from collections.abc import Iterator
from pathlib import Path

import grpc

from pincite.errors import PinciteError, Reason
from pincite.runtime.settings import TlsSettings

DEFAULT_PORTS = {
    "gateway": 50051,
    "parser": 50052,
    "ocr": 50053,
    "structurer": 50054,
    "inference": 50055,
    "knowledge": 50056,
    "collector": 50057,
}
CHUNK_BYTES = 1 << 20
"""The size of a piece of a stream, well under gRPC's limit of 4 MiB a message."""

JOB_HEADER = "pincite-job"
LANE_HEADER = "pincite-lane"
PEAK_MEMORY_TRAILER = "pincite-peak-memory"

KEEPALIVE_MS = 5_000
NO_PROXY = ("grpc.enable_http_proxy", 0)
"""gRPC would otherwise send documents through whatever `https_proxy` names."""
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


def is_local(address: str) -> bool:
    if address.startswith("unix:"):
        return True
    listed = address.removeprefix("dns:///").removeprefix("ipv4:").removeprefix("ipv6:")
    return all(is_loopback(each.rpartition(":")[0].strip("[]")) for each in listed.split(","))


def is_loopback(host: str) -> bool:
    try:
        return host == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


def server_credentials(
    address: str, tls: TlsSettings, *, mutual: bool
) -> grpc.ServerCredentials | None:
    """Returns the TLS credentials for a server, or None for plain text."""
    if address.startswith("unix:"):
        return None
    key, cert, authority = _read(tls.tls_key), _read(tls.tls_cert), _read(tls.tls_ca)
    if key and cert and (authority or not mutual):
        return grpc.ssl_server_credentials([(key, cert)], authority if mutual else None, mutual)
    if not (key or cert) and (is_local(address) or tls.allow_plaintext):
        return None
    needed = "PINCITE_TLS_CERT" + (", PINCITE_TLS_CA" if mutual else "") + " and PINCITE_TLS_KEY"
    raise PinciteError(
        Reason.MISCONFIGURED,
        f"Listening on {address} needs TLS. Set {needed}. To go without, set none of them and "
        "PINCITE_ALLOW_PLAINTEXT=true.",
    )


def channel_credentials(address: str, tls: TlsSettings) -> grpc.ChannelCredentials | None:
    """Returns the TLS credentials for a channel, or None for plain text."""
    plain = not tls.tls_ca and (is_local(address) or tls.allow_plaintext)
    if plain or address.startswith("unix:"):
        return None
    return grpc.ssl_channel_credentials(_read(tls.tls_ca), _read(tls.tls_key), _read(tls.tls_cert))


def open_channel(address: str, tls: TlsSettings) -> grpc.Channel:
    if credentials := channel_credentials(address, tls):
        return grpc.secure_channel(address, credentials, CHANNEL_OPTIONS)
    return grpc.insecure_channel(address, CHANNEL_OPTIONS)


def open_async_channel(address: str, tls: TlsSettings) -> grpc.aio.Channel:
    if credentials := channel_credentials(address, tls):
        return grpc.aio.secure_channel(address, credentials, CHANNEL_OPTIONS)
    return grpc.aio.insecure_channel(address, CHANNEL_OPTIONS)


def _read(path: Path | None) -> bytes | None:
    try:
        return path.read_bytes() if path else None
    except OSError as error:
        message = f"The TLS file {path} cannot be read: {error.strerror}."
        raise PinciteError(Reason.MISCONFIGURED, message) from error
