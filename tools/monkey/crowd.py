"""Games at a table of more than 16 phones, at which guests also take turns."""

import asyncio
import logging
from random import Random

from controller.config.settings import Settings, options_heading
from controller.storage import Store
from engine.game import MOST_SEATS
from hardware import clock
from sim.plan import PHONES, Plan
from sim.table import SimTable
from tools.monkey import one_game
from tools.monkey.turns import take_turns
from tools.monkey.variants import random_options
from tools.monkey.wires import WiredTable

TURNS_MS = 400_000


class _CrowdedTable(WiredTable):
    async def run(self, tagged: bool = True) -> None:
        await asyncio.gather(super().run(tagged), self._take_turns(Random(self.plan.seed)))

    async def _take_turns(self, random: Random) -> None:
        assert self.phones is not None
        await clock.sleep(1)
        page = self.phones.host_page()
        turns = asyncio.ensure_future(take_turns(page, random, page.send))
        await clock.sleep(TURNS_MS)
        if not turns.cancel():
            turns.result()
        page.close()


def lay_crowded_table(seed: int, through_pins: bool, random: Random) -> SimTable:
    """One in ten is full. The rest are smaller, to save time."""
    seats = MOST_SEATS if seed % 10 == 9 else random.randint(17, 22)
    plan = Plan(seats=seats, table=PHONES, bots="random", seed=seed, dealing="table", laptop=True)
    settings = Settings(rules={options_heading(plan.game): random_options(plan.game, seats, True, random)})
    table = _CrowdedTable(plan, Store.open(None, threaded=False), settings)
    table.may_power_off = False
    return table


def try_crowded_game(seed: int) -> int | str:
    """The monkey's deeds, or what went wrong."""
    logging.disable(logging.WARNING)
    try:
        return one_game(seed, through_pins=False, lay=lay_crowded_table)
    except Exception as error:
        return f"seed {seed}, with a crowd: {error!r}"
