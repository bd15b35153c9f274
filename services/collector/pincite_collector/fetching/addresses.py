"""Refuses non-public addresses as each socket is made, so DNS cannot change its answer after."""

from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from pincite.v1.collector_pb2 import PRIVATE_REACH_HOST, PRIVATE_REACH_PORT, PrivateReach
from pincite_collector.urls import Url

_NAT64 = ip_network("64:ff9b::/96")
# Before 3.11.10, `is_global` takes the first for public. The second is Azure's host agent.
_ALSO_PRIVATE = (ip_network("192.0.0.0/24"), ip_network("168.63.129.16/32"))
_GLOBAL_UNICAST = ip_network("2000::/3")


def is_public(address: str) -> bool:
    """Whether it is public. False for forms that only the system reads: `127.1`, `0x7f000001`."""
    try:
        ip = ip_address(address)
    except ValueError:
        return False
    if isinstance(ip, IPv6Address):
        nat64 = IPv4Address(ip.packed[-4:]) if ip in _NAT64 else None
        if inner := ip.ipv4_mapped or ip.sixtofour or nat64:
            return is_public(str(inner))
        return ip.is_global and ip in _GLOBAL_UNICAST
    return ip.is_global and not ip.is_multicast and not any(ip in net for net in _ALSO_PRIVATE)


class AddressGuard:
    def __init__(self, named: Url, reach: "PrivateReach.ValueType") -> None:
        self._named = named
        self._reach = reach
        self._named_is_public: bool | None = None

    def allows(self, url: Url, address: str) -> bool:
        """Whether a request for the URL may connect to the address."""
        public = is_public(address)
        if url.host != self._named.host:
            return public
        if self._named_is_public is None:  # a public site's name must not turn private later
            self._named_is_public = public
        in_reach = self._reach == PRIVATE_REACH_HOST or (
            self._reach == PRIVATE_REACH_PORT and url.port == self._named.port
        )
        return public or (in_reach and not self._named_is_public)
