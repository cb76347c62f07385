"""Finds a PN532 and a WLED controller among the serial ports, and hands each to its driver.

The two often have the same USB ids, so a port must be opened and asked. Opening one can reset what is on
it, such as a 3D printer, and so `_may_open` is the only way in.
"""

import asyncio
import logging
from collections import Counter
from collections.abc import Coroutine, Sequence
from contextlib import suppress
from typing import Any

from hardware import clock
from hardware.board import Finding, PartFinder, PortOutcome
from hardware.reader import pn532_frames
from hardware.reader.pn532 import Pn532
from hardware.serial_parts.line import Bus, PartLine, Port
from hardware.serial_ports import PICO, is_forbidden, is_held, why_closed
from hardware.signals import Listener, PartsChanged
from hardware.strip import wled
from hardware.strip.driver import Strip

log = logging.getLogger("hardware.parts")

GLANCE_MS = 1000
# Opening its port may have restarted a controller, and a Pi can take 1.5 s over a port's first bytes.
ASK_MS, ASKS = 500, 12
# udev needs a moment to give a new port its group, so the first failures to open mean nothing.
QUICK_TRIES, SLOW_RETRY_MS = 3, 10_000

# Neither part takes the other's question for a command.
_QUESTION = wled.WHO_IS_THERE + pn532_frames.WAKE_UP
_UNOPENED = (PortOutcome.HELD, PortOutcome.FORBIDDEN, PortOutcome.BROKEN)


class Finder(PartFinder):
    """`by_itself`, it asks every USB port as it comes. Otherwise only the `named` ones, until `search`."""

    def __init__(
        self, bus: Bus, reader: Pn532, strip: Strip, named: Sequence[str] = (), by_itself: bool = False
    ) -> None:
        self._bus, self._reader, self._strip = bus, reader, strip
        self._named, self.by_itself = tuple(named), by_itself
        self._listener: Listener = lambda signal: None
        self._found: dict[Port, Finding] = {}
        self._lines: dict[Port, PartLine] = {}
        # Where each part was last found.
        self._homes: dict[PortOutcome, Port] = {}
        self._failures: Counter[Port] = Counter()
        self._tasks: set[asyncio.Task[None]] = set()
        self._timer: asyncio.TimerHandle | None = None
        self._seen: object = None
        self._look_at: int | None = None
        self._listing = self._search_wanted = self._has_searched = False

    def start(self, listener: Listener) -> None:
        self._listener = listener
        if self.by_itself or self._named:
            self._glance()

    def search(self) -> None:
        if not self._search_wanted:
            self._search_wanted = self._has_searched = True
            self._glance()
            self._listener(PartsChanged())

    def is_searching(self) -> bool:
        asking = any(finding.outcome is PortOutcome.ASKING for finding in self.findings() or ())
        return asking or self._search_wanted or self._listing

    def findings(self) -> list[Finding] | None:
        address = self._strip.address
        if not (self.by_itself or self._named or self._has_searched or address):
            return None
        found = [self._with_health(finding) for finding in self._found.values()]
        if address:
            found.append(self._with_health(Finding(address, PortOutcome.STRIP)))
        expected = dict.fromkeys((*self._named, *(port.path for port in self._homes.values())))
        here = {port.path for port in self._found}
        return found + [Finding(path, PortOutcome.GONE) for path in expected if path not in here]

    def close(self) -> None:
        self._listener = lambda signal: None
        if self._timer is not None:
            self._timer.cancel()
        for task in self._tasks:
            task.cancel()
        # The drivers close their own lines, after their last words.
        for port, line in self._lines.items():
            if port not in self._homes.values():
                line.close()

    def _may_open(self, port: Port, searching: bool) -> bool:
        if port.usb_id == PICO:
            return False
        if port.path in self._named:
            return True
        # A part that has been unplugged is known again by its USB ids and its socket.
        is_back = any(port[1:] == home[1:] and home not in self._lines for home in self._homes.values())
        return port.usb_id is not None and (searching or self.by_itself or is_back)

    def _glance(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
        self._timer = clock.call_later(GLANCE_MS, self._glance)
        if self._listing:
            return
        lost = [port for port, line in self._lines.items() if line.closed]
        for port in lost:
            self._forget(port)
        seen, self._seen = self._seen, self._bus.glance(self._named)
        is_due = self._look_at is not None and clock.now() >= self._look_at
        if lost or is_due or self._search_wanted or seen != self._seen:
            self._listing, self._look_at = True, None
            self._spawn(self._look())

    async def _look(self) -> None:
        """A port is opened only straight after its ids are read: by now its path may be a pod's."""
        searching = self._search_wanted
        try:
            ports = await self._bus.ports(self._named)
        except (OSError, TypeError, ValueError):  # pyserial trips over a port that is being unplugged.
            self._look_later(0)
            return
        finally:
            self._listing = False
        self._search_wanted &= not searching
        for port in self._found.keys() - ports:
            self._forget(port)
        for port in ports:
            if self._is_unsettled(port, searching) and self._may_open(port, searching):
                self._found[port] = Finding(port.path, PortOutcome.ASKING)
                self._spawn(self._ask(port))
        self._listener(PartsChanged())

    def _is_unsettled(self, port: Port, searching: bool) -> bool:
        if port not in self._found:
            return True
        outcome = self._found[port].outcome
        if outcome is PortOutcome.SPARE:
            return searching or any(home not in self._lines for home in self._homes.values())
        return outcome in _UNOPENED or (searching and outcome is PortOutcome.SILENT)

    async def _ask(self, port: Port) -> None:
        try:
            line = await self._bus.open(port.path)
        except Exception as error:  # A port that dies as it opens raises termios.error, which is no OSError.
            return self._failed(port, error)
        self._lines[port] = line
        self._failures.pop(port, None)
        kind = await _identify(line)
        if line.closed:
            return None
        part: Pn532 | Strip = self._reader if kind is PortOutcome.READER else self._strip
        if kind is PortOutcome.SILENT or part.is_attached():
            self._lines.pop(port).close()
            return self._settle(
                Finding(port.path, kind if kind is PortOutcome.SILENT else PortOutcome.SPARE), port
            )
        self._homes[kind] = port
        part.attach(line)
        return self._settle(Finding(port.path, kind), port)

    def _failed(self, port: Port, error: Exception) -> None:
        self._failures[port] += 1
        self._look_later(0 if self._failures[port] < QUICK_TRIES else SLOW_RETRY_MS)
        why = why_closed(port.path, error)
        if self._failures[port] == QUICK_TRIES:
            log.warning(why)
        outcome = PortOutcome.FORBIDDEN if is_forbidden(error) else PortOutcome.BROKEN
        self._settle(Finding(port.path, PortOutcome.HELD if is_held(error) else outcome, why), port)

    def _settle(self, finding: Finding, port: Port) -> None:
        self._found[port] = finding
        self._listener(PartsChanged())

    def _with_health(self, finding: Finding) -> Finding:
        if finding.outcome is PortOutcome.STRIP:
            return finding._replace(outcome=self._strip.outcome)
        is_mute = finding.outcome is PortOutcome.READER and not self._reader.working()
        return finding._replace(outcome=PortOutcome.MUTE) if is_mute else finding

    def _forget(self, port: Port) -> None:
        self._found.pop(port, None)
        self._failures.pop(port, None)
        if line := self._lines.pop(port, None):
            line.cut_off()

    def _look_later(self, ms: int) -> None:
        at = clock.now() + ms
        self._look_at = at if self._look_at is None else min(at, self._look_at)

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)


async def _identify(line: PartLine) -> PortOutcome:
    """READER, STRIP or SILENT."""
    frames, lines = pn532_frames.Parser(), wled.SerialProtocol()
    kind, over = PortOutcome.SILENT, asyncio.Event()

    def heard(data: bytes) -> None:
        nonlocal kind
        if pn532_frames.AWAKE in frames.feed(data):
            kind = PortOutcome.READER
        elif wled.Answer.HERE in lines.feed(data):
            kind = PortOutcome.STRIP
        if kind is not PortOutcome.SILENT:
            over.set()

    line.listen(heard, over.set)
    for _ in range(ASKS):
        line.write(_QUESTION)
        with suppress(TimeoutError):
            await asyncio.wait_for(over.wait(), ASK_MS / 1000)
            break
    return kind
