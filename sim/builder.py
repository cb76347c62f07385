"""A simulated builder, who taps whichever card the table names while it is being taught."""

from collections.abc import Awaitable, Callable
from functools import partial

from controller.config.settings import Settings
from controller.evening.wanted_cards import EVERY_CARD
from controller.games.registry import all_decks
from controller.moderating.parts import TableParts
from controller.storage import Store
from controller.table.observer import Observer
from controller.table.prompt import Prompt, Style
from engine.catalogues import Catalogues
from hardware import clock
from hardware.signals import Key
from sim.cards import every_tag
from sim.clock import run
from sim.plan import Plan
from sim.table import SimTable

REACH_MS = 2500


class Builder(Observer):
    """With no such card left to tap, it presses Next."""

    def __init__(self, table: SimTable, for_large_table: bool = False) -> None:
        self._table = table
        self._pile = every_tag(table.cards, for_large_table)

    def opened(self, prompt: Prompt) -> None:
        if prompt.style is Style.SCAN:
            clock.call_later(REACH_MS, partial(self._tap, prompt))

    def _tap(self, prompt: Prompt) -> None:
        table = self._table
        uid = next(
            (
                uid
                for uid, tag in self._pile.items()
                if tag.card == prompt.card and uid not in table.store.tags
            ),
            None,
        )
        if uid is None:
            table.hands.tap(None, Key.NEXT)
        else:
            table.hands.wave(uid)


def run_with_builder(
    store: Store,
    settings: Settings,
    cards: Catalogues,
    captions: Observer,
    flow: Callable[[TableParts], Awaitable[None]],
    for_large_table: bool,
) -> None:
    simulated = SimTable(Plan(), store, settings, cards)
    simulated.host.wishes = {
        "enrol": next(iter(all_decks())),
        "enrol-deck": EVERY_CARD,
        "lost-tags": "keep",
    }
    simulated.watch(Builder(simulated, for_large_table))
    simulated.watch(captions)

    async def main() -> None:
        with simulated.running() as parts:
            await flow(parts)

    run(main())
