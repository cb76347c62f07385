"""The trace of a hosted table: what was said, sent to each phone, and touched."""

import zlib
from collections.abc import Callable
from typing import Any

import msgspec

from controller.moderating.parts import TableParts
from controller.seats.phone_screens import SeatPage
from engine.events import Ended, Event
from hardware import clock
from hardware.phones.shown import Shown
from sim.phones.text import page_words
from wolfmoot.console import Captions


class HostTrace(Captions):
    def __init__(self, write: Callable[[dict[str, Any]], object]) -> None:
        super().__init__()
        self._write = write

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

    def said(self, text: str, ms: int) -> None:
        super().said(text, ms)
        self._record("say", text=text)

    def phase(self, name: str) -> None:
        self._record("phase", name=name)

    def event(self, event: Event) -> None:
        if isinstance(event, Ended):
            self._record("end", winners=list(event.winners))

    def _record(self, kind: str, **fields: Any) -> None:
        self._write({"t": clock.now(), "kind": kind, **fields})
