"""What the bear's mornings say, once the Tamer's seat is known."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from engine.events import Seat

TAMER: Final = "bear-tamer"
# For each of two neighbours at whom the bear growled.
_ONE_OF_TWO: Final = 4.0


class Morning(NamedTuple):
    living: tuple[Seat, ...]
    growled: bool


def bear_clues(mornings: Sequence[Morning], tamer: Seat, if_wolf: float, if_none: float) -> dict[Seat, float]:
    """What each seat's odds of being a wolf are multiplied by. The last two are what a look is worth."""
    heard = {_neighbours(it.living, tamer): it.growled for it in mornings if tamer in it.living}
    clues = {seat: 1 / if_none for pair, growled in heard.items() if not growled for seat in pair}
    cleared = set(clues)
    for pair in filter(heard.get, heard):
        # If both were cleared before, one has become a wolf since.
        suspects = [seat for seat in pair if seat not in cleared] or pair
        clues |= {
            seat: max(clues.get(seat, 1), _ONE_OF_TWO if suspects[1:] else if_wolf) for seat in suspects
        }
    return clues


def _neighbours(living: tuple[Seat, ...], seat: Seat) -> tuple[Seat, Seat]:
    place = living.index(seat)
    return living[place - 1], living[(place + 1) % len(living)]
