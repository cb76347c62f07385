"""What a person at the table could hear and see, and what they did, as records with a time and a kind."""

import zlib
from collections.abc import Callable
from typing import Any

from controller.seats.phone_screens import SeatPage
from engine.events import Ended, Event, Seat
from hardware import clock
from hardware.pins import LAMPS
from hardware.pods.screen import Screen, render, words
from sim.hands import Hands
from sim.observers import SimObserver
from sim.phones import SimPhones
from sim.phones.text import page_words
from sim.pods import SimPods

Record = dict[str, Any]
# A pod may be this many screens behind the controller.
IN_FLIGHT = 4


class GameTrace(SimObserver):
    """What every trace has, whatever the table: speech, phases and the ending."""

    def __init__(self, write: Callable[[Record], object]) -> None:
        self._write = write

    def said(self, text: str, ms: int) -> None:
        self._record("say", text=text)

    def phase(self, name: str) -> None:
        self._record("phase", name=name)

    def event(self, event: Event) -> None:
        if isinstance(event, Ended):
            self._record("end", winners=list(event.winners))

    def _record(self, kind: str, **fields: Any) -> None:
        self._write({"t": clock.now(), "kind": kind, **fields})


class Trace(GameTrace):
    """Lamps, pixels and pages are taken at the simulated devices, not from the controller."""

    def __init__(
        self, write: Callable[[Record], object], pods: SimPods | None, phones: SimPhones | None, hands: Hands
    ) -> None:
        super().__init__(write)
        self._pods, self._phones, self._hands = pods, phones, hands
        self._pages: dict[int, bytes] = {}
        self._sent: dict[str, list[Screen]] = {}
        self._pixels: dict[int, bytes] = {}

    def drawn(self, pod: str, screen: Screen) -> None:
        self._sent[pod] = [screen, *self._sent.get(pod, ())][:IN_FLIGHT]

    def lamps_changed(self, lit: frozenset[str]) -> None:
        self._record("lamps", lit=[lamp for lamp in LAMPS if lamp in lit])

    def pressed(self, seat: Seat | None, key: str) -> None:
        self._record("key", seat=seat, key=key)

    def placed(self, uid: str) -> None:
        self._record("tag", uid=uid)

    def pod_changed(self, number: int) -> None:
        assert self._pods is not None
        pixels = self._pods.pixels(number)
        if pixels != self._pixels.get(number):
            self._pixels[number] = pixels
            sent = self._sent.get(self._pods.id_of(number), ())
            text = next((words(screen) for screen in sent if render(screen) == pixels), "")
            self._record("screen", seat=self._seat_of(number), text=text, crc=zlib.crc32(pixels))

    def page_changed(self, number: int) -> None:
        assert self._phones is not None
        page = self._phones.page(number)
        if page.sent != self._pages.get(number) and isinstance(screen := page.screen, SeatPage):
            self._pages[number] = page.sent
            seat = (screen.shared and screen.shared.holder) or self._seat_of(number)
            self._record("screen", seat=seat, text=page_words(screen), crc=zlib.crc32(page.sent))

    def _seat_of(self, number: int) -> Seat:
        """A device with no seat goes by its own number."""
        numbers = self._hands.numbers
        return numbers.index(number) + 1 if number in numbers else number
