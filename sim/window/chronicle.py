"""The window's log: the table's own, with what the simulated bots have said in between."""

from collections.abc import Callable, Sequence

from controller.seats.screens import LogEntry
from controller.wording import window as words
from engine.events import Seat
from sim.window.snapshot import Entry

REMARK_MS = 5000


class Chronicle:
    """`remarks` has each seat's last, with the time until which it shows at the seat."""

    def __init__(self, name: Callable[[Seat], str]) -> None:
        self.remarks: dict[Seat, tuple[str, int]] = {}
        self._name = name
        self._log: Sequence[LogEntry] = ()
        # What the table never heard, each after so many entries of its log.
        self._asides: list[tuple[float, LogEntry]] = []
        self._entries: tuple[Entry, ...] | None = ()

    def follow(self, log: Sequence[LogEntry], now: int) -> None:
        if log is self._log:
            return
        for entry in log[len(self._log) :]:
            if entry.seat and not entry.undone and self._log:
                self.remarks[entry.seat] = entry.text, now + REMARK_MS
        self._log, self._entries = log, None

    def overhear(self, seat: Seat, text: str, now: int) -> None:
        self.remarks[seat] = text, now + REMARK_MS
        self._asides.append((len(self._log) - 0.5, LogEntry(text, seat=seat)))
        self._entries = None

    @property
    def entries(self) -> tuple[Entry, ...]:
        if self._entries is None:
            placed = sorted([*enumerate(self._log), *self._asides], key=lambda each: each[0])
            self._entries = tuple(self._entry(entry) for _, entry in placed)
        return self._entries

    def _entry(self, entry: LogEntry) -> Entry:
        text = (
            words.REMARK.format(who=self._name(entry.seat), text=entry.text)
            if entry.seat
            else str(entry.text)
        )
        text = text[:1].upper() + text[1:] if entry.heading else text
        return Entry(
            words.UNDONE.format(text=text) if entry.undone else text, entry.seat, entry.heading, entry.undone
        )
