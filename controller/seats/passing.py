"""Whose hands each shared phone is in. It shows one seat at a time, with a cover between.

By day a player takes it by tapping their name, and the cover calls whoever the table is known to wait for.
At night only the flow can call a player, and nobody else can lift the cover.
"""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Final

from controller.seats.kind import SeatParts
from controller.table.observer import Stage
from controller.table.prompt import Prompt, Style
from controller.wording import sharing as words
from engine.events import Seat, Value
from hardware import clock
from hardware.signals import Device

# By day, a screen that is asked nothing covers itself after this long, in case it has been put down.
IDLE_MS: Final = 45_000
# Time to pass a phone on unasked, before the table says to whom.
CALL_AFTER_MS: Final = 500


@dataclass
class SharedPhone:
    seats: tuple[Seat, ...]
    # Whose screen it shows, or 0 for the cover, and whose it showed last.
    holder: Seat = 0
    last: Seat = 0
    # Who is to have it, if anybody is.
    called: Seat = 0
    # Whether it is for any of them to use, under the holder's name.
    lies_open: bool = False
    # The holder's answer, after which it goes on to the next; and whether the last holder's was taken.
    answer: tuple[Prompt, Value] | None = None
    was_answered: bool = False
    idle: asyncio.TimerHandle | None = None


class Passing:
    """`on_change` is told of a phone that has changed hands. `refresh` has the pages drawn again."""

    def __init__(
        self, parts: SeatParts, on_change: Callable[[Device], None], refresh: Callable[[], None]
    ) -> None:
        self.phones: dict[Device, SharedPhone] = {}
        self._roster, self._prompts, self._screens = parts.roster, parts.prompts, parts.screens
        self._narrator, self._on_change, self._refresh = parts.narrator, on_change, refresh
        self._stage, self._night = Stage.LOBBY, False
        self._told: set[Seat] = set()
        self._telling: asyncio.TimerHandle | None = None

    def update(self) -> None:
        """Follow the table. Dusk, dawn, a pause and a change of sharers each cover the screen."""
        shared = self._roster.sharing.shared_phones()
        if not shared and not self.phones:
            return
        public = self._screens.public(brief=True)
        is_new_scene = (public.stage, public.night) != (self._stage, self._night)
        self._stage, self._night = public.stage, public.night
        for phone in [*self.phones, *shared]:
            its = self.phones.get(phone)
            if is_new_scene or (its and its.seats) != shared.get(phone):
                self._start_afresh(phone, shared.get(phone))
        if not self._night:
            self._call_by_day()

    def awaited(self) -> list[Seat]:
        """Those who have been called to a phone, and do not have it yet."""
        return sorted(its.called for its in self.phones.values() if its.called not in (0, its.holder))

    def may_take(self, phone: Device) -> tuple[Seat, ...]:
        """Who can lift the cover now. Outside a game there is none, unless somebody is asked something."""
        its = self.phones[phone]
        if self._night:
            return (its.called,) if its.called else ()
        return its.seats if its.called or self.in_play else ()

    @property
    def in_play(self) -> bool:
        return self._night or self._stage in (Stage.PLAYING, Stage.PAUSED)

    # What the flow calls, at night.

    def call(self, seats: Sequence[Seat]) -> list[Seat]:
        """Have these players take their phones. Return those who were not the last to be called to it."""
        self.update()
        new = []
        for phone, its in self.phones.items():
            if seat := next((it for it in seats if it in its.seats and it != its.called), 0):
                its.called = seat
                new.append(seat)
                self.show(phone, 0)
        return sorted(new)

    def cover_all(self) -> None:
        for phone, its in self.phones.items():
            its.called = 0
            self.show(phone, 0)

    def lay_open(self) -> None:
        """Until dawn, in a game whose screens have no secrets, and must not know who is awake."""
        self.update()
        for phone, its in self.phones.items():
            if not its.lies_open:
                self.show(phone, max(its.seats, key=self._roster.needed))
                its.lies_open = True

    # What the phones call.

    def show(self, phone: Device, seat: Seat) -> None:
        """This seat's screen, or with 0 the cover."""
        its = self.phones[phone]
        its.holder, its.last, its.answer, its.was_answered = seat, its.holder or its.last, None, False
        self._time_idling(phone)
        self._on_change(phone)
        self._refresh()

    def answering(self, phone: Device, prompt: Prompt | None, value: Value) -> None:
        self.phones[phone].answer = (prompt, value) if prompt and prompt.goes_round else None
        self._time_idling(phone)

    def answer_taken(self, prompt: Prompt) -> None:
        """A ballot must not stay on the screen for the next player to see."""
        for phone, its in self.phones.items():
            if its.answer == (prompt, self._prompts[prompt].chosen.get(its.holder)):
                self.show(phone, 0)
                its.was_answered = True

    def stop(self) -> None:
        for timer in filter(None, (self._telling, *(its.idle for its in self.phones.values()))):
            timer.cancel()

    def _start_afresh(self, phone: Device, seats: tuple[Seat, ...] | None) -> None:
        if (old := self.phones.pop(phone, None)) and old.idle:
            old.idle.cancel()
        if seats:
            self.phones[phone] = SharedPhone(seats)
        self._on_change(phone)

    def _call_by_day(self) -> None:
        """The holder first, and then clockwise."""
        due = {seat for prompt in self._prompts for seat in self._known_to_be_awaited(prompt)}
        for its in self.phones.values():
            onward = [seat for seat in its.seats if seat >= (its.holder or its.last)]
            its.called = next((seat for seat in (*onward, *its.seats) if seat in due), 0)
        self._told &= set(self.awaited())
        if self._told != set(self.awaited()) and self._telling is None:
            self._telling = clock.call_later(CALL_AFTER_MS, self._tell)

    def _known_to_be_awaited(self, prompt: Prompt) -> list[Seat]:
        if prompt.goes_round:
            return [seat for seat in prompt.seats if seat not in self._prompts[prompt].chosen]
        if len(prompt.seats) != 1 or prompt.aside or prompt.style not in (Style.PICK, Style.KEYS):
            return []
        has_the_turn = prompt.question and prompt.turn and prompt.turn.seat in prompt.seats
        return list(prompt.seats) if has_the_turn or not prompt.private else []

    def _tell(self) -> None:
        """Once it would cut nothing short."""
        self._telling = None
        if self._narrator.speaking:
            self._telling = clock.call_later(CALL_AFTER_MS, self._tell)
        elif not self._night and (seats := [seat for seat in self.awaited() if seat not in self._told]):
            self._told.update(seats)
            self._narrator.start(words.pass_to(seats))

    def _time_idling(self, phone: Device) -> None:
        its = self.phones[phone]

        def cover_if_idle() -> None:
            if its.called == its.holder or self._prompts.for_seat(its.holder, Style.PICK):
                self._time_idling(phone)
            else:
                self.show(phone, 0)

        if its.idle:
            its.idle.cancel()
        if its.holder and not self._night:
            its.idle = clock.call_later(self._roster.pacing([its.holder]).stretched(IDLE_MS), cover_if_idle)
