"""The public log of a game: all that the table has told, and what was taken back."""

from collections.abc import Callable
from typing import Any, NamedTuple

from msgspec.structs import astuple, replace

from controller.match.playback import Playback
from controller.seats.screens import LogEntry
from controller.wording import screens
from engine.events import Event, PhaseBegan, Seat


class _Placed(NamedTuple):
    """An entry that stands after this many events of the history."""

    after: int
    entry: LogEntry
    event: Event | None = None


class PublicLog:
    """It is made from the public events that have been told, so a resumed game has it too.

    The bots' remarks are kept with the game. So is what was undone, rather than read from the journal: that
    also holds events which the engine had come to and the table had not yet told.
    """

    def __init__(self, play: Playback, describe: Callable[[Event], str]) -> None:
        self._play, self._describe = play, describe
        kept = play.match.setup.table.get("undone", ())
        self._undone = [_Placed(after, LogEntry(*entry)) for after, entry in kept]
        self._told: list[_Placed] = []
        self._remarks = [
            self._placed(*each) for each in self._kept_remarks() if each[0] <= len(play.match.history)
        ]
        self._read = 0
        self._entries: tuple[LogEntry, ...] | None = None

    def entries(self) -> tuple[LogEntry, ...]:
        self.catch_up()
        if self._entries is None:
            placed = sorted([*self._told, *self._remarks, *self._undone], key=lambda each: each.after)
            self._entries = tuple(each.entry for each in placed)
        return self._entries

    def catch_up(self) -> None:
        """Take in what has been told. Call it before the match goes back, too."""
        for event in self._play.match.history[self._read : self._play.heard]:
            self._read += 1
            if event.to is None and (text := self._describe(event)):
                entry = LogEntry(text, heading=isinstance(event, PhaseBegan))
                self._told.append(_Placed(self._read, entry, event))
                self._entries = None

    def remark(self, seat: Seat, text: str) -> None:
        """Something that a bot says to the table."""
        self.catch_up()
        self._remarks.append(self._placed(self._read, seat, text))
        self._entries = None
        self._play.note_table(remarks=[*self._kept_remarks(), [self._read, seat, text]])

    def rewind(self) -> None:
        """The match has gone back. What it no longer holds is marked as undone."""
        history = self._play.match.history
        standing = {id(event) for event in history}
        lost = [
            each.after for each in self._told if each.event is not None and id(each.event) not in standing
        ]
        kept = min(lost, default=len(history) + 1) - 1
        told = (*self._told, *self._remarks)
        gone = [each for each in told if each.after > kept and each.event not in history[kept:]]
        self._remarks = [each for each in self._remarks if each.after <= kept]
        self._told = [each for each in self._told if each.after <= kept]
        self._undone = [
            _Placed(min(each.after, kept), replace(each.entry, undone=True))
            for each in sorted([*gone, *self._undone], key=lambda each: each.after)
        ]
        self._read, self._entries = min(self._read, kept), None
        self._play.note_table(
            undone=[[each.after, list(astuple(each.entry))] for each in self._undone],
            remarks=[each for each in self._kept_remarks() if each[0] <= kept],
        )

    def _kept_remarks(self) -> list[list[Any]]:
        """Each as its place, its seat and its words. Those have no names, which may yet change."""
        return list(self._play.match.setup.table.get("remarks", ()))

    def _placed(self, after: int, seat: Seat, text: str) -> _Placed:
        return _Placed(after, LogEntry(screens.with_names(text, self._play.names), seat=seat))
