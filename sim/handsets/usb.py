"""The computer's side of the simulated handsets: what hidapi and the kernel's event nodes would do."""

import asyncio
import errno
import os
import struct
from collections import deque
from collections.abc import Callable
from itertools import count
from typing import Any

from hardware import clock
from hardware.handsets.event_nodes import EventNodes, Node
from hardware.handsets.hid import PACKET_BYTES, Hid, HidLink, LinkEvents, write_to
from sim.handsets import buzz_set
from sim.handsets.buzz_set import BuzzSet, Quirks
from sim.handsets.pad import Pad, PadModel

# To keep the simulator fast, a set that repeats does so only this often after each change.
_REPEATS = 2


class Lead:
    """A device's USB lead. Its `node` is empty while it is unplugged."""

    prefix = ""

    def __init__(self) -> None:
        self.node, self.port = "", 0
        self.forbidden = False
        self.file: _File | None = None

    def send(self, data: bytes) -> None:
        if self.file is not None:
            self.file.receive(data)

    def pull_out(self) -> None:
        file, self.node, self.port, self.file = self.file, "", 0, None
        if file is not None:
            file.receive(None)

    def open(self) -> "_File":
        if self.forbidden:
            raise PermissionError(errno.EACCES, "Permission denied")
        self.file = _File(self)
        return self.file


class SetLead(Lead):
    """`on_output` is given each output report, whether or not the set takes it."""

    prefix = "/dev/hidraw"

    def __init__(self, quirks: Quirks, on_output: Callable[[bytes], object]) -> None:
        super().__init__()
        self.set, self.on_output = BuzzSet(self.send, quirks), on_output

    def push(self, handset: int, colour: str, down: bool) -> None:
        self.set.push(handset, colour, down)
        for n in range(1, 1 + _REPEATS * self.set.quirks.repeats):
            clock.call_later(n * buzz_set.INTERVAL_MS, self.set.report)

    def pull_out(self) -> None:
        super().pull_out()
        self.set.lose_power()


class PadLead(Lead):
    prefix = "/dev/input/event"

    def __init__(self, model: PadModel) -> None:
        super().__init__()
        self.pad = Pad(self.send, model)


class Usb:
    """As the kernel does, it gives a device the lowest free node, whichever port it is in."""

    def __init__(self) -> None:
        self.plugged: dict[str, Lead] = {}
        self.changes = 0

    def plug(self, lead: Lead, port: int = 0) -> None:
        """Into that port if it is free, or else into the first that is."""
        if not lead.node:
            taken = {0, *(each.port for each in self.plugged.values())}
            lead.port = next(n for n in count() if n not in taken) if port in taken else port
            lead.node = next(node for n in count() if (node := f"{lead.prefix}{n}") not in self.plugged)
            self.plugged[lead.node] = lead
            self.changes += 1

    def unplug(self, lead: Lead) -> None:
        if lead.node:
            self.plugged.pop(lead.node).pull_out()
            self.changes += 1

    def phys(self, node: str) -> str:
        return f"usb-sim-1.{self.plugged[node].port}/input0"


class _File:
    """An open node."""

    def __init__(self, lead: Lead) -> None:
        self.lead = lead
        self.readable: Callable[[], None] = lambda: None
        self._waiting: deque[bytes | None] = deque()
        self._closed = False

    def receive(self, data: bytes | None) -> None:
        """None is the end of the device."""
        self._waiting.append(data)
        asyncio.get_running_loop().call_soon(lambda: self._closed or self.readable())

    def read(self) -> bytes:
        if (data := self._waiting.popleft() if self._waiting else b"") is None:
            raise OSError(errno.ENODEV, "No such device")
        return data

    def range_of(self, axis: int) -> tuple[int, int]:
        assert isinstance(self.lead, PadLead)
        return self.lead.pad.model.range if axis == self.lead.pad.model.axis else (0, 0)

    def close(self) -> None:
        self._closed = True


class _HidDevice:
    """hidapi's `device`."""

    file: _File

    def __init__(self, usb: Usb) -> None:
        self._usb = usb

    def open_path(self, path: bytes) -> None:
        try:
            self.file = self._usb.plugged[os.fsdecode(path)].open()
        except (KeyError, OSError):
            raise OSError("open failed") from None

    def read(self, most: int) -> list[int]:
        return list(self.file.read()[:most])

    def write(self, data: bytes) -> int:
        lead = self.file.lead
        assert isinstance(lead, SetLead)
        if lead.file is not self.file:
            return -1
        taken = data[0] == 0 and lead.set.take_output(data[1:])
        lead.on_output(data)
        return len(data) if taken else -1


class _HidModule:
    """hidapi's module."""

    def __init__(self, usb: Usb) -> None:
        self._usb = usb

    def enumerate(self, vendor: int) -> list[dict[str, Any]]:
        facts = {"vendor_id": buzz_set.VENDOR, "product_id": buzz_set.PRODUCT, "serial_number": ""}
        sets = [node for node, lead in self._usb.plugged.items() if isinstance(lead, SetLead)]
        return [facts | {"path": os.fsencode(node)} for node in sets if vendor in (0, buzz_set.VENDOR)]

    def device(self) -> _HidDevice:
        return _HidDevice(self._usb)


class _Link:
    """In place of the driver's two threads, which the virtual loop cannot have."""

    def __init__(self, device: _HidDevice, events: LinkEvents) -> None:
        self._device, self._events = device, events
        device.file.readable = self._read

    def write(self, report: bytes) -> None:
        if not write_to(self._device, report):
            file = self._device.file
            clock.call_later(1, lambda: file.lead.file is file and self._events.write_failed())

    def close(self) -> None:
        self._device.file.close()

    def _read(self) -> None:
        try:
            report = self._device.read(PACKET_BYTES)
        except OSError:
            self._events.lost()
        else:
            self._events.report(bytes(report))


class SimHid(Hid):
    def __init__(self, usb: Usb) -> None:
        super().__init__()
        self._usb, self.api = usb, _HidModule(usb)

    def _last_change(self) -> int:
        return self._usb.changes

    def _list_again(self) -> None:
        self._found = self._list()

    def _port_of(self, path: str) -> str:
        return self._usb.phys(path)

    def _is_forbidden(self, path: str) -> bool:
        return self._usb.plugged[path].forbidden

    def _link(self, device: Any, events: LinkEvents) -> HidLink:
        return _Link(device, events)


class SimEventNodes(EventNodes):
    def __init__(self, usb: Usb) -> None:
        super().__init__()
        self._usb, self._nodes = usb, os.path.dirname(PadLead.prefix)

    def _last_change(self) -> int:
        return self._usb.changes

    def _names(self) -> list[str]:
        return [node.rpartition("/")[2] for node in self._usb.plugged if node.startswith(PadLead.prefix)]

    def _fact(self, name: str, fact: str) -> str:
        lead = self._usb.plugged[node := f"{self._nodes}/{name}"]
        assert isinstance(lead, PadLead)
        return sysfs_facts(lead.pad, self._usb.phys(node))[fact]

    def _open(self, path: str, readable: Callable[[], None]) -> Node:
        file = self._usb.plugged[path].open()
        file.readable = readable
        return file


def sysfs_facts(pad: Pad, phys: str) -> dict[str, str]:
    """The files of an input device. Its keys are a bitmap, a word at a time with the highest first."""
    keys, bits = sum(1 << code for code in pad.key_codes), 8 * struct.calcsize("l")
    words = [keys >> at & (1 << bits) - 1 for at in range(0, keys.bit_length(), bits)]
    return {
        "name": pad.model.name,
        "phys": phys,
        "id/vendor": f"{pad.model.vendor:04x}",
        "id/product": f"{pad.model.product:04x}",
        "capabilities/key": " ".join(f"{word:x}" for word in reversed(words)),
    }
