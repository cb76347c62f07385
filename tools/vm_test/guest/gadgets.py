"""Pods as USB devices. The table meets each through cdc-acm, and the firmware's logic answers it."""

import asyncio
import os
import tty
from contextlib import suppress
from pathlib import Path

from hardware.serial_ports import PICO
from sim.pods.pico import Pico

_GADGETS = Path("/sys/kernel/config/usb_gadget")


class UsbPod:
    def __init__(self, n: int) -> None:
        self.pico = Pico(n, self._send, lambda: None)
        self._folder, self._controller = _GADGETS / f"pod{n}", f"dummy_udc.{n - 1}"
        self._port: int | None = None
        serial, config = self._folder / "functions/acm.0", self._folder / "configs/c.1"
        for folder in (self._folder, serial, config):
            folder.mkdir()
        for name, number in zip(("idVendor", "idProduct"), PICO, strict=True):
            (self._folder / name).write_text(hex(number))
        (config / "acm.0").symlink_to(serial)
        self._path = "/dev/ttyGS" + (serial / "port_num").read_text().strip()

    def plug(self) -> None:
        (self._folder / "UDC").write_text(self._controller)
        self._port = os.open(self._path, os.O_RDWR | os.O_NOCTTY | os.O_NONBLOCK)
        tty.setraw(self._port)
        self.pico.power(True)
        asyncio.get_running_loop().add_reader(self._port, self._read, self._port)

    def hang(self) -> None:
        """Stay on the bus, and read no more."""
        assert self._port is not None
        asyncio.get_running_loop().remove_reader(self._port)

    def unplug(self) -> None:
        assert self._port is not None
        self.hang()
        self.pico.power(False)
        (self._folder / "UDC").write_text("\n")
        os.close(self._port)
        self._port = None

    def _read(self, port: int) -> None:
        with suppress(BlockingIOError):
            self.pico.receive(os.read(port, 4096))

    def _send(self, line: bytes) -> None:
        if self._port is not None:
            with suppress(BlockingIOError):
                os.write(self._port, line)
