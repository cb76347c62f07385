"""Where pods are found, and how their serial ports are waited on."""

import asyncio
import contextlib
import errno
import os
import sys
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence

import serial

from hardware.service import how_to_stop

# Raspberry Pi's vendor id, and the product id that MicroPython has on every Pico.
PICO = (0x2E8A, 0x0005)

# Long enough for a pod that reads to take its goodbye.
_CLOSE_SECONDS = 0.05
# For each port that is still being closed, the thread that waits for it.
_closing: dict[str, threading.Thread] = {}


class Ports(ABC):
    """The driver's way to serial ports. As it stands it suits any Unix terminal device."""

    @abstractmethod
    def find(self) -> Sequence[str]:
        """The ports that may have a pod. Asked twice a second."""

    def open(self, path: str, readable: Callable[[], None]) -> serial.SerialBase:
        """Open a port, and call `readable` whenever it has bytes or has died."""
        if sys.platform == "win32":
            raise OSError("real pods can be flashed from Windows, but played only on Linux or macOS")
        if path in _closing and _closing[path].is_alive():
            raise OSError("its pod has stopped reading. Replug it")  # Opening would wait for the close.
        port = open_port(path)
        _keep_others_out(port, True)
        asyncio.get_running_loop().add_reader(port.fileno(), readable)
        return port

    def write(self, port: serial.SerialBase, line: bytes) -> None:
        """Never wait: what a stuck pod has no room for is dropped, and the protocol sends it again.

        pyserial's own write would hold up the whole table until its time-out, or spin if that is 0.
        """
        with contextlib.suppress(BlockingIOError):
            os.write(port.fileno(), line)

    def close(self, port: serial.SerialBase, last: bytes) -> None:
        """Drop what is unsent, say `last` if the port still lives, and let go."""
        assert isinstance(port, serial.Serial)
        with contextlib.suppress(Exception):  # A dead port raises termios.error, which is no OSError.
            port.reset_output_buffer()
            self.write(port, last)
        with contextlib.suppress(RuntimeError):  # The loop may have ended first.
            asyncio.get_running_loop().remove_reader(port.fileno())
        _keep_others_out(port, False)
        _close_without_waiting(port)


def _keep_others_out(port: serial.Serial, out: bool) -> None:
    """pyserial's lock is only advice, and a program that reads without asking would steal presses."""
    if sys.platform != "win32":
        import fcntl
        import termios

        with contextlib.suppress(OSError):
            fcntl.ioctl(port.fileno(), termios.TIOCEXCL if out else termios.TIOCNXCL)


def _close_without_waiting(port: serial.Serial) -> None:
    """cdc-acm cannot drop what a pod has not read, and waits 30 s for it. Our exit ends that wait."""

    def close() -> None:
        with contextlib.suppress(OSError):
            port.close()

    _closing[str(port.port)] = closing = threading.Thread(target=close, daemon=True)
    closing.start()
    closing.join(_CLOSE_SECONDS)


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
        # Reading each port's USB ids takes milliseconds, so it is done only when a device has come or gone.
        devices = None if sys.platform == "win32" else os.listdir("/dev")
        if devices is None or devices != self._devices:
            # pyserial trips over a port that is unplugged while it reads the ids. The next look will do.
            with contextlib.suppress(OSError, TypeError, ValueError):
                self._found = find_picos()
                self._devices = devices
        return self._found


def find_picos() -> list[str]:
    from serial.tools.list_ports import comports

    return [port.device for port in sorted(comports()) if (port.vid, port.pid) == PICO]


def open_port(path: str) -> serial.Serial:
    # USB ignores the rate, except that 1200 can send a Pico to its bootloader.
    return serial.Serial(path, 115200, timeout=0, write_timeout=0.5, exclusive=True)


def why_closed(path: str, error: Exception) -> str:
    """Why a port would not open, and how to fix that."""
    number = getattr(error, "errno", None)
    # Windows says "access is denied" of a port that is in use, and pyserial passes on only the words.
    if number in (errno.EAGAIN, errno.EBUSY) or "PermissionError" in str(error):
        return f"{path} is held by another program. If that is the table, stop it first: {how_to_stop()}"
    if number == errno.EACCES:
        return f"{path} may not be opened by this user. Run: sudo usermod -aG dialout $USER and log in again"
    return f"{path} cannot be opened: {error}"
