"""Whom a player suspects, and how much a villager who thought so would want each hanged."""

from collections.abc import Sequence
from typing import Final

from engine.events import Seat

# The least wish lets a bot come round to anybody in the end, so that no day can stall.
_LEAST_WISH: Final = 0.01


class Outlook:
    """`suspicion` is the chance of a wolf, by seat. `order` has the living, the most wanted first."""

    def __init__(self, suspicion: list[float], wishes: Sequence[float], living: Sequence[Seat]) -> None:
        self.suspicion = suspicion
        self.wishes = [wish if wish > _LEAST_WISH else _LEAST_WISH for wish in wishes]
        self.order = sorted(living, key=self.wishes.__getitem__, reverse=True)
        wolves = max(1, round(sum(map(suspicion.__getitem__, living))))
        self.last_chance = is_last_chance(len(living), wolves)


def is_last_chance(living: int, wolves: int) -> bool:
    """Whether one wrong hanging, and the night after it, make the wolves half of the living."""
    return living <= 2 * wolves + 2


def wary_of_martyrs(wolf: Sequence[float], as_martyr: Sequence[float], martyrs: int) -> list[float]:
    """The chance of hanging a wolf, less that of hanging one of the `martyrs`, who win by it.

    `wolf` was worked out as if the only other thing to be were a villager, so an odd deed made a wolf of
    anybody. `as_martyr` is how like a martyr each seat has behaved.
    """
    innocents = sum(1 - chance for chance, odds in zip(wolf, as_martyr, strict=True) if odds)
    prior = min(0.9, martyrs / max(innocents, 1))
    wishes = []
    for chance, odds in zip(wolf, as_martyr, strict=True):
        martyr, villager = (1 - chance) * prior * odds, (1 - chance) * (1 - prior)
        wishes.append((chance - martyr) / (chance + martyr + villager))
    return wishes
