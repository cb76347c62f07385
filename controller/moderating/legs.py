"""Sends the shared phones round at night. Every sharer has a leg, whatever their card, and for a set time."""

from collections.abc import Sequence
from typing import Final

from controller.moderating.parts import TableParts
from controller.seats.pacing import PASS_MS, SLEEP_MS, WAKE_MS, Leg
from controller.wording import evening
from controller.wording import sharing as words
from controller.wording.line import Line
from engine.events import Seat
from hardware import clock

# The least that is left after the call, however many names it has.
_REACH_MS: Final = 2000
# How much longer the table waits for a player who has not lifted the cover, and how often it looks.
_SLOW_MS: Final = 12_000
_LOOK_MS: Final = 250


async def pass_phones(parts: TableParts, seats: Sequence[Seat]) -> None:
    """With eyes open. A player lifts the cover before they see anything, so that wait tells no secret."""
    if parts.phones is None or not (called := parts.phones.passing.call(seats)):
        return
    passing, narrator = parts.phones.passing, parts.narrator
    await clock.sleep_until(_after(parts, words.pass_to(called), PASS_MS))
    if slow := passing.awaited():
        end = narrator.start(evening.WAITING_FOR(seats=slow)) + _SLOW_MS
        while passing.awaited() and clock.now() < end:
            await clock.sleep(_LOOK_MS)


def wake_for(parts: TableParts, leg: Leg, ms: float) -> int:
    """With eyes closed: begin a leg of a turn that usually takes `ms`, and return its deadline."""
    assert parts.phones is not None
    parts.phones.passing.call(leg.seats)
    parts.observer.eyes(leg.seats)
    return _after(parts, words.TAKE_THE_PHONE(seats=leg.seats), WAKE_MS) + leg.stretched(ms)


async def send_to_sleep(parts: TableParts) -> None:
    """End it. The screen stays while that is said, for a look that was made at the last moment."""
    assert parts.phones is not None
    end = _after(parts, words.PUT_IT_DOWN, SLEEP_MS)
    await clock.sleep_until(parts.narrator.quiet_at)
    parts.phones.passing.cover_all()
    parts.display.clear_notes()
    await clock.sleep_until(end)


def _after(parts: TableParts, line: Line, ms: int) -> int:
    """Begin the line, and return the time at which the players will have done as it says."""
    return max(clock.now() + ms, parts.narrator.start(line) + _REACH_MS)
