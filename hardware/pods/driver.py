"""All the pods of a table, known by their ids however they are plugged and unplugged."""

import asyncio
from collections import Counter
from collections.abc import Hashable

from firmware.protocol import SIZE
from hardware import clock
from hardware.board import Colour, PodDriver
from hardware.pods.lamp_orders import LampOrders
from hardware.pods.link import Link, log
from hardware.pods.ports import Ports, UsbPorts
from hardware.pods.session import NOTHING, Picture
from hardware.serial_ports import why_closed
from hardware.signals import Listener, PodArrived, PodLost, Signal

SCAN_MS = 500

# Long enough for a restart. A pod that comes back later may be in other hands, so it comes back blank.
KEEP_SCREEN_MS = 5000

# udev needs a moment to give a new port its group, so the first failures to open mean nothing.
OPEN_TRIES = 3


class Pods(PodDriver):
    """`Pods()` finds Picos on USB; `Pods(FixedPorts(paths))` uses just those paths."""

    def __init__(self, ports: Ports | None = None, orders: LampOrders | None = None) -> None:
        self.orders = orders or LampOrders()
        self._ports = ports or UsbPorts()
        # Only between `start` and `close`.
        self._listener: Listener | None = None
        self._register = _Register(self._report)
        self._links: dict[str, Link] = {}
        self._failures: Counter[str] = Counter()
        self._unopened: dict[str, str] = {}
        self._timer: asyncio.TimerHandle | None = None

    def start(self, listener: Listener) -> None:
        self._listener = listener
        self._scan()

    def show(self, pod: str, pixels: bytes, lamp: Colour, meaning: Hashable = None) -> None:
        if len(pixels) != SIZE:
            raise ValueError(f"a screen is {SIZE} bytes, not {len(pixels)}")
        if len(lamp) != 3 or min(lamp) < 0 or max(lamp) > 255:
            raise ValueError("a lamp's colour is three numbers from 0 to 255")
        self._register.show(pod, Picture(bytes(pixels), self.orders.arrange(pod, lamp), meaning))

    def problems(self) -> list[str]:
        """Why each attached Pico that is not in play is not, and how to fix that. These are logged too."""
        return [*self._unopened.values(), *(link.problem for link in self._links.values() if link.problem)]

    def close(self) -> None:
        self._listener = None
        if self._timer:
            self._timer.cancel()
        for link in self._links.values():
            link.close()

    def _report(self, signal: Signal) -> None:
        if self._listener:
            self._listener(signal)

    def _scan(self) -> None:
        self._timer = clock.call_later(SCAN_MS, self._scan)
        paths = self._ports.find()
        for path in self._failures.keys() - paths:
            self._clear_failures(path)
        for path, link in list(self._links.items()):
            if link.closed or path not in paths:
                del self._links[path]
                link.drop()
        for path in paths:
            if path not in self._links and self._listener:
                self._open(path)

    def _open(self, path: str) -> None:
        try:
            self._links[path] = Link(path, self._ports, self._register)
        except Exception as error:  # A port that dies as it opens raises termios.error, which is no OSError.
            self._failures[path] += 1
            if self._failures[path] == OPEN_TRIES:
                self._unopened[path] = why_closed(path, error)
                log.warning(self._unopened[path])
        else:
            self._clear_failures(path)

    def _clear_failures(self, path: str) -> None:
        self._failures.pop(path, None)
        self._unopened.pop(path, None)


class _Register:
    """Which pods are here, and what each should show."""

    def __init__(self, report: Listener) -> None:
        self.report = report
        self._here: dict[str, Link] = {}
        self._wanted: dict[str, Picture] = {}
        self._forgetting: dict[str, asyncio.TimerHandle] = {}

    def show(self, pod: str, picture: Picture) -> None:
        if pod in self._wanted:
            self._wanted[pod] = picture
            if link := self._here.get(pod):
                link.refresh()

    def wanted(self, pod: str) -> Picture:
        return self._wanted.get(pod, NOTHING)

    def link_to(self, pod: str) -> Link | None:
        return self._here.get(pod)

    def arrived(self, pod: str, link: Link) -> None:
        if timer := self._forgetting.pop(pod, None):
            timer.cancel()
        self._here[pod] = link
        self._wanted.setdefault(pod, NOTHING)
        self.report(PodArrived(pod))

    def lost(self, pod: str) -> None:
        del self._here[pod]
        self._forgetting[pod] = clock.call_later(KEEP_SCREEN_MS, lambda: self._forget(pod))
        self.report(PodLost(pod))

    def _forget(self, pod: str) -> None:
        del self._wanted[pod], self._forgetting[pod]
