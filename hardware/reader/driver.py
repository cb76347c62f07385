"""Turns polls of the field into cards arriving and leaving."""

import asyncio

from hardware import clock
from hardware.board import ReaderDriver
from hardware.reader.protocol import REQUEST, read_uid
from hardware.reader.transceiver import Garbled, Transceiver
from hardware.signals import Health, Listener, Part, Signal, TagArrived, TagLeft, TagsStacked

POLL_MS = 100
RETRY_MS = 1000
# A resting card misses a poll now and then, and one on its way in garbles one.
MISSES_TO_LEAVE = 3
GARBLES_TO_STACK = 3
# An RC522 can go deaf with every register in order, so a long silence earns it a restart.
MISSES_TO_RESTART = 50


class Reader(ReaderDriver):
    """It must be started before a scan is wanted."""

    def __init__(self, transceiver: Transceiver) -> None:
        self._radio = transceiver
        self._timer: asyncio.TimerHandle | None = None
        self._reported_working = True
        self._resting: str | None = None
        self._halted = False
        self._looked_away = False
        self._stacked = False
        self._misses = self._garbles = 0

    def start(self, listener: Listener) -> None:
        self._listener = listener

    def want(self, scanning: bool) -> None:
        if scanning and self._timer is None:
            self._looked_away, self._stacked, self._garbles = True, False, 0
            self._timer = clock.call_later(0, self._poll)
        elif not scanning and self._timer is not None:
            self._timer.cancel()
            self._timer = None

    def working(self) -> bool:
        if self._radio.healthy():
            return True
        self._restart()
        return self._radio.healthy()

    def close(self) -> None:
        self.want(False)
        self._radio.close()

    def _restart(self) -> None:
        self._halted = False
        self._radio.restart()

    def _poll(self) -> None:
        working = self.working()
        self._timer = clock.call_later(POLL_MS if working else RETRY_MS, self._poll)
        signals = self._look() if working else []
        if working != self._reported_working:
            self._reported_working = working
            signals.insert(0, Health(Part.READER, working))
        for signal in signals:
            self._listener(signal)

    def _look(self) -> list[Signal]:
        signals = self._leave() if self._was_put_back() else []
        self._looked_away = self._halted = False
        try:
            uid = read_uid(self._radio)
        except Garbled:
            return signals + self._garbled()
        return signals + (self._missed() if uid is None else self._found(uid))

    def _was_put_back(self) -> bool:
        """Whether the card was lifted and laid down again between two scans. Lifting ends a tag's halt."""
        if not (self._looked_away and self._halted):
            return False
        try:
            return read_uid(self._radio, REQUEST) == self._resting
        except Garbled:
            return False

    def _found(self, uid: str) -> list[Signal]:
        self._misses = self._garbles = 0
        self._stacked, self._halted = False, True
        if uid == self._resting:
            return []
        signals = self._leave()
        self._resting = uid
        return [*signals, TagArrived(uid)]

    def _missed(self) -> list[Signal]:
        self._misses += 1
        if self._misses % MISSES_TO_RESTART == 0:
            self._restart()
        if self._misses < MISSES_TO_LEAVE:
            return []
        self._stacked, self._garbles = False, 0
        return self._leave()

    def _garbled(self) -> list[Signal]:
        self._misses = 0
        self._garbles += 1
        if self._stacked or self._garbles < GARBLES_TO_STACK:
            return []
        self._stacked = True
        return [TagsStacked()]

    def _leave(self) -> list[Signal]:
        uid, self._resting = self._resting, None
        return [] if uid is None else [TagLeft(uid)]
