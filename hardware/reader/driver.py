"""Polls an RC522, or any radio that is driven frame by frame."""

import asyncio

from hardware import clock
from hardware.board import ReaderDriver
from hardware.reader.presence import POLL_MS, RETRY_MS, Presence
from hardware.reader.protocol import REQUEST, read_uid
from hardware.reader.transceiver import Garbled, Transceiver
from hardware.signals import Health, Listener, Part, Signal

# An RC522 can go deaf with every register in order, so a long silence earns it a restart.
MISSES_TO_RESTART = 50


class Reader(ReaderDriver):
    """It must be started before a scan is wanted."""

    def __init__(self, transceiver: Transceiver) -> None:
        self._radio = transceiver
        self._timer: asyncio.TimerHandle | None = None
        self._reported_working = True
        self._presence = Presence()
        self._halted = False
        self._looked_away = False

    def start(self, listener: Listener) -> None:
        self._listener = listener

    def want(self, scanning: bool) -> None:
        if scanning and self._timer is None:
            self._looked_away = True
            self._presence.new_scan()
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
        signals = self._presence.leave() if self._was_put_back() else []
        self._looked_away = self._halted = False
        try:
            uid = read_uid(self._radio)
        except Garbled:
            return signals + self._presence.garbled()
        return signals + (self._missed() if uid is None else self._found(uid))

    def _was_put_back(self) -> bool:
        """Whether the card was lifted and laid down again between two scans. Lifting ends a tag's halt."""
        if not (self._looked_away and self._halted):
            return False
        try:
            return read_uid(self._radio, REQUEST) == self._presence.resting
        except Garbled:
            return False

    def _found(self, uid: str) -> list[Signal]:
        self._halted = True
        return self._presence.found(uid)

    def _missed(self) -> list[Signal]:
        signals = self._presence.missed()
        if self._presence.misses % MISSES_TO_RESTART == 0:
            self._restart()
        return signals
