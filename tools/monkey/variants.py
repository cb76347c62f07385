"""The variants of a monkey's game."""

from collections.abc import Callable, Coroutine
from functools import partial
from random import Random
from typing import Final, NamedTuple

from sim.table import SimTable
from tools.monkey import meddlers, mending, tables


class Variant(NamedTuple):
    # Of a run's games, in hundredths.
    share: int
    lay: Callable[[int, Random], tables.Laid] = tables.lay_table
    # Who else meddles. They go with the monkey, but not before `least_ms` have passed.
    meddlers: tuple[Callable[[SimTable, Random], Coroutine[None, None, None]], ...] = ()
    least_ms: int = 0
    # What a host with sense then does about them, besides all that is in rescue.py.
    mends: tuple[mending.Mend, ...] = ()


PLAIN: Final = "plain"
VARIANTS: Final = {
    PLAIN: Variant(50),
    "moderator": Variant(
        22,
        tables.lay_moderated_table,
        (meddlers.moderate, meddlers.appoint_moderators, meddlers.shuffle_phones),
        mends=(mending.moderate, mending.fill_the_seats),
    ),
    "sharing": Variant(
        14,
        partial(tables.lay_table, tables=tables.WITH_PHONES),
        (meddlers.shuffle_phones,),
        mends=(mending.stop_sharing,),
    ),
    "decks": Variant(7, tables.lay_deck_table, (meddlers.build_decks,), meddlers.FIDDLING_MS + 1000),
    "ghosts": Variant(
        5,
        partial(tables.lay_table, tables=tables.WITH_GHOSTS, ghosts="see", last_words=True),
        (meddlers.haunt_pods,),
        meddlers.HAUNTING_MS,
    ),
    "crowd": Variant(
        2, tables.lay_crowded_table, (meddlers.rotate_guests,), meddlers.TURNS_MS, (mending.seat_a_crowd,)
    ),
}
