"""TLS credentials. Traffic that leaves the machine is encrypted unless the operator says not."""

import ipaddress
from pathlib import Path

import grpc

from pincite.errors import PinciteError, Reason
from pincite.runtime.settings import TlsSettings

NO_PROXY = ("grpc.enable_http_proxy", 0)
"""gRPC would otherwise send documents through whatever `https_proxy` names."""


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


def _read(path: Path | None) -> bytes | None:
    try:
        return path.read_bytes() if path else None
    except OSError as error:
        message = f"The TLS file {path} cannot be read: {error.strerror}."
        raise PinciteError(Reason.MISCONFIGURED, message) from error
