"""The simulated parts as a builder might get them wrong."""

import errno
from collections.abc import Callable
from functools import partial
from random import Random

from firmware.protocol import DARK
from hardware.board import Colour
from hardware.pins import BOXES, LAMPS, SHIFT_REGISTERS, Pins, crossing
from hardware.signals import Key
from sim.centre import Contacts, SimCentre
from sim.faults import Faults, slug
from sim.gpio.header import Wire
from sim.gpio.matrix import Network
from sim.pods import SimPods


class MiswiredCentre(SimCentre):
    def __init__(self, pins: Pins, faults: Faults) -> None:
        self._faults = faults
        self._pin_of = {slug(signal): pin for signal, pin in pins.uses()}
        self._loose: dict[str, Wire] = {}
        super().__init__(pins)
        for chip in range(2, SHIFT_REGISTERS + 1):
            if faults.has("cut", f"chip-{chip}"):
                self._registers.cut_before(chip)
        for name in self._pin_of:
            if faults.has("no-pull-up", name):
                self._end(name).fit_pull_up(False)
            if name.startswith("reader") and (faults.has("cut", name) or faults.instead_of(name) != name):
                self.field.go_deaf()
        self.field.in_range = not faults.has("dead", "antenna")
        self._spoil_string()

    def plug_in(self, pn532: bool) -> None:
        """The pixel string, and a PN532 if the table has one. Call it inside the loop."""
        usb, faults = self.usb, self._faults
        for name, device in {"strip": usb.wled, **({"pn532": usb.pn532} if pn532 else {})}.items():
            for kind, number in (("forbidden", errno.EACCES), ("held", errno.EBUSY)):
                if faults.has(kind, name):
                    usb.bus.refusals[device] = OSError(number, kind)
            if not faults.has("unplugged", name):
                usb.bus.plug(device)
        usb.pn532.hung, usb.wled.hung = faults.has("dead", "pn532"), faults.has("dead", "strip")

    def _spoil_string(self) -> None:
        usb, faults = self.usb, self._faults
        holes = list(usb.holes)
        if faults.has("threaded", "shuffled"):
            Random(0).shuffle(holes)
        if faults.has("threaded", "gaps"):
            holes[BOXES:BOXES] = ["", ""]
        if faults.has("threaded", "reversed"):
            holes.reverse()
        holes[:0] = [""] * 9 * faults.has("threaded", "offset")
        # A dead pixel passes nothing on to those behind it.
        dead = [n for n in range(len(holes)) if faults.has("dead", f"pixel-{n + 1}")]
        usb.holes = tuple(holes[: min(dead, default=None)])
        for (count,) in faults.places("pixels"):
            usb.wled.count = int(count)
        usb.wled.swaps_red_and_green = faults.has("rgb-lamp", "strip")

    def far_end(self, signal: str) -> Wire:
        return self._end(slug(signal))

    def _end(self, name: str) -> Wire:
        if self._faults.has("cut", name):
            return self._loose.setdefault(name, Wire())
        return self.factory.wires[self._pin_of[self._faults.instead_of(name)]]

    def _wire_keys(self) -> Contacts:
        lines = {name: self._end(name) for name in self._pin_of if name.startswith(("row", "column"))}
        network = Network([*lines.values(), self._end("next"), self._end("pause")])
        for name, wire in lines.items():
            wire.fit_pull_up(name.startswith("column"))
        for one, other in self._faults.places("short"):
            a, b = lines[one], lines.get(other, network.ground)
            network.connect(f"{one},{other}", [(a, b), (b, a)], True)
        contacts: Contacts = {
            (None, key): self._contact(network, key, [(network.ground, self._end(key))])
            for key in (Key.NEXT, Key.PAUSE)
        }
        for box in range(1, BOXES + 1):
            for key in (Key.YES, Key.NO):
                contacts[box, key] = self._contact(network, f"box-{box}-{key}", self._paths(box, key))
        return contacts

    def _contact(self, network: Network, name: str, paths: list[tuple[Wire, Wire]]) -> Callable[[bool], None]:
        if self._faults.has("stuck", name):
            network.connect(f"stuck {name}", paths, True)
        return partial(network.connect, name, paths)

    def _paths(self, box: int, key: Key) -> list[tuple[Wire, Wire]]:
        faults, name = self._faults, f"box-{box}-{key}"
        if faults.has("dead", name) or faults.has("cut", f"box-{box}"):
            return []
        _, socket, contact = faults.instead_of(name).split("-")
        r, c = crossing(int(socket), Key(contact))
        row, column = self._end(f"row-{r + 1}"), self._end(f"column-{c + 1}")
        if faults.has("no-diode", name):
            return [(row, column), (column, row)]
        return [(column, row)] if faults.has("reversed-diode", name) else [(row, column)]

    def _lamps_on(self, outputs: int) -> frozenset[str]:
        lit = (self._faults.instead_of(lamp) for n, lamp in enumerate(LAMPS) if outputs >> n & 1)
        return frozenset(lamp for lamp in lit if not self._faults.has("dead", lamp))


class MiswiredPods(SimPods):
    """Make these inside the loop."""

    def __init__(self, count: int, faults: Faults) -> None:
        self._faults = faults
        super().__init__(count)
        for n in range(1, count + 1):
            self.set_display(n, not faults.has("dead", f"pod-{n}-display"))
            self.restart(n)
            if faults.has("cut", f"pod-{n}"):
                self.unplug(n)
            for key in (Key.LEFT, Key.RIGHT, Key.YES, Key.NO):
                if faults.has("stuck", f"pod-{n}-{key}"):
                    self.press(n, key)

    def press(self, n: int, key: Key) -> None:
        if not self._faults.has("dead", f"pod-{n}-{key}"):
            super().press(n, self._wired_to(n, key))

    def release(self, n: int, key: Key) -> None:
        if not self._faults.has("stuck", f"pod-{n}-{key}"):
            super().release(n, self._wired_to(n, key))

    def lamp(self, n: int) -> Colour:
        red, green, blue = DARK if self._faults.has("dead", f"pod-{n}-lamp") else super().lamp(n)
        return (green, red, blue) if self._faults.has("rgb-lamp", f"pod-{n}") else (red, green, blue)

    def _wired_to(self, n: int, key: Key) -> Key:
        return Key(self._faults.instead_of(f"pod-{n}-{key}").rpartition("-")[2])
