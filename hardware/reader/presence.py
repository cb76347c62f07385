"""Turns polls of the field into cards arriving and leaving, for either reader."""

from hardware.signals import Signal, TagArrived, TagLeft, TagsStacked

POLL_MS = 100
RETRY_MS = 1000
# A resting card misses a poll now and then, and one on its way in garbles one.
MISSES_TO_LEAVE = 3
GARBLES_TO_STACK = 3


class Presence:
    """Each method takes a poll's result, and returns what to report. `misses` are those in a row."""

    def __init__(self) -> None:
        self.resting: str | None = None
        self.misses = self._garbles = 0
        self._stacked = False

    def new_scan(self) -> None:
        """Cards that are still stacked are reported again."""
        self._stacked, self._garbles = False, 0

    def found(self, uid: str) -> list[Signal]:
        self.misses = self._garbles = 0
        self._stacked = False
        if uid == self.resting:
            return []
        signals = self.leave()
        self.resting = uid
        return [*signals, TagArrived(uid)]

    def missed(self) -> list[Signal]:
        self.misses += 1
        if self.misses < MISSES_TO_LEAVE:
            return []
        self._stacked, self._garbles = False, 0
        return self.leave()

    def garbled(self) -> list[Signal]:
        self.misses = 0
        self._garbles += 1
        if self._stacked or self._garbles < GARBLES_TO_STACK:
            return []
        self._stacked = True
        return [TagsStacked()]

    def leave(self) -> list[Signal]:
        uid, self.resting = self.resting, None
        return [] if uid is None else [TagLeft(uid)]
