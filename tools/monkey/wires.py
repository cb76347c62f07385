"""A table with no simulated chips, which plays several times faster."""

from collections.abc import Hashable
from typing import cast

from hardware import clock, signals
from hardware.board import Colour, KeyDriver, LampDriver, PodDriver, ReaderDriver
from hardware.signals import Driver, Key, Listener, Signal
from sim.centre import SimCentre
from sim.plan import PODS
from sim.pods import SimPods
from sim.table import SimTable


class _WiredPods(PodDriver):
    def __init__(self, meanings: dict[str, Hashable]) -> None:
        self._meanings = meanings

    def show(self, pod: str, pixels: bytes, lamp: Colour, meaning: Hashable = None) -> None:
        self._meanings[pod] = meaning


class Wires(ReaderDriver):
    """Stands in for all the simulated parts and their drivers, and passes each press on as a signal."""

    def __init__(self, pods: list[int]) -> None:
        self._meanings: dict[str, Hashable] = {}
        self.field = self
        self.driver = _WiredPods(self._meanings)
        self._post: Listener = lambda signal: None
        self._pods = pods
        self._out: set[int] = set()
        self._scanning = False

    def drivers(self, boxes: bool) -> list[Driver]:
        keys = KeyDriver()
        keys.has_boxes = boxes
        return [keys, LampDriver(), self]

    def start(self, listener: Listener) -> None:
        self._post = listener
        for pod in self._pods:
            self._send(signals.PodArrived(self.id_of(pod)))

    def close(self) -> None:
        self._post = lambda signal: None

    def want(self, scanning: bool) -> None:
        self._scanning = scanning

    def working(self) -> bool:
        return True

    def id_of(self, pod: int) -> str:
        return f"pod {pod}"

    def press(self, number: int | None, key: Key, down: bool = True) -> None:
        if number is None:
            self._send(signals.HostKey(key, down))
        elif number not in self._pods:
            self._send(signals.BoxKey(number, key, down))
        elif number not in self._out:
            self._send(signals.PodKey(self.id_of(number), key, down, self._meanings.get(self.id_of(number))))

    def release(self, number: int | None, key: Key) -> None:
        self.press(number, key, down=False)

    def place(self, uid: str) -> None:
        if self._scanning:
            self._send(signals.TagArrived(uid))

    def remove(self, uid: str) -> None:
        self._send(signals.TagLeft(uid))

    def unplug(self, pod: int) -> None:
        for key in (Key.YES, Key.NO, Key.LEFT, Key.RIGHT):
            self.release(pod, key)
        self._out.add(pod)
        self._send(signals.PodLost(self.id_of(pod)))

    def plug(self, pod: int) -> None:
        self._out.discard(pod)
        self._send(signals.PodArrived(self.id_of(pod)))

    def _send(self, signal: Signal) -> None:
        clock.call_later(1, lambda: self._post(signal))


class WiredTable(SimTable):
    def parts(self) -> tuple[SimCentre, SimPods | None]:
        wires = Wires(pods := self.plan.numbers_of(PODS))
        return cast(SimCentre, wires), cast(SimPods, wires) if pods else None
