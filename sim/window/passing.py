"""Several people and one laptop: who has it, and when it changes hands."""

import math

from controller.moderating.rounds import RESULT_MS
from controller.table.prompt import SETTLING_MS, Prompt, Style
from engine.events import Seat
from sim.window.watcher import Watcher

# How long each person has the laptop, by the wall clock: for one call of the night, awake or not, and in a
# night together for a round's picks and for its result.
CALL_MS, ROUND_MS, READING_MS = 12_000, 18_000, 5000
# The laptop has gone round this long before the turn closes, so that the last press counts.
MARGIN_MS = 2600


class Passing:
    """Keys press for `holder`. With `private` the holder alone sees the screen, once `curtain` is lifted.

    By day the laptop goes to whoever the table asks, which is public. At night it goes to everybody who is
    still playing, at every call, in an order and for a time that follow from public facts alone.
    """

    def __init__(self, watcher: Watcher) -> None:
        self._watcher = watcher
        self.holder: Seat = 1
        self.private = self.curtain = False
        # Whether people are answering one after another against a time limit that is meant for all at once.
        self.polling = False
        self._slots: list[tuple[Seat, int]] = []
        # Each slot's length in table time and by the wall clock, and how much of the latter has gone.
        self._share = self._length = 1
        self._spent = 0.0
        self._turn: int | None = None
        self._hand_back = False

    @property
    def slot_ends(self) -> int | None:
        return self._slots[0][1] if self._slots else None

    @property
    def slot_left(self) -> float | None:
        return None if self.slot_ends is None else max(0, 1 - self._spent / self._length)

    def spend(self, wall_ms: float) -> int:
        """Use up some of the holder's slot. Return the table time that has then come."""
        assert self.slot_ends is not None
        self._spent += wall_ms
        return self.slot_ends - math.ceil(self._share * (self.slot_left or 0))

    def update(self, now: int, closes_at: int | None) -> None:
        """`closes_at` is when the night turn that is running will close."""
        if self._watcher.public.night:
            self._go_round(now, closes_at)
        else:
            self._follow_the_table()

    def choose(self, seat: Seat) -> None:
        """By day anybody may take the keys."""
        if seat in self._watcher.humans and seat != self.holder and not self._watcher.public.night:
            self.holder, self.private, self.curtain = seat, False, False

    def look(self) -> None:
        """Ask for the screen in private, or give it back."""
        if not self._watcher.public.night:
            self.private = self.curtain = not self.private

    def _go_round(self, now: int, closes_at: int | None) -> None:
        self.polling, self._hand_back = False, True
        if closes_at != self._turn:
            picked, self._turn, self._slots = self._turn is not None, closes_at, []
            together = self._watcher.public.awake
            if closes_at is not None:
                self._share_out(now + SETTLING_MS, closes_at - MARGIN_MS, ROUND_MS if together else CALL_MS)
            elif picked and together:
                self._share_out(now + RESULT_MS // 8, now + RESULT_MS * 7 // 8, READING_MS)
        while self._slots and self._slots[0][1] <= now:
            self._slots, self._spent = self._slots[1:], 0
        if self._slots:
            self._hand_to(self._slots[0][0])

    def _share_out(self, start: int, end: int, wall_ms: int) -> None:
        if seats := [seat for seat in self._watcher.humans if self._watcher.plays(seat)]:
            # There and back again, so that whoever ends one round begins the next.
            seats = seats[::-1] if self.private and self.holder == seats[-1] else seats
            self._share = max(1, (end - start) // len(seats))
            self._length, self._spent = max(wall_ms, self._share), 0
            self._slots = [(seat, start + n * self._share) for n, seat in enumerate(seats, 1)]

    def _follow_the_table(self) -> None:
        watcher = self._watcher
        self._slots, self._turn, self.polling = [], None, False
        owed = {seat: prompt for seat in watcher.humans if (prompt := watcher.owed(seat))}
        seat = self.holder if self.holder in owed else min(owed, default=0)
        if seat and owed[seat].is_secret:
            self._hand_to(seat)
            alike = (each for each in watcher.table.prompts if each.kind == owed[seat].kind != "aside-menu")
            self.polling = sum(len(each.seats) for each in alike) > 1
            # After a turn of one's own there may be something to read, so the laptop stays.
            self._hand_back = self.polling or owed[seat].style is Style.SCAN
            return
        if self._hand_back:
            self.private = self.curtain = self._hand_back = False
        if seat and not (self.private and _for_anybody(owed[seat])):
            self.choose(seat)

    def _hand_to(self, seat: Seat) -> None:
        if seat != self.holder or not self.private:
            self.holder, self.private, self.curtain = seat, True, True


def _for_anybody(prompt: Prompt) -> bool:
    return len(prompt.seats) > 1
