"""Turns a keyboard's and a mouse's presses into presses of the simulated keys."""

import asyncio
from collections.abc import Hashable
from dataclasses import dataclass
from functools import partial

from controller.table.prompt import HOST, OpenPrompt, Style
from engine.events import Seat
from hardware.signals import Key
from sim.clock import VirtualLoop
from sim.table import SimTable
from sim.window.phone import Phone

# A contact stays put for at least this long, so that a click within one frame outlasts the debouncing.
STEADY_MS = 50
# Long enough for the table to take a key as held, and to show what a press has done.
HOLD_MS, SHOW_MS = 750, 120
MOST_STEPS = 200

SeatKey = tuple[Seat | None, Key]


@dataclass
class _Aim:
    """Where a cursor is on its way to, and whether to choose on arriving."""

    place: int
    choose: bool
    task: asyncio.Task[None]


class KeyPresser:
    """A `source` is whatever holds keys down: a key of the keyboard, or a button of the mouse."""

    def __init__(self, loop: VirtualLoop, table: SimTable) -> None:
        self._loop, self._table = loop, table
        self.phone = Phone(loop, table, self.settle)
        self._held: dict[Hashable, tuple[SeatKey, ...]] = {}
        self._free_at: dict[SeatKey, int] = {}
        self._pressed_at = self._settled_at = 0
        self._aims: dict[tuple[OpenPrompt, Seat], _Aim] = {}

    @property
    def busy(self) -> bool:
        """Whether a key is down, or something that a key set off has yet to happen."""
        return bool(self._held) or self.moving

    @property
    def moving(self) -> bool:
        """Whether time must pass for a press to do its work."""
        now = self._loop.ms
        holding = bool(self._held) and now < self._pressed_at + HOLD_MS
        return bool(self._aims) or now < self._settled_at or holding

    @property
    def stepping(self) -> bool:
        """Whether a cursor has yet to catch up with what is shown, in a list that has no time limit."""
        return any(
            prompt.deadline is None and aim.place != prompt.place(whose)
            for (prompt, whose), aim in self._aims.items()
        )

    def holds(self, source: Hashable) -> bool:
        return source in self._held

    def press(self, source: Hashable, seat: Seat | None, *keys: Key) -> None:
        self.release(source)
        self._held[source] = tuple((seat, key) for key in keys)
        self._pressed_at = self._loop.ms
        for key in keys:
            self._move((seat, key), down=True)

    def release(self, source: Hashable) -> None:
        for seat_key in self._held.pop(source, ()):
            if not any(seat_key in others for others in self._held.values()):
                self._move(seat_key, down=False)

    def prolong_hold(self, seat: Seat) -> None:
        """Have Yes and No stay down for long enough to count, whenever they are let go."""
        both = [(seat, Key.YES), (seat, Key.NO)]
        if all(any(seat_key in held for held in self._held.values()) for seat_key in both):
            self._free_at |= dict.fromkeys(both, self._loop.ms + HOLD_MS)

    def let_go(self) -> None:
        self.phone.reading = False
        for source in list(self._held):
            self.release(source)

    def tap(self, seat: Seat | None, key: Key) -> None:
        self._move((seat, key), down=True)
        self._move((seat, key), down=False)

    def hold_both(self, seat: Seat) -> None:
        for key in (Key.YES, Key.NO):
            self._move((seat, key), down=True)
            self._free_at[seat, key] += HOLD_MS
            self._move((seat, key), down=False)

    def settle(self) -> None:
        """Let a moment pass, in which the pods can draw."""
        self._settled_at = max(self._settled_at, self._loop.ms + SHOW_MS)

    def sit(self, seat: Seat) -> None:
        self._loop.call_soon(self._table.hands.sit, seat)

    def scan(self, uid: str) -> None:
        self._loop.call_soon(self._table.hands.wave, uid)

    def place(self, prompt: OpenPrompt, seat: Seat) -> int:
        """Where this seat's cursor is shown, which is where it is or soon will be."""
        whose = self._whose(prompt, seat)
        aim = self._aims.get((prompt, whose))
        return prompt.place(whose) if aim is None else aim.place

    def aiming(self, prompt: OpenPrompt, seat: Seat) -> bool:
        return (prompt, self._whose(prompt, seat)) in self._aims

    def step(self, prompt: OpenPrompt, seat: Seat, by: int) -> None:
        """With `by` 0, choose what is shown."""
        self.reach(prompt, seat, (self.place(prompt, seat) + by) % len(prompt.options), choose=not by)

    def reach(self, prompt: OpenPrompt, seat: Seat, place: int, choose: bool) -> None:
        """Step a cursor to a place, with as many presses as that takes. A choice is carried through."""
        key = prompt, self._whose(prompt, seat)
        if (aim := self._aims.get(key)) is None:
            self._aims[key] = _Aim(place, choose, self._loop.create_task(self._reach(*key, seat)))
        elif not aim.choose:
            aim.place, aim.choose = place, choose

    def _whose(self, prompt: OpenPrompt, seat: Seat) -> Seat:
        return HOST if prompt.style is Style.MENU else prompt.seats[0] if self._table.plan.shared else seat

    async def _reach(self, prompt: OpenPrompt, whose: Seat, seat: Seat) -> None:
        aim, size = self._aims[prompt, whose], len(prompt.options)
        try:
            if aim.choose and aim.place == prompt.place(whose):
                await asyncio.sleep(max(0, prompt.settles_at - self._loop.ms) / 1000)
            # Bounded, since on the ring somebody else may be moving the same cursor.
            for _ in range(MOST_STEPS):
                await asyncio.sleep(max(0, self._settled_at - SHOW_MS + STEADY_MS - self._loop.ms) / 1000)
                ahead = (aim.place - prompt.place(whose)) % size
                if prompt not in self._table.prompts or not (ahead or aim.choose):
                    return
                if whose == HOST:
                    self.tap(None, Key.PAUSE if ahead else Key.NEXT)
                else:
                    self.tap(seat, self._table.hands.key_towards(seat, ahead, size) if ahead else Key.YES)
                if not ahead:
                    return
        finally:
            del self._aims[prompt, whose]

    def _move(self, seat_key: SeatKey, down: bool) -> None:
        hands, at = self._table.hands, max(self._loop.ms, self._free_at.get(seat_key, 0))
        self._free_at[seat_key] = at + STEADY_MS
        self._settled_at = max(self._settled_at, at + SHOW_MS)
        self._loop.call_at(at / 1000, partial(hands.press if down else hands.release, *seat_key))
