"""Fingers and cards. Bots, the window and tests reach the table through these, and so through its drivers."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from controller.config.names import clean_name, same_name
from controller.table.prompt import Prompt
from engine.errors import BadInput
from engine.events import Seat, Value
from engine.game import MOST_SEATS
from hardware import clock
from hardware.phones.messages import AddGuest, Join, Message, SharePhone
from hardware.signals import Key
from sim.centre import SimCentre
from sim.handsets import SimHandsets
from sim.observers import SimObserver
from sim.phones import SimPage, SimPhones
from sim.plan import BUTTONS, GAMEPADS, GUESTS, NAMES, PHONES, PODS, Plan
from sim.pods import SimPods

TAP_MS = 60
CLAIM_MS = 1000


class Hands:
    """Seat None is the host. Call these inside the loop."""

    def __init__(
        self,
        plan: Plan,
        centre: SimCentre,
        pods: SimPods | None,
        phones: SimPhones | None,
        handsets: SimHandsets | None,
        names: Sequence[str],
        observer: SimObserver,
    ) -> None:
        self._plan, self._centre, self._pods, self._phones = plan, centre, pods, phones
        self._handsets, self._names, self._observer = handsets, names, observer
        # The number of each seat's device. 0 is a bot of the table's own.
        self.numbers: list[int] = []
        # The seats of those who have no device and share none.
        self.guests: set[Seat] = set()
        # The number of the handset that has the host's keys, or 0.
        self.host = 0
        self.joining = False
        self.moderator_page: SimPage | None = None
        # Each key that is held, with the number of its device. The centre board's is 0.
        self.down: dict[tuple[Seat | None, Key], int] = {}

    @property
    def seated(self) -> int:
        return len(self.numbers)

    def number(self, seat: Seat) -> int:
        """Somebody with none reaches for a free one while seats are taken, and later for the shared one."""
        if seat <= self.seated:
            return self.numbers[seat - 1]
        free = [number for number in range(1, MOST_SEATS + 1) if number not in self.numbers]
        return free[seat - self.seated - 1] if self.joining or not self.numbers else self.numbers[0]

    def kind(self, seat: Seat) -> str:
        """One of the plan's kinds. A bot of the table's own has no keys, so it counts as a phone."""
        if seat in self.guests and self.moderator_page is not None:
            return GUESTS
        number = self.number(seat)
        is_phone = not number or (self._phones is not None and number in self._phones.pages)
        return PHONES if is_phone else self._plan.kind_of(number)

    def sit(self, seat: Seat) -> None:
        """Ask for the next seat: press Yes, or give a name."""
        if not self._plan.has_own_device(seat):
            self._add_guest(seat)
        elif self.kind(seat) == PHONES:
            self.touch(seat, Join(self._name(seat, self.page(seat))))
        elif self.kind(seat) == GUESTS:
            self.touch(seat, AddGuest(self._name(seat, self.page(seat))))
        else:
            self.tap(seat, Key.YES)
            self._teach(self.number(seat), Key.NO, TAP_MS)

    # Handsets.

    def take_seat_back(self, seat: Seat) -> None:
        self.tap(seat, Key.YES, CLAIM_MS)
        self._teach(self.number(seat), Key.NO, CLAIM_MS)

    def become_host(self, number: int) -> None:
        self._observer.pressed(None, Key.NEXT.value)
        self._push(number, Key.NEXT, True)
        clock.call_later(CLAIM_MS, partial(self._push, number, Key.NEXT, False))
        self._teach(number, Key.PAUSE, CLAIM_MS)

    def _teach(self, number: int, key: Key, after_ms: int) -> None:
        """A gamepad's second button, once the first is up."""
        if self._plan.kind_of(number) == GAMEPADS:
            for ms, down in ((TAP_MS, True), (2 * TAP_MS, False)):
                clock.call_later(after_ms + ms, partial(self._push, number, key, down))

    # Phones.

    def page(self, seat: Seat) -> SimPage:
        if self.moderator_page is not None and self.kind(seat) == GUESTS:
            return self.moderator_page
        assert self._phones is not None, "this table has no phones"
        return self._phones.page(self.number(seat))

    def touch(self, seat: Seat, message: Message | None = None) -> None:
        """A tap on a phone, which sends this. Choosing sends nothing until it is confirmed."""
        self._observer.pressed(None if self.kind(seat) == GUESTS else seat, "tap")
        if message is not None:
            self.page(seat).send(message)

    def answer(self, seat: Seat, prompt: Prompt, value: Value) -> None:
        """Confirm an answer on a phone, if it shows the prompt."""
        if self.kind(seat) == GUESTS:
            self.touch(seat, self.page(seat).answer_for(seat, prompt.kind, value))
        elif ask := self.page(seat).ask_for(prompt, seat):
            self.touch(seat, self.page(seat).answer_to(ask, value))

    def touch_as_host(self, page: SimPage, message: Message) -> None:
        self._observer.pressed(None, "tap")
        page.send(message)

    def _add_guest(self, seat: Seat) -> None:
        """The host types the name, and seats them at their neighbour's phone."""
        assert self._phones is not None
        page = self._phones.host_page()
        self.touch_as_host(page, AddGuest(self._name(seat, self.page(seat - 1))))
        self.touch_as_host(page, SharePhone((seat,), seat - 1))
        clock.call_later(CLAIM_MS, page.close)

    def _name(self, seat: Seat, page: SimPage) -> str:
        """The settings' name for the place, or else one that nobody at the table has."""
        number, screen = seat if self._plan.phones else self.number(seat), page.screen
        seated = [sitter.name for sitter in screen.room.sitters] if screen else []
        with suppress(BadInput):
            return clean_name(self._names[number - 1] if number <= len(self._names) else "", seated)
        names = (*NAMES[number - 1 :], *NAMES)
        return next(
            (name for name in names if not same_name(name, (*seated, *self._names))), f"Guest {number}"
        )

    # Keys. A phone has none.

    def press(self, seat: Seat | None, key: Key) -> None:
        if (seat, key) in self.down or (seat is not None and self.kind(seat) == PHONES):
            return
        number = self.down[seat, key] = self.host if seat is None else self.number(seat)
        self._observer.pressed(seat, key.value)
        self._push(number, key, True)

    def release(self, seat: Seat | None, key: Key) -> None:
        if (seat, key) in self.down:
            self._push(self.down.pop((seat, key)), key, False)

    def _push(self, number: int, key: Key, down: bool) -> None:
        kind = self._plan.kind_of(number) if number else BUTTONS
        if kind == BUTTONS:
            (self._centre.press if down else self._centre.release)(number or None, key)
        elif kind == PODS and self._pods is not None:
            (self._pods.press if down else self._pods.release)(number, key)
        elif self._handsets is not None and number in self._handsets:
            self._handsets.press(number, key, down)

    def tap(self, seat: Seat | None, key: Key, ms: int = TAP_MS) -> None:
        self.press(seat, key)
        clock.call_later(ms, partial(self.release, seat, key))

    def key_towards(self, seat: Seat, ahead: int, options: int) -> Key:
        """The key that brings a cursor nearer to an option so far ahead. A seat box steps one way only."""
        if self.kind(seat) == BUTTONS:
            return Key.NO
        return Key.RIGHT if 2 * ahead <= options else Key.LEFT

    # Cards.

    def place(self, uid: str) -> None:
        self._observer.placed(uid)
        self._centre.field.place(uid)

    def lift(self, uid: str) -> None:
        self._centre.field.remove(uid)

    def wave(self, uid: str, ms: int = 500) -> None:
        self.place(uid)
        clock.call_later(ms, partial(self.lift, uid))
