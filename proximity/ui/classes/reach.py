"""Where this visitor is, and the address at which others can reach the app."""

from pathlib import Path
from urllib.parse import urlencode, urlsplit

import streamlit as st

from proximity.ui.server.host_clients import client_address, comes_from_here
from proximity.ui.server.host_network import is_local_only, parsed_address, room_addresses
from proximity.ui.visit import current_visit

_CLOUD_FOLDER = "/mount/src"  # where Community Cloud puts an app's repository
_CLOUD_DOMAIN = ".streamlit.app"


def _headers() -> dict[str, str]:
    headers = st.context.headers
    return {name: ", ".join(headers.get_all(name)) for name in headers}


def visitor_address() -> str:
    """The address to count this visitor's wrong tries under."""
    return client_address(st.context.ip_address, _headers())


def is_direct_visit() -> bool:
    """Whether the browser seems to be on the server's own machine, with no proxy between."""
    return comes_from_here(st.context.ip_address, _headers(), st.get_option("server.port"))


def site_as_used() -> str:
    """The address of the app in this visitor's browser, with its base path and no last slash."""
    return (st.context.url or "").removesuffix(f"/{current_visit().page}").rstrip("/")


def listens_on_this_computer_only() -> bool:
    """Whether the server was started without `--server.address 0.0.0.0`, or the like."""
    listening = st.get_option("server.address") or "0.0.0.0"
    address = parsed_address(listening)
    if address is None:
        return is_local_only(listening)
    return address.is_loopback


def public_site() -> str | None:
    """The address of the app for a phone. None if only this computer can reach it."""
    used = urlsplit(site_as_used())
    host = used.hostname or "localhost"
    if not is_direct_visit():
        return None if is_local_only(host) else used.geturl()
    if listens_on_this_computer_only():
        return None
    if parsed_address(host) and not is_local_only(host):
        return used.geturl()  # this is how a teacher chooses between two networks
    addresses = room_addresses()
    if not addresses:
        return None
    return used._replace(netloc=f"{addresses[0]}:{st.get_option('server.port')}").geturl()


def _address_on(site: str, page: str, code: str) -> str:
    return f"{site}/{page}?{urlencode({'c': code})}"


def public_address(page: str, code: str) -> str | None:
    """A class's page, for a phone. None if only this computer can reach the app."""
    site = public_site()
    return _address_on(site, page, code) if site else None


def address_as_used(page: str, code: str) -> str:
    """A class's page, for another tab of this browser."""
    return _address_on(site_as_used(), page, code)


def is_on_community_cloud() -> bool:
    """Streamlit has no flag for it. Its apps run from one folder, and are served on one domain."""
    host = urlsplit(site_as_used()).hostname or ""
    return Path(__file__).is_relative_to(_CLOUD_FOLDER) or host.endswith(_CLOUD_DOMAIN)
