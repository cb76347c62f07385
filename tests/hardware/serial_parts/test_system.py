"""The real ports and sockets, with the models behind ptys and on loopback."""

import asyncio
import os
import socket
from types import SimpleNamespace

import pytest

from controller.config.settings import Serial, Settings
from hardware.board import Board
from hardware.serial_parts import system
from hardware.serial_ports import PICO
from hardware.signals import Health, Part, TagArrived
from hardware.strip.driver import Strip
from hardware.strip.layout import Layout
from hardware.strip.network import NetworkLine
from hardware.strip.wled import UdpProtocol
from sim.serial_parts import Pn532Model, WledModel
from sim.serial_parts.terminals import Pty
from sim.tags import Field
from tests.firmware.rig import until
from wolfmoot.serial_parts import serial_parts

needs_ptys = pytest.mark.skipif(os.name != "posix", reason="only Unix has ptys")


class UsbPort(SimpleNamespace):
    vid, pid, location = 0x1A86, 0x7523, None

    def __lt__(self, other):
        return self.device < other.device


@pytest.fixture(autouse=True)
def on_usb(monkeypatch):
    """In place of this computer's own ports."""
    monkeypatch.setattr("serial.tools.list_ports.comports", lambda: listed)
    return (listed := [])


def lit(wled):
    return [n for n, pixel in enumerate(wled.pixels) if any(pixel)]


@needs_ptys
@pytest.mark.parametrize("line", [system.WatchedLine, system.ThreadedLine])
def test_both_parts_work_behind_real_ports_with_either_kind_of_line(tmp_path, monkeypatch, line):
    monkeypatch.setattr(system, "WatchedLine", line)
    field, wled, heard = Field(), WledModel(), []

    async def main():
        reader, strip = Pty(Pn532Model(field)), Pty(wled)
        board = Board(serial_parts(tmp_path, Settings(serial=Serial((reader.path, strip.path)))))
        board.start(heard.append)
        board.show(frozenset({"seat-2"}))
        board.want(True)
        field.place("04010203")
        await until(lambda: TagArrived("04010203") in heard and lit(wled) == [1])
        heard.clear()
        reader.unplug()
        await until(lambda: Health(Part.READER, False) in heard)
        board.close()
        await until(lambda: not lit(wled))
        strip.unplug()

    asyncio.run(main())


@needs_ptys
@pytest.mark.parametrize(
    ("ports", "how", "opens"),
    [
        (None, {}, False),
        (None, {"asked": True}, True),
        (None, {"is_pi": True}, True),
        ((), {"is_pi": True}, False),
        (("/no/such/port",), {"is_pi": True}, False),
    ],
)
def test_who_may_open_a_port_that_is_not_named(tmp_path, on_usb, ports, how, opens):
    async def main():
        pty = Pty(Pn532Model(Field()))
        on_usb.append(UsbPort(device=pty.path))
        board = Board(serial_parts(tmp_path, Settings(serial=Serial(ports)), **how))
        board.start(lambda signal: None)
        await until(lambda: not board.finder.is_searching())
        assert board.exists() == opens
        board.close()
        pty.unplug()

    asyncio.run(main())


@needs_ptys
def test_a_link_that_is_named_keeps_the_usb_ids_of_its_port(tmp_path, on_usb):
    (device := tmp_path / "ttyACM0").touch()
    (link := tmp_path / "by-id").symlink_to(device)
    on_usb.append(UsbPort(device=str(device), vid=PICO[0], pid=PICO[1]))
    [port] = asyncio.run(system.SystemBus().ports([str(link)]))
    assert (port.path, port.usb_id) == (str(link), PICO)


def test_a_string_at_an_address_is_lit_by_udp_and_left_dark(monkeypatch):
    monkeypatch.setattr("hardware.strip.driver.BEAT_MS", 20)
    wled, heard = WledModel(), []

    def serve(udp):
        packet, sender = udp.recvfrom(2000)
        if answer := wled.receive_packet(packet):
            udp.sendto(answer, sender)

    async def main(udp):
        asyncio.get_running_loop().add_reader(udp, serve, udp)
        wled.power_on(print)
        strip = Strip(Layout())
        strip.start(heard.append)
        strip.attach(NetworkLine(f"127.0.0.1:{udp.getsockname()[1]}", answer_port=0), UdpProtocol())
        strip.show(frozenset({"seat-2"}))
        await until(lambda: strip.can_be_seen() and wled.pixels[1] == (38, 26, 12))
        wled.hung = True
        await until(lambda: Health(Part.LAMPS, False) in heard)
        wled.hung = False
        await until(lambda: strip.can_be_seen() and lit(wled) == [1])
        strip.close()
        await until(lambda: not lit(wled))

    with (
        socket.socket(type=socket.SOCK_DGRAM) as udp,
        asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner,
    ):
        udp.bind(("127.0.0.1", 0))
        runner.run(main(udp))
