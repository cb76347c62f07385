"""An ending, as far as it has been told."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from controller.seats.table_view import CardFace
from engine.events import Ended, Seat


@dataclass(frozen=True, eq=False)
class ToldEnding:
    """`ending` is the whole of it. Screens show only the other fields, until all has been told."""

    ending: Ended
    verdict: str = ""
    why: str = ""
    winners: frozenset[Seat] = frozenset()
    cards: Mapping[Seat, CardFace] = field(default_factory=dict)
