"""The simulated table, and a builder who knows of it only what can be seen, heard and probed."""

from collections.abc import Callable, Hashable
from functools import cached_property, partial
from typing import TypeVar

from gpiozero import Factory

from hardware import clock
from hardware.board import Colour, PhoneDriver, SpeakerDriver
from hardware.pins import LAMPS, Pins
from hardware.pods import Pods
from hardware.reader import Transceiver
from sim.faults import Faults
from sim.miswired import MiswiredCentre, MiswiredPods
from sim.phones.network import NETWORK, MemoryDriver
from sim.phones.page import SimPage
from sim.speaker import SilentSpeaker
from wolfmoot.doctor import requests
from wolfmoot.doctor.tables import library_problems

T = TypeVar("T", bound=Hashable)

_CARD = "04a1b2c3d4e580"
_GLANCE_MS, _GLANCES = 200, 9
_REACH_MS, _PATIENCE_MS = 50, 150
_CARD_PATIENCE_MS = 2000


class _Offline(MemoryDriver):
    def addresses(self) -> list[str]:
        return ["http://127.0.0.1:8080"]


class SimTable:
    def __init__(self, pins: Pins, faults: Faults, pods: int) -> None:
        self.centre = MiswiredCentre(pins, faults)
        self._faults, self._pod_count = faults, pods
        self._speaker = SilentSpeaker()
        self._phones = _Offline() if faults.has("unplugged", "network") else MemoryDriver()
        self._page = SimPage(self._phones, "seat", f"{NETWORK}.101")
        if faults.has("unplugged", "speaker"):
            self._speaker.unplug()

    @cached_property
    def hub(self) -> MiswiredPods:
        return MiswiredPods(self._pod_count, self._faults)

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

    def speaker(self) -> SpeakerDriver:
        return self._speaker

    def pods(self) -> Pods:
        return self.hub.driver

    def phones(self) -> PhoneDriver:
        return self._phones

    def close(self) -> None:
        self._page.lock()
        self.centre.factory.close()


class SimBuilder:
    """`typed` is shown each line that the builder types."""

    def __init__(self, table: SimTable, typed: Callable[[str], None]) -> None:
        self._table, self._centre, self._typed = table, table.centre, typed

    async def answer(self, request: requests.Request) -> str:
        line = await self._run(request)
        if line != "y":
            self._typed(line)
        return line

    async def _run(self, request: requests.Request) -> str:
        table, centre = self._table, self._centre
        match request:
            case requests.SeeAnyLamp():
                return _yes(bool(await self._blinking()))
            case requests.SeeLamp(lamp):
                blinking = await self._blinking()
                return "y" if blinking == [lamp] else " ".join(blinking) or "n"
            case requests.Probe(signal):
                return _yes(len(await _watch(lambda: centre.far_end(signal).level)) > 1)
            case requests.Press(box, key):
                return await _tap(partial(centre.press, box, key), partial(centre.release, box, key))
            case requests.PressPod(pod, key):
                n = table.pod_number(pod)
                return await _tap(partial(table.hub.press, n, key), partial(table.hub.release, n, key))
            case requests.SeePodScreen(pod, pixels):
                return _yes(await _watch(partial(table.hub.pixels, table.pod_number(pod))) == {pixels})
            case requests.SeePodLamp(pod, screens):
                n = table.pod_number(pod)
                sights = await _watch(lambda: (table.hub.pixels(n), _hue(table.hub.lamp(n))), 2 * _GLANCES)
                return _yes(sights == set(zip(screens, "rgb", strict=True)))
            case requests.NamePodLamp(pod):
                await clock.sleep(_GLANCE_MS)
                return _hue(table.hub.lamp(table.pod_number(pod)))
            case requests.OpenPage():
                table.open_page()
                await clock.sleep(_CARD_PATIENCE_MS)
                return "n"
            case requests.MoveCard(onto_reader):
                (centre.field.place if onto_reader else centre.field.remove)(_CARD)
                await clock.sleep(_CARD_PATIENCE_MS)
                return "n"
            case requests.Listen():
                return _yes(True in await _watch(table.sounding))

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
