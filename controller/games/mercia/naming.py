"""How Mercia's screens name players and cards in a sentence."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from controller.wording.screens import joined
from controller.wording.slots import with_article
from engine.events import Seat
from engine.mercia.board import TOKENS
from engine.mercia.catalogue import Catalogue


def a_card(cards: Catalogue, id: str) -> str:
    """`the Werewolf`, `a Cultist`, `the Shield` or `a Cursed token`."""
    if id in TOKENS:
        return str(with_article(cards.name(id), TOKENS[id])) + " token" * (TOKENS[id] > 1)
    return str(with_article(cards.name(id), cards[id].copies if id in cards else 1))


class Naming(NamedTuple):
    """`who` gives a player with their Villager, and `short` without it."""

    who: Callable[[Seat], str]
    short: Callable[[Seat], str]

    def in_full(self, seats: Sequence[Seat]) -> str:
        return joined([self.who(seat) for seat in seats])

    def briefly(self, seats: Sequence[Seat], last: str = "and") -> str:
        return joined([self.short(seat) for seat in seats], last)
