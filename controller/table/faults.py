"""Keeps an eye on the table's parts, and has a line ready for whatever goes wrong."""

import logging
from collections.abc import Callable

from controller.storage import Store, Trouble
from controller.wording import faults as words
from controller.wording.line import Line
from engine.events import Seat
from hardware import clock
from hardware.signals import BoxKey, Device, Health, HostKey, Part, PodKey, Signal

log = logging.getLogger(__name__)

STUCK_MS = 45_000
# A speaker that fails this soon was never there: the table warns, and plays with captions.
SETTLED_MS = 1000


class FaultMonitor:
    def __init__(
        self, seat_of: Callable[[Device], Seat], store: Store, on_notice: Callable[[], None]
    ) -> None:
        self._seat_of, self._on_notice = seat_of, on_notice
        self.notices: list[Line] = []
        self.reader_works = True
        # It worked, and has gone, and the host has not said to go on without it.
        self.speaker_lost = False
        self._speaker_since: int | None = clock.now() + SETTLED_MS
        self._down: dict[tuple[Device | None, str], int] = {}
        self._night = False
        self._trouble: Trouble | None = None
        store.listeners.append(self._storage)
        self._storage(Trouble.DAMAGED if store.set_aside else None)
        self._storage(store.trouble)

    @property
    def speaker_works(self) -> bool:
        return self._speaker_since is not None and clock.now() >= self._speaker_since

    def take(self) -> Line:
        """It is said even with the voice off, since it may warn of whoever has turned that off."""
        return self.notices.pop(0).but(is_always_aloud=True)

    def set_night(self, night: bool) -> None:
        """A key is timed by day alone, so that the report does not tell whether it went down at night."""
        self._night = night
        for key in self._down:
            self._time(key)

    def receive(self, signal: Signal) -> None:
        match signal:
            case HostKey(key, down):
                self.note_key(None, key, down)
            case BoxKey(device, key, down) | PodKey(device, key, down):
                self.note_key(device, key, down)
            case Health(Part.READER, working):
                self.reader_works = working
            case Health(Part.SPEAKER, working):
                self.speaker_lost = self.speaker_works and not working
                self._speaker_since = clock.now() if working else None
                if not working:
                    log.warning(words.NO_SOUND)

    def note_key(self, device: Device | None, name: str, down: bool) -> None:
        """The device is None for the centre board."""
        if down:
            self._time((device, name))
        else:
            self._down.pop((device, name), None)

    def _time(self, key: tuple[Device | None, str]) -> None:
        since = self._down[key] = clock.now()

        def check() -> None:
            device, name = key
            if self._down.get(key) != since or self._night:
                return
            if device is None:
                self._notify(words.HOST_KEY_STUCK(key=name))
            elif seat := self._seat_of(device):
                self._notify(words.KEY_STUCK(seat=seat, key=name))
            elif isinstance(device, int):
                self._notify(words.SOCKET_STUCK(n=device, key=name))

        clock.call_later(STUCK_MS, check)

    def _storage(self, trouble: Trouble | None) -> None:
        before, self._trouble = self._trouble, trouble
        if trouble is before:
            return
        if self._trouble is Trouble.FULL:
            log.warning(words.LOG_DISK_FULL)
            self._notify(words.DISK_FULL)
        elif self._trouble is Trouble.DAMAGED:
            self._notify(words.FILE_DAMAGED)
        elif before is Trouble.FULL:
            self._notify(words.SAVING_AGAIN)

    def _notify(self, line: Line) -> None:
        if line not in self.notices:
            self.notices.append(line)
            self._on_notice()
