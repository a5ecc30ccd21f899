"""This machine's own addresses. Nothing here contacts another host."""

import re
import socket
from ipaddress import IPv4Address, IPv6Address, ip_address

import psutil

# Interfaces that lead to a VPN, a container or a virtual machine, and not to the room.
_VIRTUAL = re.compile(
    r"docker|br-|veth|virbr|vmnet|vmenet|vboxnet|cni|flannel|cali|podman|lx[cd]|incus|u?tun|tap"
    r"|wg|zt|ppp|ipsec|cscotun|gpd|awdl|llw"
    r"|.*(vpn|virtual|vmware|wireguard|tailscale|zerotier|nordlynx|warp|bluetooth)",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"wl|wi-?fi|wireless|en0$", re.IGNORECASE)
_WIRED = re.compile(r"en|eth", re.IGNORECASE)


def parsed_address(text: str) -> IPv4Address | IPv6Address | None:
    """An IP address in its plainest form, or None if the text is not one.

    >>> parsed_address("::ffff:127.0.0.1"), parsed_address("localhost")
    (IPv4Address('127.0.0.1'), None)
    """
    try:
        address = ip_address(text.strip().partition("%")[0])
    except ValueError:
        return None
    if isinstance(address, IPv6Address) and address.ipv4_mapped:
        return address.ipv4_mapped
    return address


def is_local_only(host: str) -> bool:
    """Whether a name or an address means "this computer" on whichever computer uses it."""
    address = parsed_address(host)
    if address is None:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def is_own_host(host: str) -> bool:
    """Whether a name or an address is this machine's. No name is looked up."""
    if is_local_only(host):
        return True
    address = parsed_address(host)
    if address is None:
        name = socket.gethostname().lower().removesuffix(".local")
        return host in (name, f"{name}.local")
    entries = (entry for entries in psutil.net_if_addrs().values() for entry in entries)
    return any(parsed_address(entry.address) == address for entry in entries)


def _preference(interface: str) -> int:
    if _WIRELESS.match(interface):
        return 0
    return 1 if _WIRED.match(interface) else 2


def room_addresses() -> list[str]:
    """The addresses at which a phone on the same network may find us, the likeliest first."""
    states, interfaces = psutil.net_if_stats(), psutil.net_if_addrs()
    found = []
    for name in sorted(interfaces, key=_preference):
        state = states.get(name)
        if state is None or not state.isup or "pointopoint" in state.flags or _VIRTUAL.match(name):
            continue
        for entry in interfaces[name]:
            if entry.family != socket.AF_INET:
                continue
            address = IPv4Address(entry.address)
            if not address.is_loopback and not address.is_link_local:
                found.append(entry.address)
    return found
