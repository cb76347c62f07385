"""Who may be the Seer, and what they would then have seen. Any role that finds wolves counts as one."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, combinations, product
from math import prod
from typing import Final

from engine.events import Seat
from engine.werewolf.bots import tells
from engine.werewolf.bots.belief import Guess, scaled
from engine.werewolf.bots.deck_facts import DeckFacts

# Only so many are weighed one by one for each role, the latest first. The rest are weighed together.
_MOST_CANDIDATES: Final = 4


class Seers:
    """`places` counts the seats, any spare cards, and the unused place 0."""

    def __init__(self, places: int, facts: DeckFacts) -> None:
        self._facts, self._unshown = facts, Counter(facts.seers)
        # If a seat is a Seer: how likely its deeds are when it has met no wolf, and the factor for each wolf.
        self._odds = [0.0] + [1.0] * (places - 1)
        self._shifts: list[dict[Seat, float]] = [{} for _ in range(places)]
        # Those who have claimed such a role, or behaved like its holder.
        self._candidates: dict[Seat, str] = {}
        self._claimants: set[Seat] = set()
        # The chance that a Seer has looked at any one living player.
        self._looked = 0.0

    def night_falls(self, living: int) -> None:
        self._looked = min(0.8, self._looked + 0.8 / max(2, living - 1))

    def deed(self, seat: Seat, tell: tells.Tell, other: Seat) -> None:
        if self._odds[seat] and seat not in self._claimants:
            unseen = 1 - self._looked
            self._weigh(
                seat, other, unseen + self._looked * tell.exposed, unseen + self._looked * tell.cleared
            )

    def stands_out(self, seat: Seat) -> None:
        if seat not in self._claimants and self._unshown:
            self._candidates.pop(seat, None)
            self._candidates[seat] = next(iter(self._unshown))

    def claims(self, seat: Seat, role: str) -> None:
        if seat not in self._claimants and self._odds[seat]:
            self._claimants.add(seat)
            # Their own words now say what their deeds only hinted at.
            self._odds[seat], self._shifts[seat] = tells.SEER_CLAIMS, {}
        self._candidates[seat] = role

    def finds(self, seat: Seat, other: Seat, wolf: bool, wolves_share: float) -> None:
        """A true Seer's finding fits the facts, and a liar's only by luck."""
        if wolf:
            right = 1 / wolves_share
            self._weigh(seat, other, right, right / self._facts.sure_of_wolf)
        else:
            self._weigh(seat, other, 1 / self._facts.sure_of_none, 1)

    def shown(self, seat: Seat, card: str, wolf: bool) -> dict[Seat, float]:
        """Returns what each seat's weight as a wolf is multiplied by, now that this card is known."""
        self._odds[seat] = 0
        self._candidates.pop(seat, None)
        for seer, shifts in enumerate(self._shifts):
            shift = shifts.pop(seat, 1)
            self._odds[seer] *= shift if wolf else 1
        if card not in self._facts.seers:
            return {}
        self._unshown -= Counter([card])
        return self._shifts[seat]

    def guesses(self, weights: list[float], living: Sequence[Seat]) -> list[Guess]:
        """One for each set of the candidates that could be the true ones."""
        if not self._candidates:
            return [Guess((), 1, weights)]
        nobody = sum(self._odds) - sum([self._odds[seat] for seat in self._candidates])
        if not self._claimants.isdisjoint(self._candidates):
            quiet = sum([self._odds[seat] for seat in living if seat not in self._candidates])
            nobody -= quiet * (1 - tells.LETS_A_CLAIM_PASS)
        choices = product(*[self._true_sets(role, living) for role in self._unshown])
        return [self._guess(tuple(chain(*sets)), weights, max(nobody, 0.01)) for sets in choices]

    def odds(self, wolves: Sequence[Seat], seats: Sequence[Seat]) -> dict[Seat, float]:
        """The chance that each of `seats` is a Seer, for a player who knows these `wolves`."""
        if not self._unshown:
            return {}
        odds = self._odds.copy()
        for wolf in wolves:
            odds[wolf] = 0
        for seat in self._candidates:
            odds[seat] *= prod([self._shifts[seat].get(wolf, 1) for wolf in wolves])
        total = sum(odds) or 1
        return {seat: odds[seat] / total for seat in seats}

    def _true_sets(self, role: str, living: Sequence[Seat]) -> Iterator[tuple[Seat, ...]]:
        """A role passes on only at its holder's death."""
        seats = [seat for seat, its in self._candidates.items() if its == role][-_MOST_CANDIDATES:]
        for size in range(self._unshown[role] + 1):
            yield from (it for it in combinations(seats, size) if sum(seat in living for seat in it) < 2)

    def _guess(self, seers: tuple[Seat, ...], weights: list[float], nobody: float) -> Guess:
        for seer in seers:
            weights = scaled(weights, self._shifts[seer] | {seer: 0})
        return Guess(seers, prod([self._odds[seer] / nobody for seer in seers]), weights)

    def _weigh(self, seat: Seat, other: Seat, if_wolf: float, if_not: float) -> None:
        shifts = self._shifts[seat]
        self._odds[seat] *= if_not
        shifts[other] = shifts.get(other, 1) * if_wolf / if_not
