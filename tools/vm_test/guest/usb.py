"""USB gadgets: devices that this kernel plugs into itself, so that its own drivers and udev meet them."""

import asyncio
import os
from collections import deque
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path

_GADGETS = Path("/sys/kernel/config/usb_gadget")
_OPEN = os.O_RDWR | os.O_NOCTTY | os.O_NONBLOCK


class Gadget:
    """It has one function and no serial number. Each port is a bus of its own, counted from 0."""

    def __init__(self, name: str, ids: tuple[int, int], function: str, facts: Mapping[str, bytes]) -> None:
        self._folder = _GADGETS / name
        self._function, config = self._folder / f"functions/{function}.0", self._folder / "configs/c.1"
        for folder in (self._folder, self._function, config):
            folder.mkdir()
        for fact, number in zip(("idVendor", "idProduct"), ids, strict=True):
            (self._folder / fact).write_text(hex(number))
        for fact, value in facts.items():
            (self._function / fact).write_bytes(value)
        (config / self._function.name).symlink_to(self._function)
        self.port: int | None = None

    def _connect(self, port: int) -> None:
        (self._folder / "UDC").write_text(f"dummy_udc.{port}")
        self.port = port

    def unplug(self) -> None:
        (self._folder / "UDC").write_text("\n")
        self.port = None


class SerialGadget(Gadget):
    """The table meets it through cdc-acm."""

    def __init__(self, name: str, ids: tuple[int, int]) -> None:
        super().__init__(name, ids, "acm", {})

    def plug(self, port: int) -> int:
        """Return the device's own end of the line, for the caller to close."""
        self._connect(port)
        return os.open("/dev/ttyGS" + (self._function / "port_num").read_text().strip(), _OPEN)


class HidGadget(Gadget):
    """A slow device with no OUT endpoint, so that each output report comes as a SET_REPORT."""

    def __init__(
        self, name: str, ids: tuple[int, int], descriptor: bytes, take_output: Callable[[bytes], object]
    ) -> None:
        facts = {"report_desc": descriptor, "report_length": b"8", "no_out_endpoint": b"1"}
        super().__init__(name, ids, "hid", facts)
        (self._folder / "max_speed").write_text("full-speed")
        self._take_output, self._loop = take_output, asyncio.get_running_loop()
        self._unsent: deque[bytes] = deque(maxlen=8)

    def plug(self, port: int) -> None:
        self._connect(port)
        minor = (self._function / "dev").read_text().strip().partition(":")[2]
        self._file = os.open(f"/dev/hidg{minor}", _OPEN)
        self._loop.add_reader(self._file, self._read)

    def unplug(self) -> None:
        self._loop.remove_reader(self._file)
        self._loop.remove_writer(self._file)
        self._unsent.clear()
        os.close(self._file)
        super().unplug()

    def send(self, report: bytes) -> None:
        """The kernel holds one report at a time, until the computer asks for it."""
        if self.port is not None:
            self._unsent.append(report)
            self._loop.add_writer(self._file, self._write)

    def _write(self) -> None:
        with suppress(OSError):  # The computer has not set the device up yet.
            os.write(self._file, self._unsent.popleft())
        if not self._unsent:
            self._loop.remove_writer(self._file)

    def _read(self) -> None:
        with suppress(BlockingIOError):
            self._take_output(os.read(self._file, 64))
