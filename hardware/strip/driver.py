"""Shows the lamps on a pixel string, and keeps its controller from showing anything else."""

import asyncio
import logging
from collections.abc import Callable

from hardware import clock
from hardware.board import LampDriver, PortOutcome
from hardware.pins import LAMPS
from hardware.serial_parts.line import PartLine
from hardware.signals import Health, Listener, Part, PartsChanged
from hardware.strip.layout import RING, Layout, colour_of
from hardware.strip.network import NetworkLine
from hardware.strip.wled import Answer, Protocol, SerialProtocol, UdpProtocol

log = logging.getLogger("hardware.parts")

# WLED gives up on frames after 2.5 s. The beat is steady, so that its timing says nothing about the lamps.
BEAT_MS = 1000
MISSES_TO_LOSE = 3
USUAL_BRIGHTNESS = 60


def too_short(count: int, needed: int) -> str:
    return (
        f"The WLED controller is set to {count} pixels, and the lamps need {needed}. Open its web page (on "
        "its own Wi-Fi, WLED-AP with the password wled1234, that is http://4.3.2.1), choose Config and LED "
        "Preferences, set Length to the number of pixels on the string, and save."
    )


class Strip(LampDriver):
    """With an `address` it goes there. Otherwise the finder gives it a line whenever one is plugged in."""

    def __init__(self, layout: Layout, brightness: int = USUAL_BRIGHTNESS, address: str = "") -> None:
        self.layout, self.brightness, self.address = layout, brightness, address
        self._lamps = {lamp: layout.encode(colour_of(lamp), brightness) for lamp in LAMPS}
        self._listener: Listener = lambda signal: None
        self._link: _Link | None = None
        self._pixels = bytes(3 * layout.length)
        self._reported = (PortOutcome.GONE, False)

    def start(self, listener: Listener) -> None:
        self._listener = listener
        if self.address:
            self.attach(NetworkLine(self.address), UdpProtocol())

    def attach(self, line: PartLine, protocol: Protocol | None = None) -> None:
        self._link = _Link(line, protocol or SerialProtocol(), self._pixels, self._report)

    def is_attached(self) -> bool:
        return self._link is not None and not self._link.line.closed

    @property
    def pixel_count(self) -> int | None:
        """What the controller is set to. Over the network it does not say."""
        return self._link.protocol.pixel_count if self._link else None

    @property
    def outcome(self) -> PortOutcome:
        if self._link is None or not self.is_attached():
            return PortOutcome.GONE
        if not self._link.ready:
            return PortOutcome.MUTE if self._link.is_lost else PortOutcome.ASKING
        return PortOutcome.STRIP if self._has_pixel(self.layout.length - 1) else PortOutcome.SHORT_STRIP

    def can_be_seen(self) -> bool:
        """A game can do without the far end of a track, but not without a seat."""
        is_up = self.outcome in (PortOutcome.STRIP, PortOutcome.SHORT_STRIP)
        return is_up and all(self._has_pixel(self.layout.places[lamp]) for lamp in RING)

    def show(self, lit: frozenset[str]) -> None:
        if unknown := lit - self._lamps.keys():
            raise ValueError(f"no lamp is called {', '.join(sorted(unknown))}")
        pixels = bytearray(3 * self.layout.length)
        for lamp in lit:
            at = 3 * self.layout.places[lamp]
            pixels[at : at + 3] = self._lamps[lamp]
        self.show_pixels(bytes(pixels))

    def show_pixels(self, pixels: bytes) -> None:
        """Three bytes for each, from `Layout.encode`."""
        self._pixels = pixels
        if self._link is not None:
            self._link.show(pixels)

    def close(self) -> None:
        if self._link is not None:
            self._link.close()

    def _has_pixel(self, place: int) -> bool:
        return self.pixel_count is None or place < self.pixel_count

    def _report(self) -> None:
        (outcome, seen), self._reported = self._reported, (self.outcome, self.can_be_seen())
        if self.outcome is not outcome:
            if self.outcome is PortOutcome.SHORT_STRIP:
                log.warning(too_short(self.pixel_count or 0, self.layout.length))
            self._listener(PartsChanged())
        if self.can_be_seen() != seen:
            self._listener(Health(Part.LAMPS, not seen))


class _Link:
    """One controller on one line. It is `ready` from when it has taken its set-up until it falls silent."""

    def __init__(
        self, line: PartLine, protocol: Protocol, pixels: bytes, on_change: Callable[[], None]
    ) -> None:
        self.line, self.protocol, self._on_change = line, protocol, on_change
        self.ready = False
        self._pixels = pixels
        self._sent: bytes | None = None
        self._misses = self._free_at = 0
        self._sending: asyncio.Handle | None = None
        line.listen(self._hear, self._stop)
        self._beat()

    @property
    def is_lost(self) -> bool:
        return self._misses > MISSES_TO_LOSE

    def show(self, pixels: bytes) -> None:
        """Frames never queue: the newest goes as soon as the line is free."""
        self._pixels = pixels
        if self.ready and pixels != self._sent and self._sending is None:
            if self._free_at > clock.now():
                self._sending = clock.call_at(self._free_at, self._send)
            else:
                self._sending = asyncio.get_running_loop().call_soon(self._send)

    def close(self) -> None:
        self._on_change = lambda: None
        if not self.line.closed:
            self.line.write(self.protocol.frame(bytes(len(self._pixels))))
            self.line.write(self.protocol.off)
            self.line.close(wait=True)
        self._stop()

    def _stop(self) -> None:
        self.ready = False
        self._timer.cancel()
        self._on_change()

    def _send(self) -> None:
        self._sending = None
        if self.ready and self._pixels != self._sent:
            self._sent = self._pixels
            self._write(self.protocol.frame(self._pixels))

    def _write(self, data: bytes) -> None:
        self._free_at = max(self._free_at, clock.now()) + self.protocol.ms_to_send(data)
        self.line.write(data)

    def _beat(self) -> None:
        self._timer: asyncio.TimerHandle = clock.call_later(BEAT_MS, self._beat)
        self._misses += 1
        if self._misses == MISSES_TO_LOSE + 1:
            self.ready = False
            self._on_change()
        if self.ready:
            self._write(self.protocol.ping)
            self._sent = None
            self.show(self._pixels)
        else:
            self._set_up()

    def _set_up(self) -> None:
        for data in self.protocol.set_up:
            self._write(data)

    def _hear(self, data: bytes) -> None:
        for answer in self.protocol.feed(data):
            if answer is Answer.RESTARTED:
                self.ready, self._misses = False, 0
                self._set_up()
                self._on_change()
            elif self.ready and answer is Answer.HERE:
                self._misses = 0
            elif answer is self.protocol.answer_to_set_up:
                self._begin()

    def _begin(self) -> None:
        self.ready, self._misses, self._sent = True, 0, None
        # The first frame after a rest shows black, whatever is in it.
        self._write(self.protocol.frame(bytes(len(self._pixels))))
        self.show(self._pixels)
        self._on_change()
