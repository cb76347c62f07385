"""A board for the firmware's logic to run on. It wakes for a byte, a contact or a deadline, never a tick."""

import asyncio
import random
from collections.abc import Callable

from firmware.pod import Parts, Pod
from firmware.protocol import BLANK, DARK, KEYS
from hardware import clock
from hardware.board import Colour
from hardware.signals import Key


class Pico(Parts):
    def __init__(self, n: int, sent: Callable[[bytes], None], changed: Callable[[], None]) -> None:
        # A pod has the same id in every run, so that a resumed game finds it.
        self._chance = random.Random(f"pod 0 {n}")
        self.uid = f"e661{self._chance.getrandbits(48):012x}"
        self.pixels = BLANK
        self.lamp: Colour = DARK
        self.display_works = True
        self._sent = sent
        self._changed = changed
        self._contacts = 0
        self._logic: Pod | None = None
        self._alarm: tuple[int, asyncio.TimerHandle] | None = None

    @property
    def powered(self) -> bool:
        return self._logic is not None

    def power(self, on: bool) -> None:
        if self._alarm:
            self._alarm[1].cancel()
            self._alarm = None
        self._logic = Pod(self.uid, self, self._chance.getrandbits(28)) if on else None
        self._light(BLANK, DARK)
        if self._contacts:
            self._poll()

    def touch(self, key: Key, closed: bool) -> None:
        bit = 1 << KEYS.index(key)
        self._contacts = self._contacts | bit if closed else self._contacts & ~bit
        self._poll()

    def receive(self, data: bytes) -> None:
        if self._logic:
            self._logic.feed(data, clock.now())
            # Bytes can only put a deadline off, and an alarm that rings early is harmless.
            if self._alarm is None:
                self._set_alarm()

    def send(self, line: bytes) -> None:
        self._sent(line)

    def show(self, pixels: bytes, lamp: Colour) -> bool:
        self._light(pixels if self.display_works else self.pixels, lamp)
        return self.display_works

    def levels(self) -> int:
        return self._contacts

    def _light(self, pixels: bytes, lamp: Colour) -> None:
        if (pixels, lamp) != (self.pixels, self.lamp):
            self.pixels, self.lamp = pixels, lamp
            self._changed()

    def _ring(self) -> None:
        self._alarm = None
        self._poll()

    def _poll(self) -> None:
        if self._logic:
            self._logic.poll(clock.now())
            self._set_alarm()

    def _set_alarm(self) -> None:
        due = self._logic.due() if self._logic else None
        if due is None or (self._alarm and self._alarm[0] <= due):
            return
        if self._alarm:
            self._alarm[1].cancel()
        self._alarm = due, clock.call_at(due, self._ring)
