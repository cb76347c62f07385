"""The window's log: the table's own, with what the simulated players have said in between."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from controller.seats.screens import LogEntry
from engine.events import Seat
from engine.messages import Message, Text

REMARK_MS = 5000


class Log:
    """`remarks` has each seat's last, with the time until which it shows at the seat."""

    def __init__(self, who: Callable[[Seat], Text]) -> None:
        self.entries: tuple[LogEntry, ...] = ()
        self.remarks: dict[Seat, tuple[Text, int]] = {}
        self._who = who
        self._tables: Sequence[LogEntry] = ()
        # What the table never heard, each after so many entries of its log.
        self._overheard: list[tuple[float, LogEntry]] = []

    def follow(self, log: Sequence[LogEntry], now: int, quiet_at: int) -> None:
        """A remark shows for as long as it is being spoken."""
        if log is not self._tables:
            for entry in log[len(self._tables) :]:
                if entry.seat and not entry.undone and self._tables:
                    self.remarks[entry.seat] = entry.text, max(quiet_at, now + REMARK_MS)
            self._tables = log
            self._merge()

    def overhear(self, seat: Seat, text: Text, now: int) -> None:
        self.remarks[seat] = text, now + REMARK_MS
        self._overheard.append((len(self._tables) - 0.5, LogEntry(text, seat=seat)))
        self._merge()

    def _merge(self) -> None:
        placed = sorted([*enumerate(self._tables), *self._overheard], key=lambda each: each[0])
        self.entries = tuple(replace(entry, text=self._text(entry)) for _, entry in placed)

    def _text(self, entry: LogEntry) -> Text:
        text = entry.text
        if entry.seat:
            text = Message("{who}: “{text}”")(who=self._who(entry.seat), text=text)
        return Message("{text} (undone)")(text=text) if entry.undone else text
