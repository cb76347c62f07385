"""Who the wolves and the Seer are likely to be, going by what everybody has done in public."""

from collections import Counter
from math import prod
from operator import add, mul, truediv
from typing import Final

from engine.events import Began, Died, Event, PhaseBegan, Seat, Voted
from engine.view import ONLOOKER
from engine.werewolf.bots import tells
from engine.werewolf.bots.belief import NEGLIGIBLE, Belief, Guess
from engine.werewolf.catalogue import SHIPPED, Roles
from engine.werewolf.events import (
    BroughtBack,
    CardShown,
    ClaimMade,
    DeckKnown,
    Lapsed,
    Nominated,
    Pointed,
    Seconded,
)
from engine.werewolf.role import Hour
from engine.werewolf.view import WerewolfView

# No weight strays further than this from 1, so that nobody is ever past doubt, and the sums stay exact.
_SUREST: Final = 200.0


class Evidence:
    """Takes public events only, so every bot at a table has the same one."""

    def __init__(self, roles: Roles = SHIPPED) -> None:
        self.view, self._roles = WerewolfView(ONLOOKER, roles), roles
        # Today's nominations that came to nothing, by accused and by accuser.
        self.spared: Counter[Seat] = Counter()
        self.turned_down: Counter[Seat] = Counter()
        # The role that each seat last claimed.
        self.claimed: dict[Seat, str] = {}
        self._accuser = 0
        self._today: set[tuple[Seat, str, Seat]] = set()
        self._belief: Belief | None = None
        # Those who are too unlikely as the Seer to be weighed again, until a claim or a card says more.
        self._ruled_out: set[Seat] = set()

    def hear(self, event: Event) -> None:
        self.view.hear(event)
        match event:
            case Began():
                self._start(event.seats)
                self._read_deck()
            case DeckKnown():
                self._read_deck()
            case Nominated() if self.spared:
                # It tells little, so like a second it is weighed with the vote that follows.
                self._accuser = event.seat
                return self._note(event.seat, "nominates", event.accused)
            case Nominated():
                self._day_opened(event)
            case Seconded():
                return self._note(event.seat, "seconds", event.accused)
            case Voted():
                self._voted(event)
            case Pointed():
                self._pointed(event)
            case Lapsed():
                return self._failed(event.accused)
            case ClaimMade():
                self._claimed(event)
            case Died() | CardShown() if event.card:
                self._shown(event.seat, event.card)
            case Died(cause="night"):
                self._as_wolf[event.seat] *= self._wolf_dies_by_night
            case BroughtBack():
                pass
            case PhaseBegan(night=True):
                return self._night_falls(event.number)
            case _:
                return None
        self._belief = None
        return None

    # What follows from it.

    @property
    def belief(self) -> Belief:
        if self._belief is None:
            weights = self.weights()
            seers = [seer for seer in self._seers if seer not in self._ruled_out]
            guesses = {seer: self._guess(seer, weights) for seer in seers} or {0: Guess(1, weights)}
            self._belief = Belief(guesses, max(1, min(self.hidden_wolves(), sum(map(bool, weights)) - 1)))
            self._ruled_out.update(seer for seer, share in self._belief.seer.items() if share < NEGLIGIBLE)
        return self._belief

    def weights(self) -> list[float]:
        """How like a wolf each seat has behaved, leaving aside what a hidden Seer may know."""
        weights = [weight and min(max(weight, 1 / _SUREST), _SUREST) for weight in self._as_wolf]
        claims = Counter(role for seat, role in self.claimed.items() if seat not in self.view.shown)
        for seat, role in self.claimed.items():
            if self._roles[role].most < 5 and not (self._roles[role].finds_wolves and self._seers):
                unshown = self.view.deck.count(role) - list(self.view.shown.values()).count(role)
                disputed = tells.DISPUTED if unshown > 0 else tells.DISPROVED
                weights[seat] *= tells.UNDISPUTED if claims[role] <= unshown else disputed
        return weights

    def wolves_in_plain_sight(self) -> list[Seat]:
        """Those who have been shown for wolves, and have been revived."""
        return [seat for seat in self._shown_wolves if seat in self.view.living]

    def hidden_wolves(self) -> int:
        """How many wolves are taken to be among those whose cards are not shown."""
        turned = self._turncoats // 2 if self.view.round > 2 else 0
        return max(1, self._wolves + turned - len(self._shown_wolves))

    def _guess(self, seer: Seat, weights: list[float]) -> Guess:
        likelihood, shifts = self._as_seer(seer)
        guess = list(map(mul, weights, shifts))
        guess[seer] = 0
        return Guess(likelihood * prod([shifts[wolf] for wolf in self._shown_wolves]), guess)

    def _as_seer(self, seat: Seat) -> tuple[float, list[float]]:
        """How likely a seat's deeds are if it is the Seer and sees no wolf, and the factor for each wolf."""
        unseen = self._unseen[seat]
        innocent = list(map(add, unseen, self._cleared[seat]))
        guilty = list(map(add, unseen, self._exposed[seat]))
        shifts = list(map(truediv, guilty, innocent))
        if max(shifts) > self._surest_look:  # A true Seer can be wrong.
            innocent = [max(no, yes / self._surest_look) for no, yes in zip(innocent, guilty, strict=True)]
            shifts = list(map(truediv, guilty, innocent))
        return self._seer_odds[seat] * prod(innocent), shifts

    # Keeping it.

    def _start(self, seats: int) -> None:
        # Likelihoods of a seat's deeds so far, by seat and then by the other seat. Place 0 is unused.
        size = seats + 1
        self._as_wolf, self._seer_odds = [0.0] + [1.0] * seats, [1.0] * size
        self._partner = [[1.0] * size for _ in range(size)]
        # If the seat is the Seer, the other is in one of three states, and each night moves some weight on.
        self._unseen = [[1.0] * size for _ in range(size)]
        self._exposed = [[0.0] * size for _ in range(size)]
        self._cleared = [[0.0] * size for _ in range(size)]
        self._shown_wolves: list[Seat] = []

    def _read_deck(self) -> None:
        roles = self._roles
        deck = [roles[card] for card in self.view.deck]
        self._wolves = sum(role.wolf for role in deck)
        self._turncoats = sum(role.recruits + (role.becomes == "werewolf") for role in deck)
        self._seers_left = sum(role.finds_wolves or role.becomes == "seer" for role in deck)
        self._seers = list(self.view.living) if self._seers_left else []
        self._wolf_dies_by_night = 0.3 if any(role.hour in (Hour.STRIKE, Hour.MEND) for role in deck) else 0
        self.looks_can_lie = bool(self._turncoats) or any(role.disguised for role in deck)
        self._surest_look = 15 if any(role.disguised and not role.wolf for role in deck) else _SUREST

    def _shown(self, seat: Seat, card: str) -> None:
        role, as_wolf = self._roles[card], self._as_wolf
        as_wolf[seat] = 0
        self._ruled_out.clear()
        self._seers = [seer for seer in self._seers if seer != seat]
        if role.wolf:
            self._shown_wolves.append(seat)
            for other in range(1, len(as_wolf)):
                as_wolf[other] *= self._partner[other][seat] * self._partner[seat][other]
        elif role.finds_wolves:
            self._as_wolf = list(map(mul, as_wolf, self._as_seer(seat)[1]))
            self._seers_left -= 1
            self._seers = self._seers if self._seers_left > 0 else []

    def _night_falls(self, number: int) -> None:
        self.spared.clear()
        self.turned_down.clear()
        self._today.clear()
        living = self.view.living
        look = 1 / max(2, len(living) - 1 - (number - 1) / 2)
        chances = [look if seat in living else 0 for seat in range(len(self._as_wolf))]
        for seat in self._seers:
            if seat in living:
                seen = list(map(mul, self._unseen[seat], chances))
                seen[seat] = 0
                self._unseen[seat] = [
                    all_ - part for all_, part in zip(self._unseen[seat], seen, strict=True)
                ]
                self._exposed[seat] = list(map(add, self._exposed[seat], seen))
                self._cleared[seat] = list(map(add, self._cleared[seat], seen))

    def _day_opened(self, event: Nominated) -> None:
        self._accuser = event.seat
        living = self.view.living
        slow = [tells.LETS_ANOTHER_OPEN if seat in living else 1 for seat in range(len(self._as_wolf))]
        for seat in self._seers:
            if seat in living and seat not in self.claimed:
                opened = self._exposed[seat][event.accused]
                self._exposed[seat] = list(map(mul, self._exposed[seat], slow))
                if seat == event.seat:
                    self._exposed[seat][event.accused] = opened
        self._note(event.seat, "opens the day", event.accused)

    def _voted(self, event: Voted) -> None:
        living = self.view.living
        ayes = len(event.ayes) - (event.accused in event.ayes)
        for seat in living:
            yes = seat in event.ayes
            if seat == event.accused:
                self._as_wolf[seat] *= tells.YES_TO_OWN_DEATH if yes else 1
            elif not self.spared[event.accused]:
                alike = (ayes if yes else len(living) - 1 - ayes) - 1
                company = "most" if 2 * alike >= len(living) - 2 else "few"
                self._note(seat, f"{'yes' if yes else 'no'} with {company}", event.accused)
        if not event.carried:
            self._failed(event.accused)

    def _pointed(self, event: Pointed) -> None:
        for seat, target in event.votes:
            self._note(seat, f"points with {'most' if target in event.leaders else 'few'}", target)

    def _claimed(self, claim: ClaimMade) -> None:
        """Saying the same again, on any day, tells nothing new."""
        seat, said = claim.seat, self.view.claims[:-1]
        self._ruled_out.discard(seat)
        if claim.role and claim.role != self.claimed.get(seat):
            if seat in self.claimed and self._roles[self.claimed[seat]].most < 5:
                self._as_wolf[seat] *= tells.DISPUTED  # They have changed their story.
            sees = self._roles[claim.role].finds_wolves
            if sees and not any(each.seat == seat and each.role == claim.role for each in said):
                self._seer_odds[seat] *= tells.SEER_CLAIMS
                self._as_wolf[seat] *= tells.WOLF_CLAIMS_SEER
            self.claimed[seat] = claim.role
        news = (seat, claim.role, claim.target, claim.wolf)
        if claim.target not in (0, seat) and news not in [(c.seat, c.role, c.target, c.wolf) for c in said]:
            finding = "finds a wolf" if claim.wolf else "finds no wolf"
            self._note(seat, finding if claim.role else "vouches", claim.target)

    def _failed(self, accused: Seat) -> None:
        self.spared[accused] += 1
        self.turned_down[self._accuser] += 1

    def _note(self, seat: Seat, deed: str, other: Seat) -> None:
        """Doing the same again on the same day tells nothing new."""
        if (seat, deed, other) not in self._today:
            self._today.add((seat, deed, other))
            tell = tells.TELLS[deed]
            self._as_wolf[seat] *= tell.prey
            self._partner[seat][other] *= tell.partner / tell.prey
            self._exposed[seat][other] *= tell.exposed
            self._cleared[seat][other] *= tell.cleared
            self._unseen[seat][other] *= tell.unseen


class SharedEvidence:
    """Saves the bots of one table from each working out the same thing."""

    def __init__(self, roles: Roles) -> None:
        self._roles, self._evidence = roles, Evidence(roles)

    def after(self, public: list[Event]) -> Evidence:
        """The evidence of exactly these events. A new game, or an undo, starts it afresh."""
        heard = self._evidence.view.told
        if heard != public:
            if heard != public[: len(heard)]:
                self._evidence = Evidence(self._roles)
            for event in public[len(self._evidence.view.told) :]:
                self._evidence.hear(event)
        return self._evidence
