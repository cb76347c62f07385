"""What the 36 lamps show: the time and the tracks, and the ring of seats."""

import asyncio
from collections.abc import Callable, Iterable, Mapping
from enum import IntEnum

from engine.events import Seat
from hardware import clock
from hardware.board import LampDriver


class Glow(IntEnum):
    """How long a lamp stays on, and then off, in milliseconds."""

    STEADY = 0
    SLOW = 500
    FAST = 125


Ring = Mapping[Seat, Glow]


def steady(seats: Iterable[Seat]) -> dict[Seat, Glow]:
    return dict.fromkeys(seats, Glow.STEADY)


def track(name: str, value: int) -> list[str]:
    return [f"{name}-{n}" for n in range(1, value + 1)]


class Lights:
    """The ring shows `rest` unless the seats have put something `over` it."""

    def __init__(self, lamps: LampDriver, on_change: Callable[[], None]) -> None:
        self._lamps, self._on_change = lamps, on_change
        self._board: dict[str, Glow] = {}
        self._rest: Ring = {}
        self._over: Ring | None = None
        self._glows: dict[str, Glow] = {}
        self._timer: asyncio.TimerHandle | None = None
        self._stopped = False

    def board(self, names: Iterable[str], glow: Glow = Glow.STEADY) -> None:
        self._board = dict.fromkeys(names, glow)
        self._update()

    def rest(self, ring: Ring) -> None:
        self._rest = ring
        self._update()

    def over(self, ring: Ring | None) -> None:
        self._over = ring
        self._update()

    def glows(self, ring: bool) -> dict[str, Glow]:
        """The lamps that are lit, by name, with or without those of the ring."""
        return dict(sorted(self._glows.items() if ring else self._board.items()))

    def stop(self) -> None:
        self._stopped = True
        if self._timer is not None:
            self._timer.cancel()

    def _update(self) -> None:
        ring = self._rest if self._over is None else self._over
        glows = self._board | {f"seat-{seat}": glow for seat, glow in ring.items()}
        if glows != self._glows and not self._stopped:
            self._glows = glows
            # Flashing starts lit, so that a press shows at once.
            self._show(0)
            self._on_change()

    def _show(self, age: int) -> None:
        if self._timer is not None:
            self._timer.cancel()
        glows = self._glows
        self._lamps.show(frozenset(name for name, glow in glows.items() if not glow or age // glow % 2 == 0))
        beat = min((glow for glow in glows.values() if glow), default=0)
        self._timer = clock.call_later(beat, lambda: self._show(age + beat)) if beat else None
