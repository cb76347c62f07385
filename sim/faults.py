"""Mistakes that a builder might make, to plant in the simulated table. Each is written `KIND:WHERE`."""

import re
from collections.abc import Iterable

from engine.errors import BadInput
from hardware.pins import BOXES, LAMPS, SHIFT_REGISTERS, Pins


def slug(signal: str) -> str:
    """A signal of the pin table as it is typed: `row-1`, `lamp-oe`, `next`."""
    return signal.lower().removesuffix(" key").replace("/", "").replace(" ", "-")


_WIRE = "|".join(slug(signal) for signal, _ in Pins().uses() if signal != "SPI0 CE1")
_COLUMN = "column-[1-8]"
_LINE = f"row-[1-4]|{_COLUMN}"
_BOX = f"box-({'|'.join(str(n) for n in range(1, BOXES + 1))})"
_BOX_KEY = f"{_BOX}-(yes|no)"
_LAMP = "|".join(LAMPS)
_USB = "pn532|strip"
_POD = "pod-[1-9][0-9]?"
_POD_KEY = f"{_POD}-(left|right|yes|no)"
_BUZZER_KEY = "buzzer-[1-4]-(red|blue|orange|green|yellow)"
_HANDSET_LEAD = "set|gamepad-[12]"
_DEAD_ON_A_HANDSET = f"{_BUZZER_KEY}|buzzer-[1-4]-lamp|set-lamps|gamepad-[12]-(yes|no|left|right)"


def _pair(*places: str) -> str:
    return "|".join(f"({place}),({place})" for place in places)


# Each kind: where it can be planted, and examples.
KINDS = {
    "cut": (
        f"{_WIRE}|{_BOX}|chip-[2-{SHIFT_REGISTERS}]|{_POD}|wifi|{_HANDSET_LEAD}|buzzer-[1-4]",
        "row-2, lamp-latch, box-3, chip-2, pod-1, wifi, set, buzzer-2, gamepad-1",
    ),
    "swap": (
        _pair(_WIRE, _BOX_KEY, _LAMP) + f"|(?P<pod>{_POD})-(left|right|yes|no),(?P=pod)-(left|right|yes|no)",
        "row-1,row-2 or sun,moon or box-1-yes,box-1-no",
    ),
    "short": (_pair(_LINE) + f"|({_LINE}),ground", "column-1,column-2 or row-3,ground"),
    "dead": (
        f"{_BOX_KEY}|{_LAMP}|antenna|speaker|{_POD_KEY}|{_POD}-(lamp|display)|{_DEAD_ON_A_HANDSET}"
        f"|{_USB}|pixel-([1-9]|[1-4][0-9]|50)",
        "box-2-no, fire-3, antenna, speaker, pod-1-left, pod-1-lamp, pod-1-display, "
        "buzzer-1-red, buzzer-1-lamp, set-lamps, gamepad-1-no, pn532, strip, pixel-20",
    ),
    "stuck": (f"{_BOX_KEY}|next|pause|{_POD_KEY}|{_BUZZER_KEY}", "box-4-yes, pause, pod-2-no, buzzer-1-red"),
    "reversed-diode": (_BOX_KEY, "box-5-no"),
    "no-diode": (_BOX_KEY, "box-5-no"),
    "no-pull-up": (f"{_COLUMN}|lamp-oe", "column-3, lamp-oe"),
    "unplugged": (f"speaker|network|handsets|{_USB}", "speaker, network, handsets, pn532, strip"),
    "rgb-lamp": (f"{_POD}|strip", "pod-1, strip"),
    "forbidden": (f"{_HANDSET_LEAD}|{_USB}", "set, gamepad-1, pn532, strip"),
    "held": (_USB, "pn532, strip"),
    "pixels": ("[1-9][0-9]?", "30"),
    "threaded": ("reversed|offset|gaps|shuffled", "reversed, offset, gaps, shuffled"),
}


class Faults:
    def __init__(self, written: Iterable[str] = ()) -> None:
        self._planted = [_read(fault) for fault in written]

    def has(self, kind: str, place: str) -> bool:
        return (kind, (place,)) in self._planted

    def places(self, kind: str) -> list[tuple[str, ...]]:
        return [places for planted, places in self._planted if planted == kind]

    def anywhere_on(self, place: str) -> bool:
        return any(place in places for _, places in self._planted)

    def last_pod(self) -> int:
        """The highest pod that has a fault, or 0."""
        pods = (place for _, places in self._planted for place in places if place.startswith("pod-"))
        return max((int(place.split("-")[1]) for place in pods), default=0)

    def instead_of(self, place: str) -> str:
        """What a wire that is meant for `place` really leads to."""
        for one, other in self.places("swap"):
            place = {one: other, other: one}.get(place, place)
        return place


def _read(fault: str) -> tuple[str, tuple[str, ...]]:
    kind, _, where = fault.lower().replace(" ", "").partition(":")
    if kind not in KINDS:
        raise BadInput(f"{fault!r} is not a fault. Write KIND:WHERE, with one of: {', '.join(KINDS)}.")
    pattern, examples = KINDS[kind]
    places = tuple(where.split(","))
    if not re.fullmatch(pattern, where) or len(set(places)) < len(places):
        raise BadInput(f"{fault!r} cannot be planted. After '{kind}:' comes a place such as {examples}.")
    return kind, places
