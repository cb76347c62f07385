"""Buzz! sets through hidapi, whose calls block. So each open set has a thread to read, and one to write."""

import asyncio
import importlib
import os
import re
import sys
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from hardware.errors import HardwareError
from hardware.handsets.driver import BUZZ_IDS, Found, last_change, not_allowed

_RULE = 'SUBSYSTEM=="hidraw", ATTRS{idVendor}=="054c", ATTRS{idProduct}=="0002|1000"'
PACKET_BYTES = 8
# Nothing can cut a read short, so this is also how long closing takes.
_READ_MS = 250
_CLOSE_SECONDS = 0.4
# A set may send its report a hundred times a second, changed or not. The system keeps at least 30.
_REPEATS_WHEN_IDLE = 300
_NAP_SECONDS = 0.1
# Off Linux nothing cheap tells of a new device, so all are listed this often.
_LIST_EVERY_SECONDS = 2


class LinkEvents(NamedTuple):
    """Called on the loop's thread, and never once the link is closed."""

    report: Callable[[bytes], None]
    lost: Callable[[], None]
    write_failed: Callable[[], None]


class HidLink(Protocol):
    def write(self, report: bytes) -> None:
        """Never waits. If the device is behind, only the newest report is kept."""

    def close(self) -> None:
        """Never waits. What has been written is still sent."""


class Hid:
    """The driver's way to hidapi."""

    def __init__(self) -> None:
        self._found: list[Found] = []
        self._listed_at: int | None = None
        self._listing: Future[list[Found]] | None = None
        self._threads: list[threading.Thread] = []

    @cached_property
    def api(self) -> Any:
        """On Linux the module `hid` is built on libusb, which takes a device away from the kernel."""
        try:
            return importlib.import_module("hidraw" if sys.platform == "linux" else "hid")
        except ImportError as error:
            raise HardwareError(
                f"Buzz! sets cannot be used, since hidapi will not load ({error}). "
                f"Run: {sys.executable} -m pip install hidapi"
            ) from error

    def find(self) -> Sequence[Found]:
        if (now := self._last_change()) != self._listed_at:
            self._listed_at = now
            self._list_again()
        if self._listing is not None and self._listing.done():
            self._found, self._listing = self._listing.result(), None
        return self._found

    def open(self, path: str, events: LinkEvents) -> HidLink:
        device = self.api.device()
        try:
            device.open_path(os.fsencode(path))
        except OSError as error:  # hidapi gives no cause.
            if self._is_forbidden(path):
                raise HardwareError(not_allowed(f"The Buzz! set at {path}", _RULE)) from error
            raise HardwareError(
                f"The Buzz! set at {path} cannot be opened. Close any game that uses it, and replug it."
            ) from error
        return self._link(device, events)

    def close(self) -> None:
        """Give the closed links a moment to put their lamps out, and to let go."""
        deadline = time.monotonic() + _CLOSE_SECONDS
        for thread in self._threads:
            thread.join(max(0, deadline - time.monotonic()))

    def _last_change(self) -> int:
        return last_change("/dev") if sys.platform == "linux" else int(time.monotonic() / _LIST_EVERY_SECONDS)

    def _list_again(self) -> None:
        if sys.platform == "linux":
            self._found = self._list()
        elif self._listing is None:
            self._listing = self._lister.submit(self._list)

    @cached_property
    def _lister(self) -> ThreadPoolExecutor:
        """Windows asks every device in turn, which is too slow for the loop. macOS wants one thread."""
        return ThreadPoolExecutor(1)

    def _list(self) -> list[Found]:
        listed = self.api.enumerate(BUZZ_IDS[0][0])
        paths = {os.fsdecode(it["path"]) for it in listed if (it["vendor_id"], it["product_id"]) in BUZZ_IDS}
        return [Found(path, self._port_of(path), "Buzz!") for path in sorted(paths)]

    def _port_of(self, path: str) -> str:
        if sys.platform == "win32":
            return path  # Windows builds it from the port.
        with suppress(OSError):
            facts = Path("/sys/class/hidraw", Path(path).name, "device/uevent").read_text(errors="replace")
            return "".join(re.findall("^HID_PHYS=(.*)", facts, re.MULTILINE))
        return ""

    def _is_forbidden(self, path: str) -> bool:
        return sys.platform == "linux" and os.path.exists(path) and not os.access(path, os.R_OK | os.W_OK)

    def _link(self, device: Any, events: LinkEvents) -> HidLink:
        link = ThreadedLink(device, events)
        self._threads = [*(thread for thread in self._threads if thread.is_alive()), link.writer]
        return link


def write_to(device: Any, report: bytes) -> bool:
    """Whether it worked. Where `read` raises an error, `write` returns -1."""
    return bool(device.write(report) >= 0)


class ThreadedLink:
    """Since version 0.15, hidapi lets one thread read while another writes."""

    def __init__(self, device: Any, events: LinkEvents) -> None:
        self._device, self._events, self._loop = device, events, asyncio.get_running_loop()
        self._changed = threading.Condition()
        self._unsent: bytes | None = None
        self._closed = False
        self._reader = threading.Thread(target=self._read, daemon=True)
        self.writer = threading.Thread(target=self._write, daemon=True)
        self._reader.start()
        self.writer.start()

    def write(self, report: bytes) -> None:
        with self._changed:
            self._unsent = report
            self._changed.notify()

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify()

    def _read(self) -> None:
        last, repeats = None, 0
        try:
            self._device.set_nonblocking(1)
            while not self._closed:
                if not (report := self._next_report(is_idle=repeats > _REPEATS_WHEN_IDLE)):
                    repeats = 0
                elif report == last:
                    repeats += 1
                else:
                    last, repeats = report, 0
                    self._tell(self._events.report, bytes(report))
        except OSError:
            self._tell(self._events.lost)

    def _next_report(self, is_idle: bool) -> list[int]:
        """Waking for each repeat would cost 1% of a core. So those of an idle set are left to pile up."""
        if is_idle:
            if report := self._device.read(PACKET_BYTES):
                return list(report)
            time.sleep(_NAP_SECONDS)
        return list(self._device.read(PACKET_BYTES, _READ_MS))

    def _write(self) -> None:
        while (report := self._next_to_write()) is not None:
            if not write_to(self._device, report):
                self._tell(self._events.write_failed)
        self._reader.join()
        self._device.close()

    def _next_to_write(self) -> bytes | None:
        with self._changed:
            self._changed.wait_for(lambda: self._unsent is not None or self._closed)
            report, self._unsent = self._unsent, None
        return report

    def _tell(self, event: Callable[..., None], *values: bytes) -> None:
        def unless_closed() -> None:
            if not self._closed:
                event(*values)

        with suppress(RuntimeError):  # The loop has closed.
            self._loop.call_soon_threadsafe(unless_closed)
