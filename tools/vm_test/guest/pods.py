"""Pods as USB devices. The table meets each through cdc-acm, and the firmware's logic answers it."""

import asyncio
import os
import tty
from contextlib import suppress

from hardware.serial_ports import PICO
from sim.pods.pico import Pico
from tools.vm_test.guest.usb import SerialGadget


class UsbPod:
    def __init__(self, n: int) -> None:
        self.pico = Pico(n, self._send, lambda: None)
        self._gadget, self._socket = SerialGadget(f"pod{n}", PICO), n - 1
        self._port: int | None = None

    def plug(self) -> None:
        self._port = self._gadget.plug(self._socket)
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
        self._gadget.unplug()
        os.close(self._port)
        self._port = None

    def _read(self, port: int) -> None:
        with suppress(BlockingIOError):
            self.pico.receive(os.read(port, 4096))

    def _send(self, line: bytes) -> None:
        if self._port is not None:
            with suppress(BlockingIOError):
                os.write(self._port, line)
