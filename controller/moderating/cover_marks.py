"""Marks that mean nothing, which fill a pick's marks up to the number that a partner's picks could make.

Partners' marks move as they pick, and mostly gather on the player's own pick. So these do too.
"""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Final

from controller.table.prompt import Mark, Prompt
from engine.events import Seat, Value

# How many end up with the player's own pick, and the part of the round in which they move.
_AGREEING: Final = 0.8
_MOVING_PART: Final = 0.6


class CoverMarks:
    """All that they do follows from `seed`, the seat, and what that seat has on its own screen."""

    def __init__(self, seed: str, count: int) -> None:
        self._seed, self._count = seed, count
        # By seat and place.
        self.moved: set[tuple[Seat, int]] = set()

    def moves(self, seats: Sequence[Seat], start: int, end: int) -> list[tuple[int, tuple[Seat, int]]]:
        """When each is to be added to `moved`, in order."""
        marks = [(seat, place) for seat in seats for place in range(self._count)]
        span = round(_MOVING_PART * (end - start))
        return sorted((start + Random(f"{self._seed}/{mark}").randint(0, span), mark) for mark in marks)

    def beside(
        self, partners: Mapping[Seat, Value], prompt: Prompt, seat: Seat, own: Value | None
    ) -> tuple[Mark, ...]:
        """The partners' marks, and then cover."""
        values = [option.value for option in prompt.options if not option.barred]
        marks = [Mark(value, partner) for partner, value in partners.items() if value in values]
        favourite = Random(f"{self._seed}/{seat}").choice(values) if own is None else own
        for place in range(len(marks), self._count):
            moved = (seat, place) in self.moved
            random = Random(f"{self._seed}/{seat}/{place}/{moved}")
            marks.append(Mark(favourite if moved and random.random() < _AGREEING else random.choice(values)))
        return tuple(marks)
