"""All the handsets of a simulated table, by the numbers of the people who hold them."""

from collections.abc import Callable, Sequence
from functools import partial

from hardware.board import HandsetDriver
from hardware.handsets.buzzers import HANDSETS, Buzzers
from hardware.handsets.gamepads import Gamepads
from hardware.signals import Button, Key
from sim.handsets.buzz_set import Quirks
from sim.handsets.pad import MODELS
from sim.handsets.usb import Lead, PadLead, SetLead, SimEventNodes, SimHid, Usb

# Set after set, so that any table of three has all the faults that real sets are known for.
QUIRKS = (Quirks(starts_mute=True), Quirks(repeats=True), Quirks(refuses_lamps=True), Quirks())
# The numbers of the buzzers that are left over in the last set.
SPARES = (101, 102, 103)
# What a player presses on a buzzer for each key. Blue does for No and for a step onwards.
COLOURS = {
    Key.YES: Button.RED,
    Key.NO: Button.BLUE,
    Key.RIGHT: Button.BLUE,
    Key.LEFT: Button.ORANGE,
    Key.NEXT: Button.GREEN,
    Key.PAUSE: Button.YELLOW,
}


class SimHandsets:
    """`buzzers` and `gamepads` are the numbers of those who hold one. Buzzers come four to a set.

    Press and unplug inside the running loop. `outputs` are told each set's place and every output report.
    """

    def __init__(
        self, buzzers: Sequence[int], gamepads: Sequence[int], quirks: Sequence[Quirks] = QUIRKS
    ) -> None:
        self.usb = Usb()
        # The faults are there on purpose, so the drivers' warnings are kept from the console.
        self.warnings: list[str] = []
        self.drivers: list[HandsetDriver] = [
            Buzzers(SimHid(self.usb), self.warnings.append),
            Gamepads(SimEventNodes(self.usb), self.warnings.append),
        ]
        self.outputs: list[Callable[[int, bytes], object]] = []
        buzzers = [*buzzers, *SPARES[: -len(buzzers) % HANDSETS]]
        self.sets = [
            SetLead(quirks[n % len(quirks)], partial(self._output, n))
            for n in range(len(buzzers) // HANDSETS)
        ]
        # Each number's lead, and its place among that lead's handsets.
        self._places: dict[int, tuple[Lead, int]] = {
            number: (self.sets[n // HANDSETS], n % HANDSETS + 1) for n, number in enumerate(buzzers)
        }
        self._places |= {number: (PadLead(MODELS[n % len(MODELS)]), 1) for n, number in enumerate(gamepads)}
        for number in self._places:
            self.plug(number)

    def __contains__(self, number: int) -> bool:
        return number in self._places

    def press(self, number: int, key: Key, down: bool = True) -> None:
        match self._places[number]:
            case SetLead() as lead, place:
                lead.push(place, COLOURS[key], down)
            case PadLead() as lead, _:
                lead.pad.push(key, down)

    def release(self, number: int, key: Key) -> None:
        self.press(number, key, down=False)

    def held(self, number: int, key: Key) -> bool:
        lead, place = self._places[number]
        if isinstance(lead, SetLead):
            return lead.set.held(place, COLOURS[key])
        return isinstance(lead, PadLead) and key in lead.pad.held

    def lamp(self, number: int) -> bool:
        """Whether its red button is lit. A gamepad has no lamp."""
        lead, place = self._places[number]
        return isinstance(lead, SetLead) and lead.set.lamps[place - 1]

    def lead(self, number: int) -> Lead:
        """The four buzzers of a set share one."""
        return self._places[number][0]

    def unplug(self, number: int) -> None:
        self.usb.unplug(self.lead(number))

    def plug(self, number: int, port: int = 0) -> None:
        self.usb.plug(self.lead(number), port)

    def number_of(self, handset: str) -> int:
        """Who holds the handset that the driver knows by this id, or 0."""
        return next((n for n, (lead, place) in self._places.items() if handset == f"{lead.node}#{place}"), 0)

    def _output(self, place: int, report: bytes) -> None:
        for listener in self.outputs:
            listener(place, report)
