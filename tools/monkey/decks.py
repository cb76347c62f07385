"""Games in which the host also fiddles with saved decks, and in which a moderator's own cards are played."""

import asyncio
import logging
from random import Random

from controller.storage import Store
from hardware import clock
from hardware.phones import messages as m
from sim.plan import PHONES, Plan
from sim.table import SimTable
from tools.monkey import one_game
from tools.monkey.deck_wishes import fiddle_with_decks, save_deck_of_own_cards
from tools.monkey.wires import WiredTable

FIDDLING_MS = 60_000


class _DeckTable(WiredTable):
    async def run(self, tagged: bool = True) -> None:
        await asyncio.gather(super().run(tagged), self._fiddle(Random(self.plan.seed)))

    async def _fiddle(self, random: Random) -> None:
        """With a moderator it mostly keeps away, or few own cards would be left to play."""
        assert self.phones is not None
        if self.plan.moderator and random.random() < 0.7:
            return
        await clock.sleep(1)
        page = self.phones.host_page()
        fiddling = asyncio.ensure_future(fiddle_with_decks(page, random, page.send))
        await clock.sleep(FIDDLING_MS)
        page.send(m.ShowLeague(random.choice(("", "2020-01-01", "soon"))))
        if not fiddling.cancel():
            fiddling.result()
        page.close()


def lay_deck_table(seed: int, through_pins: bool, random: Random) -> SimTable:
    """An even seed has a moderator, and begins with own cards in its deck."""
    moderator, seats = seed % 2 == 0, random.randint(5, 16)
    plan = Plan(
        seats=seats, table=PHONES, bots="random", seed=seed, dealing="table", laptop=True, moderator=moderator
    )
    store = Store.open(None, threaded=False)
    if moderator:
        save_deck_of_own_cards(store, "Club", seats, random)
    table = _DeckTable(plan, store)
    table.may_power_off = False
    return table


def try_deck_game(seed: int) -> int | str:
    """The monkey's deeds, or what went wrong."""
    logging.disable(logging.WARNING)
    try:
        return one_game(seed, through_pins=False, lay=lay_deck_table)
    except Exception as error:
        return f"seed {seed}, with decks: {error!r}"
