"""The lamps, on a chain of 74HC595 shift registers."""

from gpiozero import Factory, OutputDevice

from hardware.board import LampDriver
from hardware.pins import LAMPS, SHIFT_REGISTERS, Pins

_NAMES = frozenset(LAMPS)
# The first bit to go in travels furthest. The last chip has outputs to spare.
_SHIFT_ORDER = (*[None] * (8 * SHIFT_REGISTERS - len(LAMPS)), *reversed(LAMPS))


class Lamps(LampDriver):
    """The pins cannot tell whether anything is wired to them, so the table must be told if it `is_built`."""

    def __init__(self, pins: Pins, factory: Factory, is_built: bool = True) -> None:
        self._is_built = is_built
        self._devices = [
            OutputDevice(pin, pin_factory=factory)
            for pin in (pins.lamp_data, pins.lamp_clock, pins.lamp_latch)
        ]
        self._data, self._clock, self._latch = (device.pin for device in self._devices)
        self._lit: frozenset[str] = frozenset()
        self._shift(self._lit)
        # The chips wake holding anything, and lgpio drives a pin low as it claims it. So /OE is left to its
        # pull-up until the zeros are latched.
        self._devices.append(
            OutputDevice(pins.lamp_enable, active_high=False, initial_value=True, pin_factory=factory)
        )

    def show(self, lit: frozenset[str]) -> None:
        if lit == self._lit or not self._devices:
            return
        if unknown := lit - _NAMES:
            raise ValueError(f"no lamp is called {', '.join(sorted(unknown))}")
        self._shift(lit)
        self._lit = frozenset(lit)

    def can_be_seen(self) -> bool:
        return self._is_built

    def _shift(self, lit: frozenset[str]) -> None:
        data, clock = self._data, self._clock
        level = None
        for lamp in _SHIFT_ORDER:
            if (lamp in lit) is not level:
                data.state = level = lamp in lit
            clock.state = True
            clock.state = False
        self._latch.state = True
        self._latch.state = False

    def close(self) -> None:
        self.show(frozenset())
        while self._devices:
            self._devices.pop().close()
