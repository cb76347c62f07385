"""What a shared phone is sent, and which seat its answers are from.

The cover and its buttons are ordinary asks, so that a client which knows nothing of sharing can work them.
"""

from collections import Counter
from collections.abc import Callable
from typing import Final

from msgspec.structs import replace

from controller.seats.kind import SeatParts
from controller.seats.pages import Note
from controller.seats.passing import Passing
from controller.seats.phone_screens import SharedView
from controller.seats.screens import Ask, Choice, PublicScreen, SeatScreen
from controller.table.prompt import Style
from controller.table.receipt import Outcome, Receipt
from controller.wording import screens
from controller.wording import sharing as words
from engine.events import Seat
from engine.game import YES
from engine.messages import Text, sentences
from hardware.phones.messages import Answer
from hardware.signals import Device

TAKE: Final = "take-phone"
HIDE: Final = "hide-screen"
# Each seat's prompts have numbers of their own here, so that a late answer cannot count for the next holder.
# Block 1 is for the cover, and those after it are the seats'.
_BLOCK: Final = 10_000_000


class SharedScreens:
    """`on_change` is told of a phone that has changed hands. `refresh` has the pages drawn again."""

    def __init__(
        self, parts: SeatParts, on_change: Callable[[Device], None], refresh: Callable[[], None]
    ) -> None:
        self.passing = Passing(parts, self._changed_hands, refresh)
        self._roster, self._prompts, self._screens = parts.roster, parts.prompts, parts.screens
        self._on_change = on_change
        self._changes: Counter[Device] = Counter()

    def __contains__(self, phone: Device) -> bool:
        return phone in self.passing.phones

    def view(self, phone: Device) -> SharedView | None:
        if (its := self.passing.phones.get(phone)) is None:
            return None
        covered = not its.holder and bool(self.passing.in_play or its.called)
        holder = 0 if its.lies_open else its.holder
        return SharedView(its.seats, holder, its.called, covered, self._changes[phone])

    def own(self, phone: Device, public: PublicScreen) -> SeatScreen:
        """The holder's screen, or else one that is made of public facts alone."""
        if holder := self.passing.phones[phone].holder:
            own = self._screens.seat(holder)
            asks = (replace(ask, number=_BLOCK * (1 + holder) + ask.number) for ask in own.asks)
            return replace(own, asks=(*asks, *(() if public.night else [self._hide(phone)])))
        cover = (self._take(phone, public),) if self.passing.may_take(phone) else ()
        note = Note(words.NOBODY_IS_CALLED) if public.night and not cover else None
        seat = self._roster.seat_of(phone)
        return SeatScreen(seat, words.SHARED_PHONE, cover, note, (), public.reference, public.table)

    def whom_to_pass_to(self) -> Text:
        seats = self.passing.awaited()
        return words.PASS_ON(who=[self._name(seat) for seat in seats], n=len(seats)) if seats else ""

    def route(self, phone: Device, answer: Answer, receipt: Receipt | None) -> tuple[Seat, int] | None:
        """The seat that is answering, and its prompt's number. None if this has seen to the answer."""
        its, (block, number) = self.passing.phones[phone], divmod(answer.number, _BLOCK)
        if its.holder and block == 1 + its.holder:
            self.passing.answering(phone, self._prompts.numbered(its.holder, number), answer.value)
            return its.holder, number
        offered = self._moves(phone) if answer.number == self._number(phone) else {}
        if answer.value in offered:
            self.passing.show(phone, offered[answer.value])
        if receipt and answer.value in offered:
            receipt.decide(Outcome.TAKEN, screens.TAKEN)
        elif receipt:
            receipt.decide(Outcome.LATE, screens.TOO_LATE)
        return None

    def _moves(self, phone: Device) -> dict[int | str, Seat]:
        """Whose screen each answer to the cover, or to the button that brings it back, would show."""
        if not self.passing.phones[phone].holder:
            return {seat: seat for seat in self.passing.may_take(phone)}
        return {} if self._screens.public(brief=True).night else {YES: 0}

    def _take(self, phone: Device, public: PublicScreen) -> Ask:
        its, seats = self.passing.phones[phone], self.passing.may_take(phone)
        choices = tuple(Choice(seat, self._name(seat), seat) for seat in seats)
        taken = words.HAS_ANSWERED(name=self._name(its.last)) if its.was_answered else ""
        if its.called:
            call, text = words.PASS_TO_NAME(name=self._name(its.called)), words.OTHERS_LOOK_AWAY
            return self._ask(phone, TAKE, Style.PICK, seats, choices, call, sentences(taken, text))
        asked = (it for it in public.asks if not it.aside and set(it.seats) & set(seats) and not it.answered)
        question = next((ask for ask in asked if ask.style is Style.HOLD or ask.deadline), None)
        title = (question and question.text) or public.status or words.WHO_HAS_IT
        return self._ask(
            phone, TAKE, Style.PICK, seats, choices, title, sentences(taken, words.TAP_YOUR_NAME)
        )

    def _hide(self, phone: Device) -> Ask:
        """It gets the whole page once the table waits for another of the phone's players."""
        its = self.passing.phones[phone]
        is_wanted = its.called not in (0, its.holder)
        name = self._name(its.called) if is_wanted else ""
        label, text = (words.HIDE_AND_PASS(name=name), words.IS_NEXT(name=name)) if name else (words.HIDE, "")
        ask = self._ask(phone, HIDE, Style.KEYS, (its.holder,), (Choice(YES, label),), "", text)
        return replace(ask, aside=not is_wanted)

    def _ask(
        self,
        phone: Device,
        kind: str,
        style: Style,
        seats: tuple[Seat, ...],
        choices: tuple[Choice, ...],
        title: Text,
        text: Text,
    ) -> Ask:
        return Ask(
            number=self._number(phone),
            kind=kind,
            style=style,
            seats=seats,
            choices=choices,
            title=title,
            text=text,
            private=False,
            deadline=None,
            start=0,
            back=None,
            button="",
            aside=False,
            answer=None,
            answered=None,
        )

    def _number(self, phone: Device) -> int:
        return _BLOCK + self._changes[phone]

    def _name(self, seat: Seat) -> Text:
        return screens.name_or_seat(seat, self._roster.names)

    def _changed_hands(self, phone: Device) -> None:
        self._changes[phone] += 1
        self._on_change(phone)
