"""Putting counters on a track in the night, without anybody being told who did."""

import asyncio
from typing import Self

from controller.games.mercia.box.menus import give
from controller.games.mercia.descriptions import count_name
from controller.games.mercia.facts import track_at
from controller.moderating.moderator import Moderator
from controller.seats.pages import Note
from controller.table.prompt import Answerers, Option, Prompt, Reply, Style
from engine.events import Seat
from engine.mercia.box.commands import Change, Command, MoveTrack, decode, encode
from engine.mercia.box.game import TRACK_OF_COUNT
from engine.mercia.box.view import BoxView
from engine.messages import Message, Text

TRACK_NOW = Message("Move it only if your card says so. Nobody is told who did.")
# About as long as that, so that no neighbour sees whose phone has moved the track.
ADDED = Message("You added one, which made it {value} of {length}. Nobody is told who did.")
TAKEN_OFF = Message("You took one off, which left {value} of {length}. Nobody is told who did.")
TRACK_FULL = Message("That did not count: the track is full.")
TRACK_EMPTY = Message("That did not count: the track is empty.")
_KEYS = {
    Change.ADD: Message("add", phones="Add a counter"),
    Change.TAKE: Message("take off", phones="Take one off"),
}


class NightCounters:
    """Holds one count's prompts open, in a `with`. The journal has every change as seat 1's.

    Seats with keys share a prompt that stands, so that presses can come quickly and together. A phone has
    its own, which each change replaces, so that an answer which is sent twice counts once.
    """

    def __init__(self, moderator: Moderator[BoxView], count: int) -> None:
        self._play, self._show_lamps = moderator.play, moderator.show
        self._table, self._roster, self._display = moderator.table, moderator.roster, moderator.display
        self._track = TRACK_OF_COUNT.get(count, "")
        self._name = count_name(count)
        self._open: list[Prompt] = []
        self._saving: list[asyncio.Task[None]] = []

    def __enter__(self) -> Self:
        roster = self._roster
        self._show_track()
        phones = roster.without_keys if self._track else ()
        if others := tuple(seat for seat in roster.all if seat not in phones):
            self._ask(self._shared_prompt(others))
        for seat in phones:
            self._ask(self._phone_prompt(seat))
        return self

    def __exit__(self, *_: object) -> None:
        for task in self._saving:
            task.cancel()
        self.close()

    def close(self) -> None:
        """Take no more presses. One that is still being saved will show on the lamps."""
        while self._open:
            self._table.close(self._open.pop())
        self._track = ""

    def _show_track(self) -> None:
        """On every screen at once, as on the lamps, so that none shows whose counter it was."""
        for seat in self._roster.all if self._track else ():
            self._display.set_note(seat, Note(track_at(self._play.public, self._track)))

    def _options(self, help: Text = "") -> tuple[Option, ...]:
        return tuple(
            Option(encode(MoveTrack(self._track, how)), key, help=help) for how, key in _KEYS.items()
        )

    def _shared_prompt(self, seats: tuple[Seat, ...]) -> Prompt:
        text = Message("{count}. To declare victory, hold Yes and No.", phones="{count}.")(count=self._name)
        return Prompt(
            "box-count",
            Style.KEYS,
            seats,
            self._options(text) if self._track else (),
            text=text,
            answerers=Answerers.ANY_ONE,
        )

    def _phone_prompt(self, seat: Seat, text: Text = TRACK_NOW) -> Prompt:
        return Prompt(
            "box-count",
            Style.PICK,
            (seat,),
            self._options(
                track_at(self._play.public, self._track) if seat in self._roster.without_device else ""
            ),
            self._name,
            text,
            private=True,
            answerers=Answerers.ANY_ONE,
        )

    def _ask(self, prompt: Prompt) -> None:
        self._open.append(prompt)
        self._table.open(prompt, self._take)

    def _take(self, reply: Reply) -> None:
        match, move = self._play.match, decode(reply.value)
        if reason := self._why_not(move):
            reply.refuse(reason)
            return
        give(match, move)
        if reply.prompt.private:
            self._open.remove(reply.prompt)
            self._table.close(reply.prompt)
        state, track = match.game.state, self._track
        done = ADDED if move == MoveTrack(track, Change.ADD) else TAKEN_OFF
        text = done(value=state.tracks[track], length=state.lengths[track])
        self._saving.append(asyncio.create_task(self._acknowledge(reply, len(match.history), text)))

    def _why_not(self, move: Command) -> Text:
        """Why the move would change nothing, if it would not. The views may be a counter behind."""
        state, track = self._play.match.game.state, self._track
        if move == MoveTrack(track, Change.ADD):
            return TRACK_FULL if state.tracks[track] == state.lengths[track] else ""
        return "" if state.tracks[track] else TRACK_EMPTY

    async def _acknowledge(self, reply: Reply, upto: int, text: Text) -> None:
        await self._play.show_once_saved(upto)
        self._show_lamps()
        self._show_track()
        if reply.prompt.private and self._track:
            self._ask(self._phone_prompt(reply.seat, text))
        elif reply.prompt in self._open:
            self._table.show_taken(reply.prompt, {reply.seat: reply.value})
