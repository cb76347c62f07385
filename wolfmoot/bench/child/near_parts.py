"""The table's end of a PN532 and a pixel string on ptys: the real drivers, with a watch on each frame."""

import json
import subprocess
import sys
from collections.abc import Callable

from hardware.lamps import Lamps
from hardware.pins import Pins
from hardware.reader import Reader
from hardware.reader.pn532 import Pn532
from hardware.serial_parts.finder import Finder
from hardware.serial_parts.line import PartLine
from hardware.serial_parts.system import SystemBus
from hardware.signals import Driver
from hardware.strip.driver import Strip
from hardware.strip.layout import THREADING, Layout
from hardware.strip.wled import Protocol, SerialProtocol
from sim.centre import SimCentre


class _TappedLine(PartLine):
    """`awaits_answer` is true from a question until the next bytes come."""

    def __init__(self, line: PartLine, on_frame: Callable[[frozenset[str]], None]) -> None:
        super().__init__()
        self._line, self._on_frame = line, on_frame
        self.awaits_answer = False
        line.listen(self._hear, self.cut_off)

    def write(self, data: bytes) -> None:
        self._line.write(data)
        if data.startswith(b"Ada"):
            self._on_frame(frozenset(it for n, it in enumerate(THREADING, 2) if any(data[3 * n : 3 * n + 3])))
        self.awaits_answer |= data in (SerialProtocol.ping, *SerialProtocol.set_up)

    def _hear(self, data: bytes) -> None:
        self.awaits_answer = False
        self._receive(data)

    def _let_go(self, wait: bool) -> None:
        self._line.close(wait)


class _TappedStrip(Strip):
    def __init__(self, on_frame: Callable[[frozenset[str]], None]) -> None:
        super().__init__(Layout())
        self._on_frame = on_frame
        self.line: _TappedLine | None = None

    def attach(self, line: PartLine, protocol: Protocol | None = None) -> None:
        self.line = _TappedLine(line, self._on_frame)
        super().attach(self.line, protocol)


class PtyCentre(SimCentre):
    """Its lamps are `lit` once their frame is written. The models' process ends when ours does."""

    def __init__(self, pins: Pins) -> None:
        super().__init__(pins)
        command = [sys.executable, "-m", "sim.serial_parts.terminals"]
        self._far = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")
        assert self._far.stdout is not None
        self._reader, self._strip = Pn532(), _TappedStrip(self.see)
        self._finder = Finder(SystemBus(), self._reader, self._strip, json.loads(self._far.stdout.readline()))

    def drivers(self, boxes: bool = True) -> list[Driver]:
        keys = [it for it in super().drivers(boxes) if not isinstance(it, Lamps | Reader)]
        return [*keys, self._reader, self._strip, self._finder]

    def is_up(self) -> bool:
        """Whether both parts work, and no answer is on its way that a jump of the clock would make late."""
        line = self._strip.line
        return self._reader.working() and self._strip.can_be_seen() and not (line and line.awaits_answer)

    def stop(self) -> None:
        self._far.communicate()
