"""Who is at the other end of a connection, from its peer's address and its headers."""

from collections.abc import Mapping
from ipaddress import IPv6Address, ip_network
from urllib.parse import urlsplit

from proximity.ui.server.host_network import is_own_host, parsed_address

_PROXY_MARKS = ("forwarded", "via", "real-ip", "client-ip", "connecting-ip", "x-original", "proxy")
_USUAL_PORTS = {"http": 80, "https": 443}


def _lower_case(headers: Mapping[str, str]) -> dict[str, str]:
    return {name.lower(): value for name, value in headers.items()}


def client_address(peer: str | None, headers: Mapping[str, str]) -> str:
    """The address to count a client's wrong tries under. With no `peer`, it is on this machine.

    Only a proxy on this machine is believed, and only for the address that it added itself, which
    is the last. One IPv6 client can use any address of its network, so that counts as one.

    >>> client_address("127.0.0.1", {"X-Forwarded-For": "10.0.0.1, 203.0.113.9"})
    '203.0.113.9'
    >>> client_address("203.0.113.9", {"X-Forwarded-For": "10.0.0.1"})
    '203.0.113.9'
    """
    address = parsed_address(peer or "127.0.0.1")
    if address and address.is_loopback:
        forwarded = _lower_case(headers).get("x-forwarded-for", "")
        address = parsed_address(forwarded.rpartition(",")[2]) or address
    if address is None:
        return "unknown"
    if isinstance(address, IPv6Address) and not address.is_loopback:
        return str(ip_network((address, 64), strict=False))
    return str(address)


def is_own_origin(origin: str, port: int) -> bool:
    """Whether a page was loaded from this port, by one of this machine's own names."""
    try:
        parts = urlsplit(origin)
        used_port = parts.port or _USUAL_PORTS.get(parts.scheme)
    except ValueError:
        return False
    return used_port == port and is_own_host(parts.hostname or "")


def comes_from_here(peer: str | None, headers: Mapping[str, str], port: int) -> bool:
    """Whether this seems to be our own page, in a browser on this machine, with no proxy between.

    That decides which address phones are given. It proves nothing: `host_door.py` does that.
    """
    sent = _lower_case(headers)
    if any(mark in name for name in sent for mark in _PROXY_MARKS):
        return False
    origin = sent.get("origin", "")
    is_our_page = is_own_origin(origin, port) and urlsplit(origin).netloc == sent.get("host")
    return is_our_page and is_own_host(peer or "127.0.0.1")
