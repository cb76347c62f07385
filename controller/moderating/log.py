"""The public log of a game: all that the table has told, and what was taken back."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import astuple, replace

from controller.match.playback import Playback
from controller.seats.screens import LogEntry
from controller.wording import screens
from engine.events import Event, PhaseBegan, Seat
from engine.messages import SEAT_VALUES, Message, Text, from_json, sentences, to_json


class _Placed(NamedTuple):
    """An entry that stands after this many events of the history."""

    after: int
    entry: LogEntry
    event: Event | None = None


class Said(NamedTuple):
    """A remark, with its words as they are stored."""

    seat: Seat
    stored: Any

    def is_of(self, text: Text) -> bool:
        return bool(self.stored == _stored(text))


def _stored(remark: Text) -> Any:
    """Its seats stay numbers, even in a spoken line, so that they can be named when it is read."""
    stored = to_json(remark)
    for name, value in remark.values.items() if isinstance(remark, Message) else ():
        if name in SEAT_VALUES and isinstance(value, int):
            stored["values"][name] = value
    return stored


class PublicLog:
    """It is made from the public events that have been told, so a resumed game has it too.

    The bots' remarks are kept with the game. So is what was undone, rather than read from the journal: that
    also holds events which the engine had come to and the table had not yet told.
    """

    def __init__(self, play: Playback, describe: Callable[[Event], Text]) -> None:
        self._play, self._describe = play, describe
        kept = play.match.setup.table.get("undone", ())
        self._undone = [_Placed(after, LogEntry(from_json(text), *rest)) for after, (text, *rest) in kept]
        # Each remark as its place, its seat and its words. Those have no names, which may yet change.
        remarks = play.match.setup.table.get("remarks", ())
        self._remarks = [each for each in remarks if each[0] <= len(play.match.history)]
        self._remarks_read = 0
        self._told: list[_Placed] = []
        # The events that have been read, whether or not they made an entry.
        self._events: list[Event] = []
        self._entries: tuple[LogEntry, ...] | None = None

    @property
    def _read(self) -> int:
        return len(self._events)

    def entries(self) -> tuple[LogEntry, ...]:
        """The same tuple, for as long as the log is the same."""
        self.catch_up()
        if self._entries is None:
            # At one place in the history, what stands comes before what was undone.
            placed = sorted([*self._told, *self._undone], key=lambda each: each.after)
            self._entries = tuple(each.entry for each in placed)
        return self._entries

    def catch_up(self) -> None:
        """Take in what has been told."""
        for event in self._play.match.history[self._read : self._play.heard]:
            self._events.append(event)
            if event.to is None and (text := self._describe(event)):
                self._add(LogEntry(text, heading=isinstance(event, PhaseBegan)), event)
            self._read_remarks()

    def remark(self, seat: Seat, text: Text) -> None:
        """Something that a bot says to the table, or that a player asks a bot."""
        self.catch_up()
        self._remarks = [*self._remarks, [self._read, seat, _stored(text)]]
        self._read_remarks()
        self._play.note_table(remarks=self._remarks)

    def said_since(self, *kinds: type[Event]) -> list[Said]:
        """The remarks that have followed the last public event of any of these kinds."""
        self.catch_up()
        told = reversed(list(enumerate(self._events, 1)))
        start = next((after for after, it in told if isinstance(it, kinds) and it.to is None), 0)
        return [Said(seat, text) for after, seat, text in self._remarks if start <= after <= self._read]

    def save_undone(self) -> None:
        """The match has just gone back. Keep with it what it no longer holds, and show nothing yet."""
        kept, undone = self._after_going_back()
        self._play.note_table(
            undone=[[each.after, [to_json(each.entry.text), *astuple(each.entry)[1:]]] for each in undone],
            remarks=[each for each in self._remarks if each[0] <= min(self._read, kept)],
        )

    def rewind(self) -> None:
        """What the match no longer holds is marked as undone."""
        kept, self._undone = self._after_going_back()
        self._told = [each for each in self._told if each.after <= kept]
        del self._events[kept:]
        self._entries = None
        self._remarks = [each for each in self._remarks if each[0] <= self._read]
        self._remarks_read = len(self._remarks)

    def _after_going_back(self) -> tuple[int, list[_Placed]]:
        """How much of the history that was told still stands, and all that is now undone."""
        history = self._play.match.history
        standing = {id(event) for event in history}
        lost = (place for place, event in enumerate(self._events) if id(event) not in standing)
        kept = next(lost, len(history))
        gone = [each for each in self._told if each.after > kept and each.event not in history[kept:]]
        return kept, [
            _Placed(min(each.after, kept), replace(each.entry, undone=True))
            for each in sorted([*gone, *self._undone], key=lambda each: each.after)
        ]

    def _read_remarks(self) -> None:
        for after, seat, text in self._remarks[self._remarks_read :]:
            if after > self._read:
                return
            self._remarks_read += 1
            said = sentences(from_json(text)).naming(partial(screens.name_or_seat, names=self._play.names))
            self._add(LogEntry(said, seat=seat), None)

    def _add(self, entry: LogEntry, event: Event | None) -> None:
        self._told.append(_Placed(self._read, entry, event))
        self._entries = None
