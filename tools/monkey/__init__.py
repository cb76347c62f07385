"""A monkey at the table: every key, tags, leads pulled out, and all that a phone or the host's page can do.

    python -m tools.monkey [--games 1000] [--pins 20] [--sharing 200] [--seed 0]

Bots play while the monkey interferes, from the lobby on. Then it stops, and a host with sense must be able to
get the evening to the end of a game from wherever it stands. A crash or a dead end exits 1 with its seed.
The first `--pins` games go through the simulated pins and pods, with either reader and any kind of lamps.
The rest go in as key events. Phones and handsets always go through their drivers. Decks and rule options are
drawn at random. `--decks` adds games with saved decks and a moderator's own cards.
`--sharing` adds games in which seats are also moved between phones, and given more time.
`--crowds` adds games with more than 16 guests, who take turns.
"""

import asyncio
import logging
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from random import Random

from controller.config.settings import Pace, Settings, options_heading
from controller.games.registry import GAMES
from controller.storage import Store
from controller.table.observer import Stage
from sim.clock import VirtualLoop
from sim.plan import BUZZERS, KINDS, PHONES, WITH_SCREENS, LampKind, Plan, ReaderKind
from sim.table import SimTable
from tools.monkey.mischief import monkey
from tools.monkey.rescue import rescue
from tools.monkey.sharing import shuffle_phones
from tools.monkey.variants import random_options
from tools.monkey.wires import WiredTable

TABLES = tuple(
    (game, kinds)
    for game, kit in GAMES.items()
    for kinds in (
        (*WITH_SCREENS, "pods,phones")
        if kit.needs_screens
        else (*KINDS, "buttons,pods,phones", "buzzers,gamepads,buttons,pods,phones")
    )
)
# The places in that list of the tables that have phones.
WITH_PHONES = tuple(place for place, (_, kinds) in enumerate(TABLES) if PHONES in kinds)
PATIENCE_MS = 4 * 3600 * 1000


def lay_table(seed: int, through_pins: bool, random: Random, **fixed: object) -> SimTable:
    """The `fixed` options are not left to chance."""
    game, kinds = TABLES[seed % len(TABLES)]
    kit, seats = GAMES[game], random.randint(5, 16)
    dealing = random.choice((kit.ways_to_deal[0], *kit.ways_to_deal))
    laptop = kinds in (PHONES, BUZZERS) and random.random() < 0.5
    plan = Plan(
        game, seats, kinds, bots="random", seed=seed, dealing=dealing, briefing=seed % 3 == 0, laptop=laptop
    )
    if through_pins:
        reader, lamps = random.choice(list(ReaderKind)), random.choice(list(LampKind))
        plan = replace(plan, reader=reader, lamps=lamps)
    options = random_options(game, seats, plan.has_screens, random) | fixed
    settings = Settings(pace=Pace(count=6), rules={options_heading(kit.id): options})
    table = (SimTable if through_pins else WiredTable)(plan, Store.open(None, threaded=False), settings)
    table.may_power_off = False
    return table


def one_game(
    seed: int,
    through_pins: bool,
    lay: Callable[[int, bool, Random], SimTable] = lay_table,
    sharing: bool = False,
) -> int:
    """Return the monkey's deeds. Raise on a crash or a dead end."""
    random = Random(seed)
    table = lay(seed, through_pins, random)
    with closing(VirtualLoop()) as loop:
        evening = loop.create_task(table.run())
        deeds: asyncio.Task[int] = loop.create_task(monkey(table, random))
        movers = (
            [loop.create_task(shuffle_phones(table.phones, Random(seed)))] if sharing and table.phones else []
        )
        loop.advance(PATIENCE_MS, lambda: evening.done() or deeds.done())
        for mover in movers:
            if not loop.call(mover.cancel):
                mover.result()
        rescuer = loop.create_task(rescue(table, random))
        ended = loop.advance(
            PATIENCE_MS, lambda: evening.done() or rescuer.done() or table.now_at is Stage.ENDING
        )
        for task in (evening, rescuer):
            if task.done():
                task.result()
                raise AssertionError("the evening stopped")
        if not ended:
            raise AssertionError(
                f"a dead end, at {table.now_at}: {[prompt.kind for prompt in table.prompts]}"
            )
        return deeds.result()


def try_game(job: tuple[int, bool, bool]) -> int | str:
    """The monkey's deeds, or what went wrong."""
    # The table warns of much that a monkey asks of it.
    logging.disable(logging.WARNING)
    try:
        return one_game(job[0], job[1], sharing=job[2])
    except Exception as error:
        return f"seed {job[0]}{', through the pins' if job[1] else ''}{', sharing' * job[2]}: {error!r}"
