"""Who has claimed which role, and how far to believe those that find no wolves. `seers` has the others."""

from collections import Counter
from typing import Final

from engine.events import Seat
from engine.werewolf.bots import tells
from engine.werewolf.sides import VILLAGE
from engine.werewolf.view import WerewolfView

# The chance that a living holder lets a false claim pass.
_LETS_IT_PASS: Final = 0.3


class ClaimedRoles:
    """`view` is the public one. `claimed` has the role that each seat last claimed."""

    def __init__(self, view: WerewolfView) -> None:
        self._view = view
        self.claimed: dict[Seat, str] = {}
        # For each claim that counts, how many times likelier it is from a wolf, while nobody disputes it.
        self._doubts: dict[Seat, float] = {}
        self._vouched: dict[Seat, set[Seat]] = {}

    def claims(self, seat: Seat, card: str, cornered: bool) -> None:
        """A lie is safe only if the card is out of play, so a claim is worth less with each hidden death."""
        view = self._view
        self.claimed[seat] = card
        self._doubts.pop(seat, None)
        if is_cover(view, card):
            covers = cover_stories(view)
            out_of_play = len(view.deck) - len({*view.living, *view.shown})
            lies = tells.CORNERED_WOLF_CLAIMS_ROLE if cornered else tells.WOLF_CLAIMS_ROLE
            self._doubts[seat] = min(1, lies * (out_of_play + _LETS_IT_PASS) / max(1, len(covers)))

    def vouches(self, seat: Seat, other: Seat) -> None:
        self._vouched.setdefault(seat, set()).add(other)

    def trust(self, seat: Seat, unshown: Counter[str]) -> float:
        """Roughly the chance that the seat holds the role that it has shown or claimed."""
        if shown := self._view.shown.get(seat):
            return float(shown == self.claimed.get(seat, shown))
        return 1 - doubt / 4 if (doubt := self._doubt(seat, unshown)) <= 1 else 0

    def holders(self, card: str, unshown: Counter[str]) -> dict[Seat, float]:
        """Those who have shown or claimed the card, each with the `trust` in them."""
        seats = [seat for seat, its in (self.claimed | self._view.shown).items() if its == card]
        return {seat: 1 if seat in self._view.shown else self.trust(seat, unshown) for seat in seats}

    def factors(self, unshown: Counter[str]) -> dict[Seat, float]:
        """What each seat's odds of being a wolf are multiplied by."""
        factors = {seat: self._doubt(seat, unshown) for seat in self._doubts}
        for seat, others in self._vouched.items():
            if seat in self._doubts:
                doubt = 1 - tells.VOUCHED_FOR * self.trust(seat, unshown)
                factors |= {other: factors.get(other, 1) * doubt for other in others}
        return factors

    def _doubt(self, seat: Seat, unshown: Counter[str]) -> float:
        card, shown = self.claimed[seat], self._view.shown
        if sum([its == card and other not in shown for other, its in self.claimed.items()]) <= unshown[card]:
            return self._doubts.get(seat, 1)
        may_be_copied = any(self._view.roles[it].takes_any_card for it in self._view.deck)
        return tells.DISPUTED if unshown[card] > 0 or may_be_copied else tells.DISPROVED


def is_cover(view: WerewolfView, card: str) -> bool:
    """Whether it is a village role that few hold, and whose claim needs no findings."""
    role = view.roles[card]
    return role.side == VILLAGE and role.most < 5 and not role.finds_wolves


def cover_stories(view: WerewolfView) -> list[str]:
    shown = view.shown.values()
    return [card for card in view.deck if is_cover(view, card) and card not in shown]
