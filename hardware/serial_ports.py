"""Opening, writing to and closing a serial port, for the pods and for the parts on USB."""

import contextlib
import errno
import math
import os
import sys
import threading

import serial

from hardware.service import how_to_stop

# Raspberry Pi's vendor id, and the product id that MicroPython has on every Pico.
PICO = (0x2E8A, 0x0005)
BAUD = 115200

# Long enough for a device that reads to take its goodbye.
CLOSE_SECONDS = 0.05
# For each port that is still being closed, the thread that waits for it.
_closing: dict[str, threading.Thread] = {}


def ms_on_wire(data: bytes) -> int:
    """A byte takes ten bits, with its start and stop."""
    return math.ceil(len(data) * 10_000 / BAUD)


def device_names() -> list[str]:
    """They change when a port comes or goes. Reading each port's USB ids takes a hundred times as long."""
    if sys.platform == "win32":
        import winreg

        names = []
        with (
            contextlib.suppress(OSError),  # There is no key until there has been a port.
            winreg.OpenKey(winreg.HKEY_LOCAL_MACHINE, r"HARDWARE\DEVICEMAP\SERIALCOMM") as key,
        ):
            names = [str(winreg.EnumValue(key, n)[:2]) for n in range(winreg.QueryInfoKey(key)[1])]
        return names
    return os.listdir("/dev")


def open_port(path: str) -> serial.Serial:
    # A Pico ignores the rate, except that 1200 can send it to its bootloader.
    return serial.Serial(path, BAUD, timeout=0, write_timeout=0.5, exclusive=True)


def claim(path: str) -> serial.Serial:
    """Open a port, and keep other programs out of it until `let_go`."""
    if path in _closing and _closing[path].is_alive():
        raise OSError("its device has stopped reading. Replug it")  # Opening would wait for the close.
    port = open_port(path)
    _keep_others_out(port, True)
    return port


def write_now(port: serial.SerialBase, data: bytes) -> None:
    """Never wait: what a stuck device has no room for is dropped. Not for Windows.

    pyserial's own write would hold up the whole table until its time-out, or spin if that is 0.
    """
    with contextlib.suppress(BlockingIOError):
        os.write(port.fileno(), data)


def let_go(port: serial.Serial, patience: float = CLOSE_SECONDS) -> None:
    """cdc-acm cannot drop what a device has not read, and waits 30 s for it. Our exit ends that wait."""

    def close() -> None:
        with contextlib.suppress(OSError):
            port.close()

    _keep_others_out(port, False)
    _closing[str(port.port)] = closing = threading.Thread(target=close, daemon=True)
    closing.start()
    closing.join(patience)


def _keep_others_out(port: serial.Serial, out: bool) -> None:
    """pyserial's lock is only advice, and a program that reads without asking would steal presses."""
    if sys.platform != "win32":
        import fcntl
        import termios

        with contextlib.suppress(OSError):
            fcntl.ioctl(port.fileno(), termios.TIOCEXCL if out else termios.TIOCNXCL)


def is_held(error: Exception) -> bool:
    """Whether a port would not open because another program has it."""
    # Windows says "access is denied" of a port that is in use, and pyserial passes on only the words.
    return getattr(error, "errno", None) in (errno.EAGAIN, errno.EBUSY) or "PermissionError" in str(error)


def is_forbidden(error: Exception) -> bool:
    return getattr(error, "errno", None) == errno.EACCES


def why_closed(path: str, error: Exception) -> str:
    """Why a port would not open, and how to fix that."""
    if is_held(error):
        return f"{path} is held by another program. If that is the table, stop it first: {how_to_stop()}"
    if is_forbidden(error):
        return f"{path} may not be opened by this user. Run: sudo usermod -aG dialout $USER and log in again"
    return f"{path} cannot be opened: {error}"
