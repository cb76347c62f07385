"""Decks for tests."""

from random import Random

from engine.werewolf.catalogue import SHIPPED
from engine.werewolf.deck import FILLER, deal_fault, spare_count


def filled(roles, seats=8):
    return (*roles.split(), *[FILLER] * seats)[:seats]


def random_deal(seed, seats, screens=True, left_out=()):
    """A playable deck in which most seats have a special role, shuffled."""
    random = Random(seed)
    offered = [role for role in SHIPPED.values() if screens or not role.needs_screens]
    offered = [role for role in offered if role.id not in left_out]
    while True:
        roles = [role.id for role in random.sample(offered, seats - 2) for _ in range(role.fewest)]
        deck = [*roles, *[FILLER] * seats][:seats]
        if not deal_fault(deck, [FILLER] * spare_count(deck)):
            return tuple(random.sample(deck, seats))
