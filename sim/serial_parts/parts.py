"""A table's serial parts as they are plugged in, with the real drivers over them."""

from collections.abc import Callable

from hardware.board import Colour
from hardware.reader.pn532 import Pn532
from hardware.serial_parts.finder import Finder
from hardware.signals import Driver
from hardware.strip.driver import Strip
from hardware.strip.layout import THREADING, Layout
from sim.serial_parts.bus import SerialDevice, SimBus
from sim.serial_parts.pn532 import Pn532Model
from sim.serial_parts.wled import WledModel
from sim.tags import Field


class SimSerialParts:
    """`devices` are those that the table has. `holes` has the lamp that each pixel is pushed into, or ""."""

    def __init__(
        self, field: Field, on_lamps: Callable[[frozenset[str]], object], pn532: bool, strip: bool
    ) -> None:
        self.bus = SimBus()
        self.holes = THREADING
        self.pn532 = Pn532Model(field)
        self.wled = WledModel(on_change=lambda: on_lamps(frozenset(self.colours)))
        self.devices: list[SerialDevice] = [*[self.pn532] * pn532, *[self.wled] * strip]

    @property
    def colours(self) -> dict[str, Colour]:
        """Of each lamp that is lit. The table sends no level above `wled.BRIGHTEST`."""
        pixels = zip(self.holes, self.wled.pixels, strict=False)
        return {lamp: colour for lamp, colour in pixels if lamp and any(colour)}

    def drivers(self) -> list[Driver]:
        reader, strip = Pn532(), Strip(Layout())
        return [_Mains(self), reader, strip, Finder(self.bus, reader, strip, by_itself=True)]


class _Mains(Driver):
    """Plugs the parts in as the table starts, since a model keeps time only inside the loop."""

    def __init__(self, parts: SimSerialParts) -> None:
        self._parts = parts

    def start(self, listener: object) -> None:
        for device in self._parts.devices:
            self._parts.bus.plug(device)
