"""This computer's own serial ports. Listing and opening them can take a while, so threads do that."""

import asyncio
import os
import queue
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress

import serial

from hardware.serial_parts.line import Bus, PartLine, Port
from hardware.serial_ports import CLOSE_SECONDS, claim, device_names, let_go, write_now


class SystemBus(Bus):
    def glance(self, named: Sequence[str]) -> object:
        return device_names(), [_is_device(name) for name in named]

    async def ports(self, named: Sequence[str]) -> list[Port]:
        return await asyncio.to_thread(_list_ports, named)

    async def open(self, path: str) -> PartLine:
        port = await asyncio.to_thread(claim, path)
        return ThreadedLine(port) if sys.platform == "win32" else WatchedLine(port)


def _list_ports(named: Sequence[str]) -> list[Port]:
    from serial.tools.list_ports import comports

    ports = {}
    for each in sorted(comports()):
        usb_id = None if each.vid is None or each.pid is None else (each.vid, each.pid)
        ports[_device_of(each.device)] = Port(each.device, usb_id, each.location or each.device)
    for name in named:
        if (device := _device_of(name)) in ports or _is_device(name):
            ports[device] = ports.get(device, Port(name))._replace(path=name)
    return list(ports.values())


def _device_of(name: str) -> str:
    """A port has several names: links on Linux, `tty.` and `cu.` on macOS, and either case on Windows."""
    if sys.platform == "win32":
        return name.upper().removeprefix("\\\\.\\")
    return os.path.realpath(name).replace("/dev/tty.", "/dev/cu.")


def _is_device(name: str) -> bool:
    # On Windows, asking whether COM3 exists would open it.
    return sys.platform != "win32" and os.path.exists(name)


class WatchedLine(PartLine):
    """The loop itself waits on the port."""

    def __init__(self, port: serial.Serial) -> None:
        super().__init__()
        self._port, self._loop = port, asyncio.get_running_loop()
        self._loop.add_reader(port.fileno(), self._read)

    def write(self, data: bytes) -> None:
        # A port that has died also turns readable, and `_read` reports it.
        with suppress(OSError):
            write_now(self._port, data)

    def _read(self) -> None:
        try:
            data = self._port.read(4096)
        except OSError:
            self.cut_off()
        else:
            self._receive(data)

    def _let_go(self, wait: bool) -> None:
        self._loop.remove_reader(self._port.fileno())
        let_go(self._port, CLOSE_SECONDS * wait)


class ThreadedLine(PartLine):
    """A loop on Windows cannot wait on a serial port, so one thread reads it and another writes."""

    def __init__(self, port: serial.Serial) -> None:
        super().__init__()
        self._port, self._loop = port, asyncio.get_running_loop()
        self._unsent: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._writer = threading.Thread(target=self._write, daemon=True)
        self._writer.start()

    def write(self, data: bytes) -> None:
        self._unsent.put(data)

    def _let_go(self, wait: bool) -> None:
        self._unsent.put(None)
        self._writer.join(CLOSE_SECONDS * wait)

    def _read(self) -> None:
        with suppress(OSError):
            while not self.closed:
                if data := self._port.read(self._port.in_waiting or 1):
                    self._on_the_loop(self._receive, data)
        self._on_the_loop(self.cut_off)

    def _write(self) -> None:
        with suppress(OSError):
            # Not every driver ends a read when its device is unplugged. The next one then fails.
            self._port.timeout = 1
            self._reader.start()
            for data in iter(self._unsent.get, None):
                self._port.write(data)
        self._on_the_loop(self.cut_off)
        if self._reader.is_alive():
            self._port.cancel_read()
            self._reader.join()
        let_go(self._port)

    def _on_the_loop(self, function: Callable[..., None], *arguments: object) -> None:
        with suppress(RuntimeError):  # The loop has closed.
            self._loop.call_soon_threadsafe(function, *arguments)
