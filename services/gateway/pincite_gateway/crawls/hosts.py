"""Checks a crawl's host against the operator's allow-list."""

from urllib.parse import SplitResult

from pydantic import PositiveInt, field_validator

from pincite.analysis.crawls import DEFAULT_PORTS, start_of
from pincite.errors import PinciteError, Reason
from pincite.runtime.settings import Settings
from pincite.v1.collector_pb2 import (
    PRIVATE_REACH_HOST,
    PRIVATE_REACH_PORT,
    PRIVATE_REACH_UNSPECIFIED,
    PrivateReach,
)
from pincite_gateway.settings import CommaSeparated


class CrawlSettings(Settings):
    crawl_hosts: CommaSeparated = frozenset()
    crawl_slots: PositiveInt = 2
    """Crawls that each gateway drives at once."""

    @field_validator("crawl_hosts")
    @classmethod
    def _as_dns_spells_them(cls, entries: frozenset[str]) -> frozenset[str]:
        return frozenset(map(_spelled, entries))


def reach_of(start: SplitResult, allowed: frozenset[str]) -> "PrivateReach.ValueType":
    """Returns the private addresses allowed, or raises. A wildcard entry allows none of them."""
    host = f"[{start.hostname}]" if ":" in str(start.hostname) else str(start.hostname)
    if host in allowed:
        return PRIVATE_REACH_HOST
    if f"{host}:{start.port or DEFAULT_PORTS[start.scheme]}" in allowed:
        return PRIVATE_REACH_PORT
    if any(entry.startswith("*") and f".{host}".endswith(entry[1:]) for entry in allowed):
        return PRIVATE_REACH_UNSPECIFIED
    message = f"{host} is not a host that may be crawled. The operator sets PINCITE_CRAWL_HOSTS."
    raise PinciteError(Reason.ROLE_INSUFFICIENT, message)


def _spelled(entry: str) -> str:
    if entry == "*":
        return entry
    name = entry.removeprefix("*.")
    try:
        if "/" not in name:
            return entry.removesuffix(name) + start_of(name).netloc
    except PinciteError:
        pass
    raise ValueError(f"{entry} is not like example.com, example.com:8080, *.example.com or *")
