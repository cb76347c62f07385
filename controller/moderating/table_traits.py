"""What makes a night longer at one table than at another: its kinds of seat, and how it words its lines."""

from collections.abc import Callable
from typing import NamedTuple

from controller.seats.pacing import Pacing
from controller.seats.roster import Roster
from controller.voice import phrases
from controller.voice.narrator import Narrator
from controller.wording.line import SILENCE, Line
from controller.wording.seats import RING_KEYS, TAP_NO

# Given each line in turn, it says how many milliseconds that would take.
Stopwatch = Callable[[Line], int]


def _in_brief(line: Line) -> int:
    return sum(phrases.length(single if single.brief is None else single.brief) for single in line.in_turn())


class TableTraits(NamedTuple):
    """The defaults are for a table that is not running yet."""

    # Whether somebody has no screen.
    on_ring: bool = True
    has_names: bool = False
    how_to_pick: Line = RING_KEYS
    cover: Line = TAP_NO
    how_to_hold_both: Line = SILENCE
    # Whether the table learns the deal at the start of the first night.
    deals_in_the_dark: bool = False
    new_stopwatch: Callable[[], Stopwatch] = lambda: _in_brief
    pacing: Pacing = Pacing()


def traits_of(roster: Roster, narrator: Narrator, has_playing_cards: bool = False) -> TableTraits:
    return TableTraits(
        on_ring=roster.ring_is_the_screen,
        has_names=any(roster.names),
        how_to_pick=roster.how_to_pick() if roster.players else RING_KEYS,
        cover=roster.cover_at_night(),
        how_to_hold_both=roster.how_to_hold_both(),
        deals_in_the_dark=has_playing_cards and not roster.all_phones,
        new_stopwatch=narrator.stopwatch,
        pacing=roster.pacing(roster.all),
    )
