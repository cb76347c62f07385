"""A monkey at the table: every key, tags, leads pulled out, and all that a phone or the host's page can do.

    python -m tools.monkey [--games 1000] [--pins 20] [--variant NAME] [--seed 0] [--jobs N]

Bots play while the monkey interferes, from the lobby on. Then it stops, and a host with sense must be able to
get the evening to the end of a game from wherever it stands. A crash or a dead end exits 1, and prints the
flags that play that game again. Decks and rule options are drawn at random.

The games are divided between the variants in variants.py, or between those that `--variant` names:

    plain      every game, on every kind of seat
    moderator  a careless moderator, whose page the host hands round; players have phones or no device
    sharing    seats are moved between phones, and given more time
    decks      the host fiddles with saved decks, and a moderator's own cards are played
    ghosts     the dead guess, look, and have last words
    crowd      more than 16 guests, who take turns

The first `--pins` games go through the simulated pins and pods, with either reader and any kind of lamps.
The rest go in as key events. Phones and handsets always go through their drivers.
"""

import asyncio
import logging
from contextlib import closing
from dataclasses import replace
from random import Random

from controller.table.observer import Stage
from hardware import clock
from sim.clock import VirtualLoop
from sim.plan import LampKind, ReaderKind
from sim.table import SimTable
from tools.monkey.mischief import monkey
from tools.monkey.rescue import rescue
from tools.monkey.variants import PLAIN, VARIANTS, Variant
from tools.monkey.wires import WiredTable

PATIENCE_MS = 4 * 3600 * 1000
# A called night of Mercia wakes each player on a shared phone in turn at every count, which can take hours.
SHARED_PHONES_PATIENCE_MS = 5 * PATIENCE_MS


def one_game(seed: int, through_pins: bool, variant: str = PLAIN) -> int:
    """Return the monkey's deeds. Raise on a crash or a dead end."""
    random = Random(seed)
    table = _table(seed, through_pins, VARIANTS[variant], random)
    with closing(VirtualLoop()) as loop:
        evening = loop.create_task(table.run())
        deeds: asyncio.Task[int] = loop.create_task(_meddle(table, VARIANTS[variant], random))
        loop.advance(PATIENCE_MS, lambda: evening.done() or deeds.done())
        if deeds.done():
            deeds.result()
        rescuer = loop.create_task(rescue(table, random, VARIANTS[variant].mends))
        patience = SHARED_PHONES_PATIENCE_MS if table.roster.sharing.shared_phones() else PATIENCE_MS
        ended = loop.advance(
            patience, lambda: evening.done() or rescuer.done() or table.now_at is Stage.ENDING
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


def try_game(seed: int, through_pins: bool, variant: str) -> int | str:
    """The monkey's deeds, or what went wrong."""
    # The table warns of much that a monkey asks of it.
    logging.disable(logging.WARNING)
    try:
        return one_game(seed, through_pins, variant)
    except Exception as error:
        return f"--variant {variant} --seed {seed} --games 1 --pins {through_pins:d}: {error!r}"


def _table(seed: int, through_pins: bool, variant: Variant, random: Random) -> SimTable:
    plan, store, settings = variant.lay(seed, random)
    if through_pins:
        plan = replace(plan, reader=random.choice(list(ReaderKind)), lamps=random.choice(list(LampKind)))
    table = (SimTable if through_pins else WiredTable)(plan, store, settings)
    table.may_power_off = False
    return table


async def _meddle(table: SimTable, variant: Variant, random: Random) -> int:
    """The monkey and the variant's meddlers. Return the monkey's deeds."""
    await clock.sleep(1)
    others = [asyncio.create_task(meddle(table, Random(table.plan.seed))) for meddle in variant.meddlers]
    deeds, _ = await asyncio.gather(monkey(table, random), clock.sleep(variant.least_ms))
    for other in others:
        if not other.cancel():
            other.result()
    return deeds
