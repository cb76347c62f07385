"""What the 36 lamps show: the time and the tracks, and the ring of seats."""

import asyncio
from collections.abc import Callable, Iterable, Mapping
from enum import IntEnum

from engine.events import Seat
from hardware import clock
from hardware.board import LampDriver
from hardware.pins import LAMPS

# A table of phones can have more seats than the ring has lamps. The board's page shows them all.
_BUILT = frozenset(LAMPS)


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


class Flasher:
    """Turns each lamp's glow into the lamps that are lit from moment to moment."""

    def __init__(self, light: Callable[[frozenset[str]], None]) -> None:
        self.glows: Mapping[str, Glow] = {}
        self._light = light
        self._timer: asyncio.TimerHandle | None = None

    def show(self, glows: Mapping[str, Glow]) -> None:
        """Flashing starts lit, so that a press shows at once."""
        if glows != self.glows:
            self.glows = glows
            self._flash(0)

    def stop(self) -> None:
        if self._timer is not None:
            self._timer.cancel()

    def _flash(self, age: int) -> None:
        self.stop()
        glows = self.glows
        self._light(frozenset(name for name, glow in glows.items() if not glow or age // glow % 2 == 0))
        beat = min((glow for glow in glows.values() if glow), default=0)
        self._timer = clock.call_later(beat, lambda: self._flash(age + beat)) if beat else None


class Lights:
    """The ring shows `rest` unless the seats have put something `over` it."""

    def __init__(self, lamps: LampDriver, on_change: Callable[[], None]) -> None:
        self._flasher, self._on_change = Flasher(lambda lit: lamps.show(lit & _BUILT)), on_change
        self._board: dict[str, Glow] = {}
        self._rest: Ring = {}
        self._over: Ring | None = None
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
        return dict(sorted((self._flasher.glows if ring else self._board).items()))

    def stop(self) -> None:
        self._stopped = True
        self._flasher.stop()

    def _update(self) -> None:
        ring = self._rest if self._over is None else self._over
        glows = self._board | {f"seat-{seat}": glow for seat, glow in ring.items()}
        if glows != self._flasher.glows and not self._stopped:
            self._flasher.show(glows)
            self._on_change()
