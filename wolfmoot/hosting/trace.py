"""The trace of a hosted table: what was said, sent to each phone, and touched."""

import zlib

import msgspec

from controller.moderating.parts import TableParts
from controller.seats.phone_screens import SeatPage
from hardware.phones.shown import Shown
from sim.phones.text import page_words
from sim.trace import GameTrace


class HostTrace(GameTrace):
    def follow(self, parts: TableParts) -> None:
        assert parts.phones is not None
        self._roster = parts.roster
        parts.phones.watchers.append(self)

    def page_sent(self, client: str, shown: Shown) -> None:
        if seat := self._roster.seat_of(client):
            page = shown.whole()
            text = page_words(msgspec.json.decode(page, type=SeatPage))
            self._record("screen", seat=seat, text=text, crc=zlib.crc32(page))

    def page_touched(self, client: str) -> None:
        self._record("key", seat=self._roster.seat_of(client) or None, key="tap")
