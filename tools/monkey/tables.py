"""The ways to lay a table. Each takes a seed, and leaves the rest to `random`."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Final, NamedTuple

from controller.config.settings import Pace, Settings, options_heading
from controller.games.registry import DEFAULT_GAME, GAMES
from controller.storage import Store
from engine.game import MOST_SEATS
from sim.plan import BUZZERS, GUESTS, KINDS, PHONES, PODS, Plan
from tools.monkey.deck_wishes import save_deck_of_own_cards
from tools.monkey.options import random_options

# A game, and the kinds of seat.
Table = tuple[str, str]

TABLES: Final = tuple(
    (game, kinds)
    for game, kit in GAMES.items()
    for kinds in (
        (PODS, PHONES, "pods,phones")
        if kit.needs_screens
        else (*KINDS, "buttons,pods,phones", "buzzers,gamepads,buttons,pods,phones")
    )
)
WITH_PHONES: Final = tuple(table for table in TABLES if PHONES in table[1])
WITH_GHOSTS: Final = tuple((DEFAULT_GAME, kinds) for kinds in (PHONES, PODS, "pods,phones"))
MODERATED: Final = tuple(
    (game, kinds) for kinds in (GUESTS, PHONES, "phones,guests", "guests,pods,phones") for game in GAMES
)


class Laid(NamedTuple):
    plan: Plan
    store: Store
    settings: Settings


def lay_table(seed: int, random: Random, tables: Sequence[Table] = TABLES, **fixed: object) -> Laid:
    """The `fixed` options are not left to chance."""
    game, kinds = tables[seed % len(tables)]
    kit, seats = GAMES[game], random.randint(5, 16)
    dealing = random.choice((kit.ways_to_deal[0], *kit.ways_to_deal))
    laptop = kinds in (PHONES, BUZZERS) and random.random() < 0.5
    plan = Plan(
        game, seats, kinds, bots="random", seed=seed, dealing=dealing, briefing=seed % 3 == 0, laptop=laptop
    )
    options = random_options(game, seats, plan.has_screens, random) | fixed
    return Laid(plan, _store(), Settings(pace=Pace(count=6), rules={options_heading(kit.id): options}))


def lay_moderated_table(seed: int, random: Random) -> Laid:
    """Half of the tables of phones have too few to go round."""
    plan, store, settings = lay_table(seed, random, MODERATED)
    phones = random.choice((0, 0, 1, 3)) if plan.table == PHONES else 0
    return Laid(replace(plan, moderator=True, phones=phones, briefing=random.random() < 0.3), store, settings)


def lay_deck_table(seed: int, random: Random) -> Laid:
    """An even seed has a moderator, and begins with own cards in its deck."""
    plan, store = replace(_laptop(seed, random.randint(5, 16)), moderator=seed % 2 == 0), _store()
    if plan.moderator:
        save_deck_of_own_cards(store, "Club", plan.seats, random)
    return Laid(plan, store, Settings())


def lay_crowded_table(seed: int, random: Random) -> Laid:
    """One in ten is full. The rest are smaller, to save time."""
    plan = _laptop(seed, MOST_SEATS if seed % 10 == 9 else random.randint(17, 22))
    options = random_options(plan.game, plan.seats, True, random)
    return Laid(plan, _store(), Settings(rules={options_heading(plan.game): options}))


def _laptop(seed: int, seats: int) -> Plan:
    return Plan(seats=seats, table=PHONES, bots="random", seed=seed, dealing="table", laptop=True)


def _store() -> Store:
    return Store.open(None, threaded=False)
