"""Stand-ins for a machine's adapters and for listening on all of them. Every socket stays on loopback."""

import socket
from types import SimpleNamespace

import ifaddr

LAN = "up,broadcast,running,multicast"
# Where a socket listens that was asked to listen everywhere. All of 127/8 is loopback on Linux.
STAND_IN = "127.0.0.2"


def adapter(name, address, flags=LAN, up=True, description=None):
    """With `up` of None, psutil does not know it."""
    ip, _, prefix = address.partition("/")
    ips = [ifaddr.IP(ip, int(prefix or 24), name), ifaddr.IP(("fe80::1", 0, 0), 64, name)]
    state = None if up is None else SimpleNamespace(isup=up, flags=flags)
    return ifaddr.Adapter(name, description or name, ips), state


def windows(name, address, description, up=True):
    return adapter(name, address, "", up, description)


def give_adapters(monkeypatch, *adapters):
    states = {each.name: state for each, state in adapters if state}
    monkeypatch.setattr("psutil.net_if_stats", lambda: states)
    monkeypatch.setattr("ifaddr.get_adapters", lambda: [each for each, _ in adapters])


class _Everywhere(socket.socket):
    def getsockname(self):
        return "0.0.0.0", super().getsockname()[1]


def fake_listening_everywhere(monkeypatch):
    """As on Windows and macOS, it then shares a port with a program that has that on 127.0.0.1."""
    create_server = socket.create_server

    def on_loopback(address, **options):
        if address[0] != "0.0.0.0":
            return create_server(address, **options)
        return _Everywhere(fileno=create_server((STAND_IN, address[1]), **options).detach())

    monkeypatch.setattr(socket, "create_server", on_loopback)
