"""A computer's USB sockets, with simulated serial devices in them."""

from collections.abc import Callable, Sequence
from itertools import count

from hardware import clock
from hardware.serial_parts.line import Bus, PartLine, Port
from hardware.serial_ports import ms_on_wire

# The bridge on most readers and controllers, and on many 3D printers. It has no serial number.
CH340 = (0x1A86, 0x7523)


class SerialDevice:
    """As it stands, a device that never answers. Whoever carries its bytes calls `power_on` first."""

    def __init__(self) -> None:
        self.powered = False
        # Told of all that a driver writes to it on a `SimBus`, as it is written.
        self.on_write: Callable[[bytes], object] = lambda data: None
        self._send: Callable[[bytes], None] = lambda data: None

    def power_on(self, send: Callable[[bytes], None]) -> None:
        self.powered, self._send = True, send

    def power_off(self) -> None:
        self.powered, self._send = False, lambda data: None

    def port_opened(self) -> None:
        """The port's DTR and RTS have moved."""

    def receive(self, data: bytes) -> None: ...


class SimBus(Bus):
    """`opened` has every path that was ever opened. Opening a device in `refusals` raises its error."""

    def __init__(self) -> None:
        self.opened: list[str] = []
        self.refusals: dict[SerialDevice, OSError] = {}
        self._ports: dict[SerialDevice, Port] = {}
        self._lines: dict[SerialDevice, _SimLine] = {}

    def plug(self, device: SerialDevice, socket: str = "", usb_id: tuple[int, int] | None = CH340) -> None:
        """As on Linux, it gets the lowest path that is free. Each kind has a usual socket."""
        if device not in self._ports:
            taken = {port.path for port in self._ports.values()}
            path = next(path for n in count() if (path := f"/dev/ttyUSB{n}") not in taken)
            self._ports[device] = Port(path, usb_id, socket or type(device).__name__)
            device.power_on(lambda data: self._to_computer(device, data))

    def unplug(self, device: SerialDevice) -> None:
        if self._ports.pop(device, None):
            device.power_off()
            if line := self._lines.pop(device, None):
                line.pull_out()

    def glance(self, named: Sequence[str]) -> object:
        return [port.path for port in self._ports.values()]

    async def ports(self, named: Sequence[str]) -> list[Port]:
        return list(self._ports.values())

    async def open(self, path: str) -> PartLine:
        device = next((device for device, port in self._ports.items() if port.path == path), None)
        if device is None:
            raise FileNotFoundError(path)
        if device in self.refusals:
            raise self.refusals[device]
        self.opened.append(path)
        self._lines[device] = line = _SimLine(device)
        device.port_opened()
        return line

    def _to_computer(self, device: SerialDevice, data: bytes) -> None:
        if line := self._lines.get(device):
            line.answer(data)


class _SimLine(PartLine):
    """What is written takes its time on the wire, and arrives whole at the end of it."""

    def __init__(self, device: SerialDevice) -> None:
        super().__init__()
        self._device: SerialDevice | None = device
        self._free_at = 0

    def write(self, data: bytes) -> None:
        if not self.closed and self._device is not None:
            self._device.on_write(data)
            self._free_at = max(self._free_at, clock.now()) + ms_on_wire(data)
            clock.call_at(self._free_at, lambda: self._arrive(data))

    def _arrive(self, data: bytes) -> None:
        if self._device is not None:
            self._device.receive(data)

    def answer(self, data: bytes) -> None:
        clock.call_later(1, lambda: self._receive(data))

    def pull_out(self) -> None:
        self._device = None
        clock.call_later(1, self.cut_off)

    def _let_go(self, wait: bool) -> None:
        """What has been written still arrives."""
