"""One set of buzzers and two gamepads, with the faults that have been planted."""

from hardware.signals import HandsetKind, Key
from sim.faults import Faults
from sim.handsets.buzz_set import Quirks
from sim.handsets.hub import COLOURS, SimHandsets

NUMBERS = {HandsetKind.BUZZERS: (1, 2, 3, 4), HandsetKind.GAMEPADS: (5, 6)}


class FaultyHandsets(SimHandsets):
    def __init__(self, faults: Faults) -> None:
        quirks = Quirks(repeats=True, refuses_lamps=faults.has("dead", "set-lamps"))
        super().__init__(NUMBERS[HandsetKind.BUZZERS], NUMBERS[HandsetKind.GAMEPADS], [quirks])
        self._faults = faults
        for number in self._places:
            self.lead(number).forbidden = faults.has("forbidden", self._lead_of(number))
            if faults.has("unplugged", "handsets"):
                self.unplug(number)

    def press(self, number: int, key: Key, down: bool = True) -> None:
        name = self._name_of(number)
        button = f"{name}-{COLOURS[key] if number in NUMBERS[HandsetKind.BUZZERS] else key}"
        if self._faults.has("cut", self._lead_of(number)):
            self.unplug(number)
        elif not (self._faults.has("dead", button) or self._faults.has("cut", name)):
            super().press(number, key, down or self._faults.has("stuck", button))

    def lamp(self, number: int) -> bool:
        return super().lamp(number) and not self._faults.has("dead", f"{self._name_of(number)}-lamp")

    def _name_of(self, number: int) -> str:
        buzzers = len(NUMBERS[HandsetKind.BUZZERS])
        return f"buzzer-{number}" if number <= buzzers else f"gamepad-{number - buzzers}"

    def _lead_of(self, number: int) -> str:
        return "set" if number in NUMBERS[HandsetKind.BUZZERS] else self._name_of(number)
