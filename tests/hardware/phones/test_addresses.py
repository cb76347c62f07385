"""Which address the table gives out, and how it follows the machine to another network."""

import asyncio
import errno
import queue
import socket
import sys
import threading
from contextlib import closing
from types import SimpleNamespace

import pytest

from hardware.errors import HardwareError
from hardware.phones import address_watch, addresses, listening, qr
from hardware.phones.driver import Phones
from hardware.phones.tokens import Keep
from hardware.signals import AddressesChanged
from tests.hardware.phones.machine import STAND_IN, adapter, fake_listening_everywhere, give_adapters, windows

ON_LINUX = pytest.mark.skipif(sys.platform != "linux", reason="it needs a second loopback address")
WI_FI = "Intel(R) Wi-Fi 6 AX201 160MHz"

MACHINES = {
    "Windows, with an unplugged cable's old address": (
        [
            windows("Ethernet", "192.168.0.5", "Realtek PCIe GbE Family Controller", up=False),
            windows("Wi-Fi", "192.168.1.23", WI_FI),
            windows("Loopback Pseudo-Interface 1", "127.0.0.1/8", "Software Loopback Interface 1"),
        ],
        ["192.168.1.23"],
    ),
    "a Mac with a virtual machine": (
        [adapter("bridge100", "192.168.64.1"), adapter("en0", "10.0.0.23")],
        ["10.0.0.23", "192.168.64.1"],
    ),
    "Windows with WireGuard, on a hotspot": (
        [windows("home", "10.8.0.2", "WireGuard Tunnel"), windows("Wi-Fi", "172.20.10.2/28", WI_FI)],
        ["172.20.10.2", "10.8.0.2"],
    ),
    "WSL2": (
        [adapter("lo", "10.255.255.254/32", "up,loopback,running"), adapter("eth0", "172.28.5.9/20")],
        ["172.28.5.9"],
    ),
    "Linux with Docker, and a cable that no router answers": (
        [
            adapter("lo", "127.0.0.1/8", "up,loopback,running"),
            adapter("eth0", "169.254.3.4/16"),
            adapter("docker0", "172.17.0.1/16"),
            adapter("wlan0", "10.0.0.5"),
        ],
        ["10.0.0.5", "172.17.0.1"],
    ),
    "no router at all": ([adapter("eth0", "169.254.3.4/16")], []),
    "a tunnel known only by its flags": (
        [adapter("office", "192.168.7.2", "up,pointopoint,running"), adapter("wlan0", "10.0.0.5")],
        ["10.0.0.5", "192.168.7.2"],
    ),
    "a tunnel known only by its subnet": (
        [windows("Ethernet 3", "192.168.7.2/32", "PANGP"), windows("Wi-Fi", "10.0.0.5", WI_FI)],
        ["10.0.0.5", "192.168.7.2"],
    ),
    "a VPN known only by its name": (
        [windows("Work VPN", "192.168.7.2", "Ethernet Adapter"), windows("Wi-Fi", "10.0.0.5", WI_FI)],
        ["10.0.0.5", "192.168.7.2"],
    ),
    "a virtual network known only by our being its router": (
        [adapter("mpqemubr0", "192.168.122.1"), adapter("wlan0", "10.0.0.5")],
        ["10.0.0.5", "192.168.122.1"],
    ),
    "a Pi that is the access point": (
        [adapter("wlan0", "10.42.0.1"), adapter("docker0", "172.17.0.1/16"), adapter("eth0", "8.0.0.9")],
        ["10.42.0.1", "8.0.0.9", "172.17.0.1"],
    ),
    "an alias, which psutil does not list": ([adapter("eth0:1", "10.0.0.5", up=None)], ["10.0.0.5"]),
    "a prefix that Windows does not know": ([windows("Wi-Fi", "10.0.0.5/255", WI_FI)], ["10.0.0.5"]),
}


@pytest.mark.parametrize("machine", MACHINES)
def test_the_address_that_phones_are_likeliest_to_reach_comes_first(machine, monkeypatch):
    adapters, expected = MACHINES[machine]
    give_adapters(monkeypatch, *adapters)
    assert addresses.interface_addresses() == expected


def test_the_table_answers_to_every_address_that_the_machine_has_now(monkeypatch):
    give_adapters(monkeypatch, adapter("docker0", "172.17.0.1/16"), adapter("eth0", "169.254.3.4/16"))
    assert addresses.is_own_host("172.17.0.1:8080", (), "10.0.0.5")
    assert addresses.is_own_host("169.254.3.4:8080", (), "10.0.0.5")
    give_adapters(monkeypatch, adapter("wlan0", "10.0.0.5"))
    assert not addresses.is_own_host("172.17.0.1:8080", (), "10.0.0.5")


class Travelling:
    """A driver whose every listing of the addresses waits for the test to `answer` it."""

    def __init__(self, monkeypatch, first):
        self.signals, self.links, self._answers = asyncio.Queue(), [], queue.Queue()
        self.listing = threading.Semaphore(0)
        fake_listening_everywhere(monkeypatch)
        monkeypatch.setattr(address_watch, "RELIST_SECONDS", 0)
        monkeypatch.setattr(addresses, "interface_addresses", self._list)
        self.answer(first)
        self.driver = Phones(0, on_links=lambda phones: self.links.append(phones.addresses()[0]))
        self.driver.set_up(None, Keep(lambda kept: None, lambda: asyncio.sleep(0)), lambda emblem: b"")
        self.driver.turn_on()
        self.driver.start(self.signals.put_nowait)

    def answer(self, *listings):
        for each in listings:
            self._answers.put(each)

    def url(self, address):
        return f"http://{address}:{self.driver.port}"

    async def get(self, path, host):
        reader, writer = await asyncio.open_connection(STAND_IN, self.driver.port)
        with closing(writer):
            writer.write(f"GET {path} HTTP/1.1\r\nHost: {host}\r\n\r\n".encode())
            head, _, body = (await reader.read()).partition(b"\r\n\r\n")
        return int(head.split()[1]), body

    def _list(self):
        self.listing.release()
        if isinstance(found := self._answers.get(timeout=30), Exception):
            raise found
        return found


@pytest.fixture
def travel(monkeypatch):
    """Runs a test's coroutine, which is given a table that starts with these addresses."""

    def travel(first, test):
        async def main():
            table = Travelling(monkeypatch, first)
            try:
                async with asyncio.timeout(30):
                    await test(table)
            finally:
                table.driver.close()
                table.answer([])

        asyncio.run(main())
        for thread in [each for each in threading.enumerate() if each.name == "addresses"]:
            thread.join(10)
            assert not thread.is_alive()

    return travel


@ON_LINUX
def test_a_move_is_signalled_once_and_the_qr_code_and_the_guard_follow_it(travel, monkeypatch):
    async def test(table):
        driver, code = table.driver, f"/qr.svg?code={table.driver.code}"
        give_adapters(monkeypatch, adapter("wlan0", "192.168.1.23"))
        # A listing hangs meanwhile, and holds nothing up.
        assert (await table.get(code, "172.20.10.2"))[0] == 403
        give_adapters(monkeypatch, adapter("wlan0", "172.20.10.2/28"))
        table.answer(["192.168.1.23"], RuntimeError("GetIfTable() syscall failed"), OSError())
        table.answer(["172.20.10.2"], ["172.20.10.2"])
        assert await table.signals.get() == AddressesChanged()
        assert driver.addresses() == [table.url("172.20.10.2")]
        assert await table.get(code, "172.20.10.2") == (
            200,
            qr.svg(f"{table.url('172.20.10.2')}/j/{driver.code}"),
        )
        assert (await table.get(code, "192.168.1.23"))[0] == 403
        assert driver.local_address == table.url("127.0.0.1")
        assert table.signals.empty() and table.links == [table.url("172.20.10.2")]

    travel(["192.168.1.23"], test)


@ON_LINUX
def test_the_hosts_choice_comes_first_whenever_the_machine_has_it(travel):
    async def test(table):
        table.driver.prefer_address(table.url("10.0.0.5"))
        for listing in ([], ["192.168.1.23"], ["192.168.1.23", "10.0.0.5"]):
            table.answer(listing)
            await table.signals.get()
            assert table.driver.is_offline == (not listing)
        assert table.links == [*map(table.url, ("10.0.0.5", "127.0.0.1", "192.168.1.23", "10.0.0.5"))]

    travel(["192.168.1.23", "10.0.0.5"], test)


@ON_LINUX
def test_a_listing_that_ends_after_the_phones_are_turned_off_signals_nothing(travel):
    async def test(table):
        [thread] = [each for each in threading.enumerate() if each.name == "addresses"]
        assert table.listing.acquire(timeout=30) and table.listing.acquire(timeout=30)
        table.driver.turn_off()
        table.answer(["10.0.0.5"])
        await asyncio.to_thread(thread.join, 10)
        assert table.signals.empty()

    travel([], test)


@ON_LINUX
def test_a_listing_that_ends_after_the_loop_has_closed_is_no_error(monkeypatch):
    async def main():
        table = Travelling(monkeypatch, [])
        assert table.listing.acquire(timeout=30) and table.listing.acquire(timeout=30)
        table.driver.close()
        return table

    failures, table = [], asyncio.run(main())
    monkeypatch.setattr(threading, "excepthook", failures.append)
    [thread] = [each for each in threading.enumerate() if each.name == "addresses"]
    table.answer(["10.0.0.5"])
    thread.join(30)
    assert failures == []


def test_a_table_on_one_address_keeps_to_it():
    with closing(Phones(0, "127.0.0.1")) as driver:
        driver.turn_on()
        assert driver.addresses() == [driver.local_address] and not driver.is_offline


@ON_LINUX
def test_a_port_is_not_shared_with_a_program_that_has_it_on_loopback(monkeypatch):
    fake_listening_everywhere(monkeypatch)
    with socket.create_server(("127.0.0.1", 0)) as other, pytest.raises(HardwareError, match="is in use"):
        listening.bind("0.0.0.0", other.getsockname()[1])


@pytest.mark.parametrize(
    ("platform", "port", "cause"),
    [
        ("win32", 8080, "Windows has reserved port 8080"),
        ("win32", 80, "Windows has reserved port 80"),
        ("linux", 80, "may not listen on port 80. Choose one from 1024"),
        ("linux", 8080, "A security policy"),
    ],
)
def test_a_port_that_is_denied_is_explained_for_this_system(platform, port, cause, monkeypatch):
    def deny(*arguments, **options):
        raise OSError(errno.EACCES, "denied")

    monkeypatch.setattr(socket, "create_server", deny)
    monkeypatch.setattr(listening, "sys", SimpleNamespace(platform=platform))
    with pytest.raises(listening.PortRefused, match=cause):
        listening.bind("127.0.0.1", port)
