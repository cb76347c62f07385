"""What one seat knows of a game of Mercia. Seat 0's view is the public one."""

from typing import NamedTuple

from engine.events import Began, Ended, Event, Holds, Left, PhaseBegan, Seat
from engine.mercia.board import BOARD_EVENTS, TARGETED, TOKENS, Board, track_lengths
from engine.mercia.events import (
    Absorbed,
    Acted,
    Chose,
    CurfewSet,
    DeadOnCount,
    Fizzled,
    HoldsInactive,
    HoldsPhantom,
    Learned,
    Marked,
    Moved,
    PhantomTaken,
    Remembers,
    SecretRevealed,
    SecretSeen,
    SetUp,
    Slept,
    Turned,
    UsedUp,
    Wakes,
    Woke,
    Won,
)
from engine.view import View


class Sighting(NamedTuple):
    night: bool
    round: int
    event: SecretSeen | Learned | SecretRevealed


class MerciaView(View):
    """At night, `living` and the rest of the board are as this seat last saw them. `card` is its Secret."""

    def __init__(self, seat: Seat) -> None:
        super().__init__(seat)
        self.board = Board()
        self.villagers: dict[Seat, str] = {}
        self.order: tuple[Seat, ...] = ()
        self.lengths = track_lengths(0)
        self.pile = 0
        self.phantoms_left = 0
        self.phantoms: list[Seat] = []
        self.left: list[Seat] = []
        self.used_up: list[str] = []
        self.won: list[Won] = []
        # Until dawn.
        self.curfew = 0
        self.marks: dict[Seat, list[str]] = {}
        # This seat's own.
        self.inactive = ""
        self.phantom = ""
        self.remembered: dict[str, Seat] = {}
        self.spent: dict[str, int] = {}
        self.tonight: Wakes | None = None
        self.woke: Woke | None = None
        self.choices: dict[Seat, Chose] = {}
        # The count on which it found that it had been killed, unless it has woken since.
        self.dead_on: int | None = None
        # Oldest first. A Secret may have been traded since.
        self.seen: list[Sighting] = []
        self._public = self.board
        self._aimed_at: Seat = 0
        self._items_out: set[str] = set()

    @property
    def villager(self) -> str:
        return self.villagers.get(self.seat, "")

    @property
    def awake_with(self) -> tuple[Seat, ...]:
        """The others whom this seat sees awake on the count now running."""
        seats = (*self.woke.seats, *self.woke.watchers) if self.woke else ()
        return tuple(sorted(seat for seat in seats if seat != self.seat and seat not in self.left))

    def marked(self, seat: Seat, mark: str) -> bool:
        return mark in self.marks.get(seat, ())

    def learn(self, event: Event) -> None:
        if type(event) in BOARD_EVENTS:
            self._learn_board(event)
        elif learn := _LEARNERS.get(type(event)):
            learn(self, event)

    def _learn_board(self, event: Event) -> None:
        # Public news counts from dusk, so what this seat saw in the night is kept on a copy.
        if event.to is None:
            self.board = self._public
        elif self.board is self._public:
            self.board = self._public.copy()
        self.board.apply(event)
        self.living = self.board.living
        if type(event) is Moved and event.thing not in TOKENS and event.thing not in self._items_out:
            self._items_out.add(event.thing)
            self.pile -= 1

    def _learn_time(self, event: Event) -> None:
        super().learn(event)
        if isinstance(event, Began):
            self._public.living = self.living
        self.board, self.living, self.woke = self._public, self._public.living, None
        if isinstance(event, PhaseBegan):
            self.choices, self.dead_on = {}, None
            if not event.night:
                self.curfew, self.marks, self.tonight = 0, {}, None

    def _learn_public(self, event: Event) -> None:
        match event:
            case Acted() | Turned():
                if isinstance(event, Turned):
                    self._miss()
                self._aimed_at = event.target
                if event.target:
                    self.marks.setdefault(event.target, []).append(TARGETED)
            case Absorbed() | Fizzled() if event.to is None:
                self._miss()
            case Marked():
                self.marks.setdefault(event.seat, []).append(event.mark)
            case CurfewSet():
                self.curfew = event.count
            case UsedUp():
                self.used_up.append(event.action)
            case PhantomTaken():
                self.phantoms.append(event.seat)
                self.phantoms_left -= 1
            case Left():
                self.left.append(event.seat)
                self.phantoms = [seat for seat in self.phantoms if seat != event.seat]
            case Won():
                self.won.append(event)
            case SetUp():
                self.villagers, self.order = dict(enumerate(event.villagers, 1)), event.order
                self.lengths = track_lengths(event.ritual_length)
                self.pile, self.phantoms_left = event.items, event.phantoms

    def _miss(self) -> None:
        if self._aimed_at:
            self.marks[self._aimed_at].remove(TARGETED)
        self._aimed_at = 0

    def _learn_own(self, event: Event) -> None:
        match event:
            case Holds():
                self.card, self.remembered, self.spent = event.card, {}, {}
            case Wakes():
                self.tonight = event
            case Woke():
                self.woke, self.choices, self.dead_on = event, {}, None
            case DeadOnCount():
                self.dead_on = event.count
            case Slept():
                self.woke = None
            case Chose() if event.action:
                self.choices[event.seat] = event
            case Chose():
                self.choices.pop(event.seat, None)
            case Remembers():
                self.remembered, self.spent = event.seats, event.spent
            case SecretSeen() | Learned() | SecretRevealed():
                self.seen.append(Sighting(self.night, self.round, event))
            case HoldsInactive():
                self.inactive = event.card
            case HoldsPhantom():
                self.phantom, self.remembered, self.spent = event.card, {}, {}


_PUBLIC = (Acted, Turned, Absorbed, Fizzled, Marked, CurfewSet, UsedUp, PhantomTaken, Left, Won, SetUp)
_OWN = (Holds, HoldsInactive, HoldsPhantom, Remembers, Wakes, Woke, Slept, Chose, DeadOnCount)
_LEARNERS = {
    **dict.fromkeys((Began, PhaseBegan, Ended), MerciaView._learn_time),
    **dict.fromkeys(_PUBLIC, MerciaView._learn_public),
    **dict.fromkeys((*_OWN, SecretSeen, Learned, SecretRevealed), MerciaView._learn_own),
}
