"""This machine's addresses and names, found by listing its interfaces and never by connecting out."""

import re
import socket
from collections.abc import Collection
from dataclasses import dataclass
from ipaddress import IPv4Interface, ip_address
from typing import Final

# No public name server answers for `.test` (RFC 6761), so no other site can be given this name.
# A browser that is told to resolve it sees an insecure origin, as a phone does.
TEST_NAME: Final = "table.test"

# What the system cannot tell from a real adapter. Windows' descriptions are matched as well as its names.
_VIRTUAL: Final = re.compile(
    r"^(docker|br-|bridge\d{3}|veth|virbr|vmnet|vboxnet|lxc|lxd|tun|tap|utun|wg|zt|ppp)"
    r"|virtual|vpn|vmware|tunnel|wireguard|tailscale|zerotier|loopback",
    re.I,
)
_HOST_HEADER: Final = re.compile(r"(?:\[([0-9a-f:.]+)\]|([a-z0-9._-]+))(?::[0-9]{1,5})?")


@dataclass(frozen=True)
class _Address:
    interface: IPv4Interface
    # The adapter's name, and on Windows its maker's description. Elsewhere they are the same.
    name: str
    description: str


def interface_addresses() -> list[str]:
    """The IPv4 addresses that a phone might reach, the likeliest first.

    One in 169.254 is not among them: a machine gives itself that when no router has answered.
    """
    import psutil

    states = psutil.net_if_stats()
    ranked = []
    for each in _every_address():
        # psutil misses an alias such as `eth0:1`, and an adapter that has only just come.
        state = states.get(each.name)
        is_up, flags = (state.isup, state.flags.split(",")) if state else (True, [])
        ip = each.interface.ip
        if is_up and not ("loopback" in flags or ip.is_loopback or ip.is_link_local):
            ranked.append((_doubts(each, flags), str(ip)))
    return list(dict.fromkeys(address for _, address in sorted(ranked)))


def _every_address() -> list[_Address]:
    """psutil has these too, but without Windows' descriptions, and there a VPN may be named "Ethernet 2"."""
    import ifaddr

    # Windows gives a prefix of 255 where it knows none.
    return [
        _Address(IPv4Interface((each.ip, min(each.network_prefix, 32))), each.nice_name, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    ]


def _doubts(address: _Address, flags: Collection[str]) -> tuple[bool, ...]:
    """The reasons to think that no phone is on this network, the strongest first."""
    ip, network = address.interface.ip, address.interface.network
    return (
        # A tunnel has no neighbours. Windows gives no flags, but its subnet tells.
        "pointopoint" in flags or network.prefixlen > 30,
        any(map(_VIRTUAL.search, (address.name, address.description))),
        not ip.is_private,
        # The first address is the router's. Where that is us, the network is probably for virtual machines.
        int(ip) == int(network.network_address) + 1,
        not str(ip).startswith("192.168."),
    )


def own_names() -> set[str]:
    name = socket.gethostname().lower()
    short = name.partition(".")[0]
    return {"localhost", TEST_NAME, name, short, f"{short}.local"}


def is_own_host(header: str, names: Collection[str], reached_at: str) -> bool:
    """Whether a `Host` header names this machine. Another site's name that resolves here does not.

    `reached_at` is the address at which the request arrived. A port may be forwarded, so any will do.
    """
    match = _HOST_HEADER.fullmatch(header.lower())
    if match is None:
        return False
    host = (match[1] or match[2]).removesuffix(".")
    try:
        address = ip_address(host)
    except ValueError:
        return host in names
    if address.is_loopback or host in names or host == reached_at:
        return True
    return any(address == each.interface.ip for each in _every_address())


def url(address: str, port: int) -> str:
    host = f"[{address}]" if ":" in address else address
    return f"http://{host}" if port == 80 else f"http://{host}:{port}"
