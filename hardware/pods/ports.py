"""Where pods are found, and how their serial ports are waited on."""

import asyncio
import contextlib
import os
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence

import serial

from hardware.serial_ports import PICO, claim, device_names, let_go, write_now


class Ports(ABC):
    """The driver's way to serial ports. As it stands it suits any Unix terminal device."""

    @abstractmethod
    def find(self) -> Sequence[str]:
        """The ports that may have a pod. Asked twice a second."""

    def open(self, path: str, readable: Callable[[], None]) -> serial.SerialBase:
        """Open a port, and call `readable` whenever it has bytes or has died."""
        if sys.platform == "win32":
            raise OSError("real pods can be flashed from Windows, but played only on Linux or macOS")
        port = claim(path)
        asyncio.get_running_loop().add_reader(port.fileno(), readable)
        return port

    def write(self, port: serial.SerialBase, line: bytes) -> None:
        """What a stuck pod has no room for is dropped, and the protocol sends it again."""
        write_now(port, line)

    def close(self, port: serial.SerialBase, last: bytes) -> None:
        """Drop what is unsent, say `last` if the port still lives, and let go."""
        assert isinstance(port, serial.Serial)
        with contextlib.suppress(Exception):  # A dead port raises termios.error, which is no OSError.
            port.reset_output_buffer()
            self.write(port, last)
        with contextlib.suppress(RuntimeError):  # The loop may have ended first.
            asyncio.get_running_loop().remove_reader(port.fileno())
        let_go(port)


class FixedPorts(Ports):
    """Just these paths, such as ptys: `Pods(FixedPorts(paths))`."""

    def __init__(self, paths: Iterable[str]) -> None:
        self._paths = tuple(paths)

    def find(self) -> Sequence[str]:
        return [path for path in self._paths if os.path.exists(path)]


class UsbPorts(Ports):
    """Every Pico that runs MicroPython."""

    def __init__(self) -> None:
        self._devices: list[str] | None = None
        self._found: list[str] = []

    def find(self) -> Sequence[str]:
        if (devices := device_names()) != self._devices:
            # pyserial trips over a port that is unplugged while it reads the ids. The next look will do.
            with contextlib.suppress(OSError, TypeError, ValueError):
                self._found = find_picos()
                self._devices = devices
        return self._found


def find_picos() -> list[str]:
    from serial.tools.list_ports import comports

    return [port.device for port in sorted(comports()) if (port.vid, port.pid) == PICO]
