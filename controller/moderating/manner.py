"""What makes a night longer at one table than at another: its kinds of seat, and how it words its lines."""

from collections.abc import Callable
from typing import NamedTuple

from controller.seats.roster import Roster
from controller.voice import phrases
from controller.voice.narrator import Narrator
from controller.wording.line import Line
from controller.wording.seats import RING_KEYS, TAP_NO

# Given each line in turn, it says how many milliseconds that would take.
Stopwatch = Callable[[Line], int]


def _in_brief(line: Line) -> int:
    return sum(phrases.length(single if single.brief is None else single.brief) for single in line.in_turn())


class Manner(NamedTuple):
    """The defaults are for a table that is not running yet."""

    # Whether somebody has no screen.
    on_ring: bool = True
    has_names: bool = False
    how_to_pick: Line = RING_KEYS
    cover: Line = TAP_NO
    new_stopwatch: Callable[[], Stopwatch] = lambda: _in_brief


def manner_of(roster: Roster, narrator: Narrator) -> Manner:
    how_to_pick = roster.how_to_pick() if roster.players else RING_KEYS
    return Manner(
        roster.ring_is_the_screen, any(roster.names), how_to_pick, roster.cover_at_night(), narrator.stopwatch
    )
