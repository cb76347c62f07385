"""How simulated players hand a shared phone round. They go by what it shows, as people do."""

from collections import Counter
from functools import partial

from controller.seats.phone_screens import SeatPage
from controller.seats.shared_screens import HIDE, TAKE
from controller.table.prompt import Style
from engine.events import Seat, Value
from engine.game import YES
from hardware import clock
from hardware.phones.messages import Answer
from sim.hands import Hands
from sim.observers import SimObserver
from sim.plan import Plan

# To pass a phone, and to glance at it again while somebody else has it.
PASS_MS = 1500
GLANCE_MS = 300
# Whoever has just taken it is left in peace for this long.
HOLD_MS = 2500


class Sharers(SimObserver):
    def __init__(self, plan: Plan, hands: Hands) -> None:
        self._plan, self._hands = plan, hands
        # By the phone's number: the call that is being acted on, and until when the phone is in use.
        self._heeded: dict[int, tuple[int, Seat]] = {}
        self._held_until: Counter[int] = Counter()

    def page_changed(self, number: int) -> None:
        """Whoever is called takes the phone, whether or not they will be asked anything."""
        if self._hands.numbers.count(number) < 2:
            return
        screen = self._hands.page(self._hands.numbers.index(number) + 1).screen
        shared = screen.shared if isinstance(screen, SeatPage) else None
        if shared is None or shared.called in (0, shared.holder) or not self._plan.is_bot(shared.called):
            self._heeded.pop(number, None)
        elif self._heeded.get(number) != (call := (shared.handover, shared.called)):
            self._heeded[number] = call
            # No two at the same instant, or their order would be that in which the pages were drawn.
            clock.call_later(PASS_MS + number, partial(self._heed, number, call))

    async def get_phone(self, seat: Seat) -> None:
        """Until this seat's screen shows. A player who wants it unasked waits until it is free."""
        while (screen := self._screen(seat)) and screen.shared and screen.own:
            shared, number = screen.shared, self._hands.number(seat)
            if shared.holder == seat or (screen.public.night and not shared.covered and not shared.holder):
                self._held_until[number] = clock.now() + HOLD_MS
                return
            is_in_a_menu = any(ask.style is Style.PICK and ask.kind != TAKE for ask in screen.own.asks)
            if (
                not (shared.called or is_in_a_menu or screen.public.night)
                and clock.now() >= self._held_until[number]
            ):
                self._held_until[number] = clock.now() + (HOLD_MS if shared.covered else GLANCE_MS)
                self.reach(seat)
            await clock.sleep(GLANCE_MS)

    def _heed(self, number: int, call: tuple[int, Seat]) -> None:
        """The call lapses if the seat has been moved to another phone."""
        if self._heeded.get(number) == call and self._hands.number(call[1]) == number:
            self.reach(call[1])
            clock.call_later(2 * PASS_MS, partial(self._heed, number, call))

    def reach(self, seat: Seat) -> None:
        """Have the holder hide their screen, or lift the cover."""
        taps: dict[str, Value] = {HIDE: YES, TAKE: seat}
        for ask in self._hands.page(seat).asks if self._screen(seat) else ():
            if ask.kind in taps:
                self._hands.touch(seat, Answer(ask.number, taps[ask.kind]))

    def _screen(self, seat: Seat) -> SeatPage | None:
        is_shared = self._hands.numbers.count(self._hands.number(seat)) > 1
        screen = self._hands.page(seat).screen if is_shared else None
        return screen if isinstance(screen, SeatPage) else None
