"""A made-up machine, and a made-up browser on or away from it."""

import socket
import urllib.request
from types import SimpleNamespace
from urllib.parse import urlsplit

import psutil
import streamlit
from streamlit.runtime.context import StreamlitHeaders

from proximity.ui.server.host_door import token_address


def plug_in(monkeypatch, interfaces, down=(), tunnels=()):
    """The machine is called Ada, and has these IPv4 addresses by interface."""
    addresses, states = {}, {}
    for name, address in ({"lo": "127.0.0.1"} | interfaces).items():
        addresses[name] = [SimpleNamespace(family=socket.AF_INET, address=address)]
        flags = "up,pointopoint" if name in tunnels else "up,broadcast"
        states[name] = SimpleNamespace(isup=name not in down, flags=flags)
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    monkeypatch.setattr(socket, "gethostname", lambda: "Ada")


def browse(monkeypatch, url, peer=None, listening="localhost", zone="UTC", headers=()):
    """What a script under AppTest learns of its browser, and of a server on port 8501."""
    parts = urlsplit(url)
    sent = [("Host", parts.netloc), ("Origin", f"{parts.scheme}://{parts.netloc}"), *headers]
    context = SimpleNamespace(
        url=url, ip_address=peer, headers=StreamlitHeaders(sent), timezone=zone
    )
    options = {"server.address": listening, "server.port": 8501}
    monkeypatch.setattr(streamlit, "context", context)
    monkeypatch.setattr(streamlit, "get_option", options.__getitem__)


def token_for(origin):
    """What a page on this machine fetches, when the app is on port 8501."""
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    request = urllib.request.Request(token_address(8501), headers={"Origin": origin})
    with opener.open(request) as reply:
        return reply.read().decode()
