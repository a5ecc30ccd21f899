"""Who counts as being at the server, and which of its addresses a phone is given."""

import pytest
from laptops import plug_in

from proximity.ui.server.host_clients import client_address, comes_from_here
from proximity.ui.server.host_network import room_addresses


def page_at(host, **more):
    return {"Host": host, "Origin": f"http://{host}", **more}


@pytest.fixture
def laptop(monkeypatch):
    plug_in(monkeypatch, {"wlan0": "192.168.1.20", "docker0": "172.17.0.1"})


@pytest.mark.parametrize(
    ("peer", "host"),
    [
        (None, "localhost:8501"),
        ("127.0.0.1", "127.0.0.1:8501"),
        ("::1", "[::1]:8501"),
        ("127.0.0.1", "0.0.0.0:8501"),
        ("::ffff:127.0.0.1", "localhost:8501"),
        ("192.168.1.20", "192.168.1.20:8501"),
        ("::ffff:192.168.1.20", "ada.local:8501"),
    ],
)
def test_the_teachers_laptop_is_the_servers_machine_by_any_of_its_names(laptop, peer, host):
    assert comes_from_here(peer, page_at(host), 8501)


ELSEWHERE = {
    "a phone": ("192.168.1.77", page_at("192.168.1.20:8501")),
    "a phone that says localhost": ("192.168.1.77", page_at("localhost:8501")),
    "a container's gateway": ("172.18.0.1", page_at("localhost:8501")),
    "a silent proxy on another port": ("127.0.0.1", page_at("localhost:8080")),
    "a silent proxy on the usual port": ("127.0.0.1", page_at("localhost")),
    "a silent proxy that rewrites Host": (
        "127.0.0.1",
        {"Host": "127.0.0.1:8501", "Origin": "http://192.168.1.20"},
    ),
    "another's name that leads here": ("127.0.0.1", page_at("lab.example:8501")),
    "a name that only starts well": ("127.0.0.1", page_at("localhost.example:8501")),
    "another site's page": ("127.0.0.1", page_at("localhost:8501", Origin="http://lab.example")),
    "another local page": ("127.0.0.1", page_at("localhost:8501", Origin="http://localhost:3000")),
    "a sandboxed page": ("127.0.0.1", page_at("localhost:8501", Origin="null")),
    "no origin": ("127.0.0.1", {"Host": "localhost:8501"}),
    "no headers": (None, {}),
    "a broken port": ("127.0.0.1", page_at("localhost:x")),
    "a broken address": ("127.0.0.1", page_at("[::1:8501")),
}


@pytest.mark.parametrize("case", ELSEWHERE)
def test_nobody_else_is(laptop, case):
    assert not comes_from_here(*ELSEWHERE[case], 8501)


@pytest.mark.parametrize(
    "header",
    ["Forwarded", "X-Forwarded-For", "x-forwarded-proto", "X-Real-IP", "Via", "CF-Connecting-IP"],
)
def test_any_forwarding_header_shows_a_proxy(laptop, header):
    assert not comes_from_here("127.0.0.1", page_at("localhost:8501") | {header: ""}, 8501)


@pytest.mark.parametrize(
    ("peer", "forwarded", "expected"),
    [
        ("127.0.0.1", "203.0.113.9", "203.0.113.9"),
        ("::ffff:127.0.0.1", "203.0.113.9", "203.0.113.9"),
        (None, "made up, 203.0.113.9", "203.0.113.9"),
        ("127.0.0.1", "made up", "127.0.0.1"),
        ("198.51.100.4", "203.0.113.9", "198.51.100.4"),
        ("::ffff:198.51.100.4", "127.0.0.1", "198.51.100.4"),
        ("2001:db8:0:1::aaaa", "", "2001:db8:0:1::/64"),
        ("127.0.0.1", "2001:db8:0:1::bbbb", "2001:db8:0:1::/64"),
        ("made up", "", "unknown"),
    ],
)
def test_only_a_proxy_on_this_machine_may_name_the_client(peer, forwarded, expected):
    assert client_address(peer, {"x-forwarded-for": forwarded}) == expected


@pytest.mark.parametrize(
    "virtual",
    [
        *("docker0", "br-3f9a1c", "virbr0", "tun0", "wg0", "tailscale0", "utun4", "vboxnet0"),
        *("vEthernet (WSL)", "VMware Network Adapter VMnet8", "OpenVPN Wintun"),
    ],
)
@pytest.mark.parametrize("real", ["wlp3s0", "en0", "Wi-Fi", "eth0", "Ethernet"])
def test_a_phone_is_not_sent_to_a_vpn_or_a_container(monkeypatch, virtual, real):
    plug_in(monkeypatch, {virtual: "192.168.56.1", real: "10.20.30.40"})
    assert room_addresses() == ["10.20.30.40"]


def test_wifi_comes_first_and_dead_interfaces_not_at_all(monkeypatch):
    interfaces = {
        "bridge100": "192.168.2.1",
        "eth0": "10.0.0.5",
        "eth1": "10.0.1.5",
        "eth2": "169.254.7.7",
        "campus": "10.8.0.2",
        "wlan0": "192.168.1.20",
    }
    plug_in(monkeypatch, interfaces, down=["eth1"], tunnels=["campus"])
    assert room_addresses() == ["192.168.1.20", "10.0.0.5", "192.168.2.1"]
