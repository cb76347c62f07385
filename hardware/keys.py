"""The host keys and the seat boxes' diode matrix, debounced."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial

from gpiozero import Factory, OutputDevice

from hardware import clock
from hardware.board import KeyDriver
from hardware.inputs import FactoryInputs, Inputs
from hardware.pins import BOXES, Pins, crossing
from hardware.signals import BoxKey, HostKey, Key, Listener

OpenInputs = Callable[[Sequence[int]], Inputs]

SCAN_MS = 5
SETTLE_SECONDS = 50e-6
# A key held this long is taken to be stuck, and its column is then looked at less often.
STUCK_MS = 10_000
STUCK_SCAN_MS = 25

# A set of keys is a number. Each row of the matrix is one byte of it, and the host keys come after.
_MATRIX = (1 << 32) - 1
_NEXT, _PAUSE = 1 << 32, 1 << 33
_HOST_KEYS = {_NEXT: Key.NEXT, _PAUSE: Key.PAUSE}
_BOX_KEYS = {
    1 << 8 * row + column: (box, key)
    for box in range(1, BOXES + 1)
    for key in (Key.YES, Key.NO)
    for row, column in [crossing(box, key)]
}


class KeyWires:
    """The keys' pins, with no debouncing. At rest every row is low, so any key pulls its column down."""

    def __init__(
        self, pins: Pins, factory: Factory, boxes: bool = True, inputs: OpenInputs | None = None
    ) -> None:
        self._factory = factory
        rows, columns = (pins.rows, pins.columns) if boxes else ((), ())
        self._devices = [OutputDevice(pin, pin_factory=factory) for pin in rows]
        self._rows = [device.pin for device in self._devices]
        self._inputs = (inputs or partial(FactoryInputs, factory))((pins.next, pins.pause, *columns))

    def watch(self, on_edge: Callable[[], None]) -> None:
        """`on_edge` may be called on another thread."""
        self._inputs.watch(on_edge)

    def low(self) -> int:
        """The inputs that are low now: the columns as the lowest byte, and the host keys."""
        low = self._inputs.low()
        return (low & 0b11) << 32 | low >> 2

    def drive(self, low_rows: int) -> None:
        """Pull these rows low, a bit for each, and the others high."""
        for n, row in enumerate(self._rows):
            row.state = not low_rows >> n & 1
        self._settle()

    def scan(self) -> int:
        """Every key that is closed at this moment."""
        low = self.low()
        closed = low & ~_MATRIX
        if not (columns := low & _MATRIX):
            return closed
        for row in self._rows:
            row.state = True
        for n, row in enumerate(self._rows):
            row.state = False
            self._settle()
            closed |= (self.low() & columns) << 8 * n
            row.state = True
        self.drive(0b1111)
        return closed

    def _settle(self) -> None:
        """Three metres of cable take a moment to charge; a sleep this short would overshoot many times."""
        factory = self._factory
        start = factory.ticks()
        while factory.ticks_diff(factory.ticks(), start) < SETTLE_SECONDS:
            pass

    def close(self) -> None:
        self._inputs.close()
        for device in self._devices:
            device.close()
        self._devices, self._rows = [], []


class Keys(KeyDriver):
    """A key is down once two scans in a row say so, and up once three do: a contact bounces, noise is brief.

    Scans fall on multiples of 5 ms of table time, whoever woke the driver. So the moment at which a press
    is reported does not depend on the presses of others, which may be secret.
    """

    def __init__(
        self, pins: Pins, factory: Factory, boxes: bool = True, inputs: OpenInputs | None = None
    ) -> None:
        self.has_boxes = boxes
        self._wires = KeyWires(pins, factory, boxes, inputs)
        self._down = 0
        self._earlier = (0, 0)
        self._held_since: dict[int, int] = {}
        self._scanned_at = -SCAN_MS
        self._timer: asyncio.TimerHandle | None = None
        self._asleep = False
        self._closed = False

    def start(self, listener: Listener) -> None:
        self._listener = listener
        self._loop = asyncio.get_running_loop()
        self._wires.watch(self._on_edge)
        self._scan_soon(SCAN_MS)

    def close(self) -> None:
        self._closed, self._asleep = True, False
        if self._timer is not None:
            self._timer.cancel()
        self._wires.close()

    def _on_edge(self) -> None:
        """This may run on lgpio's thread, where one exception would silence every key for good."""
        if self._asleep:
            with suppress(RuntimeError):  # The loop has closed.
                self._loop.call_soon_threadsafe(self._wake)

    def _wake(self) -> None:
        """An edge proves nothing, as scanning makes edges too. Only a level that is news is worth a scan."""
        if self._asleep and self._wires.low() != _at_rest(self._down):
            self._asleep = False
            self._scan_soon(SCAN_MS)

    def _scan_soon(self, period: int) -> None:
        if self._timer is not None:
            self._timer.cancel()
        earliest = max(clock.now(), self._scanned_at + 1)
        # After a scan that ran late, the next must not come so soon that one spike is seen by both.
        due = max(earliest + -earliest % period, self._scanned_at + SCAN_MS - 1)
        self._timer = clock.call_at(due, self._scan_last)

    def _scan_last(self) -> None:
        """Let whatever else is due at this moment go first, so that the order of timers decides nothing."""
        self._timer = self._loop.call_later(0, self._scan)

    def _scan(self) -> None:
        self._asleep, self._timer = False, None
        self._scanned_at = clock.now()
        closed = self._wires.scan()
        oldest, previous = self._earlier
        self._earlier = (previous, closed)
        moved = ~self._down & closed & previous | self._down & ~(closed | previous | oldest)
        self._down ^= moved
        for bit in _each(moved & _MATRIX):
            if self._held_since.pop(bit, None) is None:
                self._held_since[bit] = self._scanned_at
        self._plan()
        for bit in _each(moved):
            self._report(bit)

    def _plan(self) -> None:
        """A second key on a held column makes no edge, so the matrix is scanned while any of it is down."""
        settled = self._earlier == (self._down, self._down)
        if not settled or any(self._scanned_at - since < STUCK_MS for since in self._held_since.values()):
            self._scan_soon(SCAN_MS)
            return
        if self._held_since:
            self._scan_soon(STUCK_SCAN_MS)
        self._asleep = True
        self._wake()  # An edge during the scan woke nobody.

    def _report(self, bit: int) -> None:
        if self._closed:
            return
        down = bool(self._down & bit)
        self._listener(HostKey(_HOST_KEYS[bit], down) if bit in _HOST_KEYS else BoxKey(*_BOX_KEYS[bit], down))


def _at_rest(keys: int) -> int:
    """The inputs that these keys hold low while every row is low."""
    return keys & ~_MATRIX | (keys | keys >> 8 | keys >> 16 | keys >> 24) & 0xFF


def _each(keys: int) -> Iterator[int]:
    while keys:
        bit = keys & -keys
        yield bit
        keys ^= bit
