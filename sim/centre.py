"""The simulated centre board and seat boxes, on which the real drivers run."""

from collections.abc import Callable
from functools import partial
from random import Random

from hardware.board import Colour
from hardware.keys import Keys
from hardware.lamps import Lamps
from hardware.pins import BOXES, LAMPS, SHIFT_REGISTERS, Pins, crossing
from hardware.reader import Reader
from hardware.signals import Driver, Key
from sim.gpio.header import Header, Wire
from sim.gpio.matrix import Matrix
from sim.gpio.registers import ShiftRegisters
from sim.gpio.switch import Switch
from sim.serial_parts import SimSerialParts
from sim.tags import Field

Contacts = dict[tuple[int | None, Key], Callable[[bool], None]]
_PINS = Pins()


class SimCentre:
    """Fingers go in through `press` and `release`, cards through `field`, and light comes out as `lit`.

    A key is named by its seat box, 1 to 16, or by None for the host's. Press inside the running loop.
    With `pn532` or `strip`, that part of `usb` stands in for the RC522 or for the wired lamps.
    """

    def __init__(
        self,
        pins: Pins = _PINS,
        seed: int = 0,
        on_lamps: Callable[[frozenset[str]], object] = lambda lit: None,
        pn532: bool = False,
        strip: bool = False,
    ) -> None:
        self.pins, self.on_lamps = pins, on_lamps
        self.factory = Header()
        self.field = Field()
        self.lit: frozenset[str] = frozenset()
        self.usb = SimSerialParts(self.field, self.see, pn532, strip)
        self._switches = {
            (box, key): Switch(f"{seed} {box} {key}", move) for (box, key), move in self._wire_keys().items()
        }
        self._registers = self._wire_lamps(seed)

    def drivers(self, boxes: bool = True) -> list[Driver]:
        """The real drivers, on these pins. Without `boxes`, only Next and Pause are scanned."""
        usb = self.usb
        return [
            *([] if usb.wled in usb.devices else [Lamps(self.pins, self.factory)]),
            Keys(self.pins, self.factory, boxes),
            *([] if usb.pn532 in usb.devices else [Reader(self.field)]),
            *(usb.drivers() if usb.devices else []),
        ]

    @property
    def colours(self) -> dict[str, Colour]:
        """Of each lit pixel of the string, by its lamp's name. Other lamps have none."""
        return self.usb.colours

    def press(self, box: int | None, key: Key) -> None:
        self._switch(box, key).push(True)

    def release(self, box: int | None, key: Key) -> None:
        self._switch(box, key).push(False)

    def spike(self, box: int | None, key: Key, ms: int) -> None:
        self._switch(box, key).spike(ms)

    def held(self, box: int | None, key: Key) -> bool:
        return self._switch(box, key).held

    def far_end(self, signal: str) -> Wire:
        """A signal of the pin table, where it meets the part rather than the Pi."""
        return self.factory.wires[dict(self.pins.uses())[signal]]

    def _switch(self, box: int | None, key: Key) -> Switch:
        if (box, key) not in self._switches:
            raise ValueError(f"{'the host' if box is None else f'seat box {box}'} has no {key} key")
        return self._switches[box, key]

    def _wire_keys(self) -> Contacts:
        rows = [self.far_end(f"row {n}") for n in range(1, len(self.pins.rows) + 1)]
        columns = [self.far_end(f"column {n}") for n in range(1, len(self.pins.columns) + 1)]
        matrix = Matrix(rows, columns)
        contacts: Contacts = {
            (None, Key.NEXT): self.far_end("Next key").sink,
            (None, Key.PAUSE): self.far_end("Pause key").sink,
        }
        for box in range(1, BOXES + 1):
            for key in (Key.YES, Key.NO):
                contacts[box, key] = partial(matrix.connect, crossing(box, key))
        return contacts

    def _wire_lamps(self, seed: int) -> ShiftRegisters:
        return ShiftRegisters(
            SHIFT_REGISTERS,
            data=self.far_end("lamp data"),
            clock=self.far_end("lamp clock"),
            latch=self.far_end("lamp latch"),
            enable=self.far_end("lamp /OE"),
            noise=Random(f"{seed} lamps").getrandbits(8 * SHIFT_REGISTERS),
            on_outputs=self._light,
        )

    def _lamps_on(self, outputs: int) -> frozenset[str]:
        return frozenset(lamp for n, lamp in enumerate(LAMPS) if outputs >> n & 1)

    def _light(self, outputs: int) -> None:
        self.see(self._lamps_on(outputs))

    def see(self, lit: frozenset[str]) -> None:
        """These lamps are lit, whatever part shows them."""
        if lit != self.lit:
            self.lit = lit
            self.on_lamps(lit)
