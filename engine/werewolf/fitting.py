"""How a list of roles that was made for one table fits a larger or a smaller one.

Such a list ends in `for-N`, the number of seats that it was made for. Any other list is dealt as it is.
"""

import re
from collections.abc import Sequence
from typing import Final

from engine.werewolf.catalogue import Roles

_MADE_FOR: Final = re.compile(r"for-([0-9]{1,3})")
_PLAIN_WOLF: Final = "werewolf"
# How many wolves a table usually has, by the fewest seats at which it has so many.
USUAL_WOLVES: Final = {0: 1, 7: 2, 13: 3, 20: 4, 30: 5}


def split(option: Sequence[str]) -> tuple[list[str], int]:
    """The roles, and the seats that they were made for, or 0 if the list does not say."""
    found = _MADE_FOR.fullmatch(option[-1]) if option else None
    return (list(option[:-1]), int(found[1])) if found else (list(option), 0)


def made_for(option: Sequence[str], seats: int) -> list[str]:
    """A list that says so already is left as it is."""
    return list(option) if split(option)[1] else [*option, f"for-{seats}"]


def fitted(named: Sequence[str], made: int, seats: int, roles: Roles) -> list[str]:
    """The wolves keep their strength against the usual number. If seats are short, the last roles go."""
    if made in (0, seats):
        return list(named)
    wolves = [role for role in named if roles[role].wolf]
    wanted = int(len(wolves) * _usual(seats) / _usual(made) + 0.5)
    wanted = min(max(wanted, 1), (seats - 1) // 2)
    deck = list(named)
    # A plain wolf comes or goes before any that has a power.
    going = [role for role in wolves if role != _PLAIN_WOLF] + [_PLAIN_WOLF] * wolves.count(_PLAIN_WOLF)
    for wolf in going[wanted:]:
        deck.remove(wolf)
    room = roles[_PLAIN_WOLF].most - deck.count(_PLAIN_WOLF)
    deck += [_PLAIN_WOLF] * min(wanted - len(wolves), room)
    while len(deck) > seats + sum(roles[role].spare_cards for role in deck):
        deck.remove(next(role for role in reversed(deck) if not roles[role].wolf))
    # One Mason is no use alone.
    return [role for role in deck if deck.count(role) >= roles[role].fewest]


def _usual(seats: int) -> int:
    return USUAL_WOLVES[max(size for size in USUAL_WOLVES if size <= seats)]
