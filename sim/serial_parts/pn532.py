"""A PN532 on its serial line, with the faults that its users report."""

import asyncio
from collections.abc import Callable

from hardware import clock
from hardware.reader.pn532_frames import ACK, FROM_CHIP, TO_CHIP, Parser, frame
from sim.serial_parts.bus import SerialDevice
from sim.tags import Field

_FOR_EVER = 0xFF
_LOOK_MS = 15
_REFUSAL = frame(b"\x7f")


class Pn532Model(SerialDevice):
    """It reads the tags that lie in `field`. With `hung`, it answers nothing. `polls` counts its lists.

    - It starts asleep, and stays awake only if its mode is set straight after the wake-up.
    - Until told otherwise it looks for ever, so with no card a list is never answered.
    - A card that it has listed stays selected, and misses the next list, unless the field is dropped.
    - Of two cards, every third list finds just one.
    """

    def __init__(self, field: Field) -> None:
        super().__init__()
        self._field = field
        self.hung = False
        self.polls = 0
        self._looking: asyncio.TimerHandle | None = None
        self.reset()

    def reset(self) -> None:
        """As after a dip in its power, which its USB bridge may ride out."""
        self._stop_looking()
        self.field_on = self._awake = self._roused = False
        self._retries = _FOR_EVER
        self._selected: set[str] = set()
        self._parser = Parser()

    def power_on(self, send: Callable[[bytes], None]) -> None:
        super().power_on(send)
        self.reset()

    def power_off(self) -> None:
        super().power_off()
        self.reset()

    def receive(self, data: bytes) -> None:
        if self.hung:
            return
        if not (self._awake or self._roused):
            _, wake_up, data = data.partition(b"\x55")
            self._roused = bool(wake_up)
        for body in self._parser.feed(data):
            self._stop_looking()
            if not self._awake:
                self._awake, self._roused = body[:3] == bytes([TO_CHIP, 0x14, 0x01]), False
            if self._awake and body[:1] == bytes([TO_CHIP]):
                self._send(ACK)
                self._obey(body[1:])

    def _obey(self, command: bytes) -> None:
        match list(command):
            case [0x02]:
                self._answer(0x02, bytes([0x32, 1, 6, 7]))
            case [0x14, 0x01, *_]:
                self._answer(0x14)
            case [0x32, 0x01, field]:
                self.field_on = bool(field & 1)
                self._selected = self._selected if self.field_on else set()
                self._answer(0x32)
            case [0x32, 0x05, _, _, retries]:
                self._retries = retries
                self._answer(0x32)
            case [0x4A, 1 | 2 as most, 0x00]:
                self.field_on = True
                self.polls += 1
                self._look_later(most)
            case _:
                self._send(_REFUSAL)

    def _look_later(self, most: int) -> None:
        self._looking = clock.call_later(_LOOK_MS, lambda: self._look(most))

    def _stop_looking(self) -> None:
        if self._looking is not None:
            self._looking.cancel()

    def _look(self, most: int) -> None:
        uids = [uid for uid in self._field.uids if self._field.in_range and uid not in self._selected]
        if len(uids) > 1 and self.polls % 3 == 0:
            uids = [uids[self.polls % len(uids)]]
        self._selected = set(uids := uids[:most])
        if uids or self._retries != _FOR_EVER:
            self._answer(0x4A, bytes([len(uids)]) + b"".join(map(_describe, (1, 2), uids)))
        else:
            self._look_later(most)

    def _answer(self, command: int, data: bytes = b"") -> None:
        self._send(frame(bytes([FROM_CHIP, command + 1]) + data))


def _describe(number: int, uid: str) -> bytes:
    """Its number, ATQA, SAK, and its id behind the id's length."""
    id = bytes.fromhex(uid)
    return bytes([number, 0x00, len(id) // 3 - 1 << 6 | 0x04, 0x00, len(id)]) + id
