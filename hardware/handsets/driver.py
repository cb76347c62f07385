"""What the handsets' drivers share: finding devices as they are plugged in, and reporting what changes."""

import asyncio
import os
from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from hardware import clock
from hardware.board import HandsetDriver
from hardware.errors import HardwareError
from hardware.signals import HandsetArrived, HandsetKey, HandsetLost, Listener, Signal

Warn = Callable[[str], object]

SCAN_MS = 500
# udev needs a moment to give a new node its group, so the first failures to open mean nothing.
OPEN_TRIES = 3

# Vendor and product. The second is the wireless receiver's, and some wired sets have it too.
BUZZ_IDS = ((0x054C, 0x0002), (0x054C, 0x1000))


class Found(NamedTuple):
    """`path` opens a device, and changes as it is replugged. `port` is its USB socket, if that is known."""

    path: str
    port: str
    model: str


def last_change(folder: str) -> int:
    """A number that changes whenever a node comes or goes there. Reading the nodes' ids costs far more."""
    try:
        return os.stat(folder).st_mtime_ns
    except OSError:
        return 0


def not_allowed(what: str, rule: str) -> str:
    return (
        f"{what} may not be opened by this user. On a Pi, run: sudo hardware/setup/install.sh. On a laptop, "
        f"run this and then replug it: echo '{rule}, TAG+=\"uaccess\"' "
        "| sudo tee -a /etc/udev/rules.d/70-wolfmoot-handsets.rules"
    )


class UsbHandsets(HandsetDriver):
    """A subclass finds, opens and closes its devices, and calls `_set_down` and `_lose`.

    `warn` is told each problem once.
    """

    def __init__(self, warn: Warn) -> None:
        self._warn = warn
        # Only between `start` and `close`.
        self._listener: Listener | None = None
        self._timer: asyncio.TimerHandle | None = None
        # The handsets of each open device, and the buttons that are down on each handset.
        self._handsets: dict[str, list[str]] = {}
        self._down: dict[str, frozenset[str]] = {}
        self._failures: Counter[str] = Counter()
        self._problems: dict[str, str] = {}

    def start(self, listener: Listener) -> None:
        self._listener = listener
        self._scan()

    def problems(self) -> list[str]:
        return list(self._problems.values())

    def close(self) -> None:
        self._listener = None
        if self._timer is not None:
            self._timer.cancel()
        for path in list(self._handsets):
            self._lose(path)

    def _find(self) -> Sequence[Found]:
        """Asked twice a second. Raise HardwareError if nothing can ever be found."""
        raise NotImplementedError

    def _open(self, found: Found) -> int:
        """Return how many handsets it has, or raise HardwareError with the fix."""
        raise NotImplementedError

    def _close(self, path: str) -> None:
        raise NotImplementedError

    def _set_down(self, path: str, place: int, buttons: frozenset[str]) -> None:
        """These are all that are down now, on the device's handset at this place, counted from 0."""
        if path not in self._handsets:
            return
        handset = self._handsets[path][place]
        before, self._down[handset] = self._down[handset], buttons
        for button in (*sorted(before - buttons), *sorted(buttons - before)):
            self._report(HandsetKey(handset, button, button in buttons))

    def _lose(self, path: str) -> None:
        if path in self._handsets:
            self._close(path)
            self._problems.pop(path, None)
            for handset in self._handsets.pop(path):
                del self._down[handset]
                self._report(HandsetLost(handset))

    def _note_problem(self, path: str, problem: str) -> None:
        if path not in self._problems:
            self._problems[path] = problem
            self._warn(problem)

    def _report(self, signal: Signal) -> None:
        if self._listener is not None:
            self._listener(signal)

    def _scan(self) -> None:
        try:
            found = {each.path: each for each in self._find()}
        except HardwareError as error:
            self._note_problem("", str(error))
            return
        self._timer = clock.call_later(SCAN_MS, self._scan)
        for path in self._failures.keys() - found.keys():
            self._forget_failures(path)
        for path in [path for path in self._handsets if path not in found]:
            self._lose(path)
        for path, each in found.items():
            if path not in self._handsets:
                self._try_to_open(each)

    def _try_to_open(self, found: Found) -> None:
        path = found.path
        try:
            count = self._open(found)
        except HardwareError as error:
            self._failures[path] += 1
            if self._failures[path] >= OPEN_TRIES:
                self._note_problem(path, str(error))
            return
        self._forget_failures(path)
        self._handsets[path] = [f"{path}#{n}" for n in range(1, count + 1)]
        for n, handset in enumerate(self._handsets[path], 1):
            self._down[handset] = frozenset()
            self._report(HandsetArrived(handset, self.kind, found.port, f"{found.model} #{n}"))

    def _forget_failures(self, path: str) -> None:
        self._failures.pop(path, None)
        self._problems.pop(path, None)
