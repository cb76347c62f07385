"""The simulated table, and a builder who knows of it only what can be seen, heard and probed."""

from collections.abc import Awaitable, Callable, Hashable
from functools import cached_property, partial
from itertools import groupby
from typing import TypeVar

from gpiozero import Factory

from hardware import clock
from hardware.board import Colour, HandsetDriver, SpeakerDriver
from hardware.phones.switchboard import Switchboard
from hardware.pins import LAMPS, Pins
from hardware.pods import Pods
from hardware.reader import Transceiver
from hardware.reader.pn532 import Pn532
from hardware.serial_parts.finder import Finder
from hardware.signals import HandsetKind, Key
from hardware.strip.driver import Strip
from hardware.strip.layout import Layout
from sim.faults import Faults
from sim.handsets.faulty import NUMBERS, FaultyHandsets
from sim.miswired import MiswiredCentre, MiswiredPods
from sim.phones.network import NETWORK, MemoryDriver
from sim.phones.page import SimPage
from sim.speaker import SilentSpeaker
from wolfmoot.doctor.tables import library_problems
from wolfmoot.serial_parts import UsbParts

T = TypeVar("T", bound=Hashable)

_CARD = "04a1b2c3d4e580"
_GLANCE_MS, _GLANCES = 200, 9
_REACH_MS, _PATIENCE_MS = 50, 150
_CARD_PATIENCE_MS = 2000


class MiswiredTable:
    """Offers the doctor the same parts as `RealTable`, simulated, and with the faults planted."""

    def __init__(self, pins: Pins, faults: Faults, pods: int, plugged_in: bool = False) -> None:
        self.centre = MiswiredCentre(pins, faults)
        self.may_have_rc522 = not (plugged_in or faults.anywhere_on("pn532"))
        self.layout = Layout()
        self._faults, self._pod_count = faults, pods
        self._speaker = SilentSpeaker()
        self._phones = MemoryDriver()
        self._phones.on_a_network = not faults.has("unplugged", "network")
        self._page = SimPage(self._phones, "seat", f"{NETWORK}.101")
        if faults.has("unplugged", "speaker"):
            self._speaker.unplug()

    @cached_property
    def hub(self) -> MiswiredPods:
        return MiswiredPods(self._pod_count, self._faults)

    @cached_property
    def held(self) -> FaultyHandsets:
        return FaultyHandsets(self._faults)

    def pod_number(self, pod: str) -> int:
        return next(n for n in range(1, self._pod_count + 1) if self.hub.id_of(n) == pod)

    def sounding(self) -> bool:
        return bool(self._speaker.said) and self._speaker.plugged and not self._faults.has("dead", "speaker")

    def open_page(self) -> None:
        if not self._faults.has("cut", "wifi"):
            self._page.open()

    def describe(self) -> str:
        return "the simulated table, which needs none of the Pi's libraries"

    def problems(self) -> list[str]:
        return library_problems()

    def factory(self) -> Factory:
        return self.centre.factory

    def radio(self) -> Transceiver:
        return self.centre.field

    def usb_parts(self) -> UsbParts:
        usb, reader, strip = self.centre.usb, Pn532(), Strip(self.layout)
        self.centre.plug_in(pn532=not self.may_have_rc522)
        return UsbParts(reader, strip, Finder(usb.bus, reader, strip, by_itself=True))

    def keep_layout(self, layout: Layout) -> None:
        self.layout = layout

    def speaker(self) -> SpeakerDriver:
        return self._speaker

    def pods(self) -> Pods:
        return self.hub.driver

    def handsets(self) -> list[HandsetDriver]:
        return self.held.drivers

    def phones(self) -> Switchboard:
        return self._phones

    def close(self) -> None:
        self._page.lock()
        self.centre.factory.close()


# What the doctor asks of a builder. A person reads the question's words; the simulated builder runs this.
Request = Callable[["SimBuilder"], Awaitable[str]]


class SimBuilder:
    """Each request's method returns the line that the builder types, which is shown to `typed`."""

    def __init__(self, table: MiswiredTable, typed: Callable[[str], None]) -> None:
        self._table, self._centre, self._typed = table, table.centre, typed

    async def answer(self, request: Request) -> str:
        line = await request(self)
        if line != "y":
            self._typed(line)
        return line

    async def see_any_lamp(self) -> str:
        return _yes(bool(await self._blinking()))

    async def see_lamp(self, lamp: str) -> str:
        blinking = await self._blinking()
        return "y" if blinking == [lamp] else " ".join(blinking) or "n"

    async def see_lamps_in_turn(self) -> str:
        sights = []
        for _ in range(2 * len(LAMPS) + 2):
            await clock.sleep(_GLANCE_MS)
            sights.append(self._centre.lit)
        return _yes([lamp for lit, _ in groupby(sights) for lamp in lit][: len(LAMPS)] == list(LAMPS))

    async def name_colour(self) -> str:
        await clock.sleep(_GLANCE_MS)
        return _hue(self._centre.usb.wled.pixels[0])

    async def agree(self) -> str:
        return "y"

    async def probe(self, signal: str) -> str:
        """Does it blink at its far end?"""
        return _yes(len(await _watch(lambda: self._centre.far_end(signal).level)) > 1)

    async def press(self, box: int | None, key: Key) -> str:
        return await _tap(partial(self._centre.press, box, key), partial(self._centre.release, box, key))

    async def press_pod(self, pod: str, key: Key) -> str:
        hub, n = self._table.hub, self._table.pod_number(pod)
        return await _tap(partial(hub.press, n, key), partial(hub.release, n, key))

    async def see_pod_screen(self, pod: str, pixels: bytes) -> str:
        return _yes(await _watch(partial(self._table.hub.pixels, self._table.pod_number(pod))) == {pixels})

    async def see_pod_lamp(self, pod: str, screens: tuple[bytes, ...]) -> str:
        """Is it the colour that its screen names, as that goes from red to green to blue?"""
        hub, n = self._table.hub, self._table.pod_number(pod)
        sights = await _watch(lambda: (hub.pixels(n), _hue(hub.lamp(n))), 2 * _GLANCES)
        return _yes(sights == set(zip(screens, "rgb", strict=True)))

    async def name_pod_lamp(self, pod: str) -> str:
        await clock.sleep(_GLANCE_MS)
        return _hue(self._table.hub.lamp(self._table.pod_number(pod)))

    async def try_handset(self, kind: HandsetKind, place: int) -> str:
        held = self._table.held
        number = [it for it in NUMBERS[kind] if not held.lead(it).forbidden][place - 1]
        more = (Key.NEXT, Key.PAUSE) if kind is HandsetKind.BUZZERS else (Key.RIGHT,)
        for key in (Key.YES, Key.NO, Key.LEFT, *more):
            await _tap(partial(held.press, number, key), partial(held.release, number, key))
        await clock.sleep(_PATIENCE_MS)
        return "n"

    async def see_buzzer(self, handset: str) -> str:
        held = self._table.held
        await clock.sleep(_GLANCE_MS)
        return _yes(list(filter(held.lamp, NUMBERS[HandsetKind.BUZZERS])) == [held.number_of(handset)])

    async def open_page(self) -> str:
        self._table.open_page()
        await clock.sleep(_CARD_PATIENCE_MS)
        return "n"

    async def move_card(self, onto_reader: bool) -> str:
        (self._centre.field.place if onto_reader else self._centre.field.remove)(_CARD)
        await clock.sleep(_CARD_PATIENCE_MS)
        return "n"

    async def listen(self) -> str:
        return _yes(True in await _watch(self._table.sounding))

    async def _blinking(self) -> list[str]:
        sights = await _watch(lambda: self._centre.lit)
        return [lamp for lamp in LAMPS if len({lamp in lit for lit in sights}) > 1]


async def _watch(look: Callable[[], T], glances: int = _GLANCES) -> set[T]:
    sights = set()
    for _ in range(glances):
        await clock.sleep(_GLANCE_MS)
        sights.add(look())
    return sights


async def _tap(press: Callable[[], None], release: Callable[[], None]) -> str:
    """Hold a key until the doctor has seen it, and say so if it never does."""
    await clock.sleep(_REACH_MS)
    press()
    try:
        await clock.sleep(_PATIENCE_MS)
    finally:
        release()
    return "n"


def _hue(colour: Colour) -> str:
    return "rgb"[colour.index(max(colour))] if any(colour) else "n"


def _yes(so: bool) -> str:
    return "y" if so else "n"
