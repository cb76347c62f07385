"""Who the wolves and the Seer are likely to be, going by what everybody has done in public."""

from collections import Counter
from typing import Final

from engine.events import Began, Died, Event, PhaseBegan, Seat, Voted
from engine.view import ONLOOKER
from engine.werewolf.bots import tells
from engine.werewolf.bots.bear import TAMER, Morning, bear_clues
from engine.werewolf.bots.belief import Belief, scaled, tempered
from engine.werewolf.bots.claimed_roles import ClaimedRoles
from engine.werewolf.bots.deck_facts import DeckFacts, wins_by_hanging
from engine.werewolf.bots.outlook import Outlook, wary_of_martyrs
from engine.werewolf.bots.seers import Seers
from engine.werewolf.catalogue import SHIPPED, Roles
from engine.werewolf.events import (
    Announced,
    AnotherRound,
    BroughtBack,
    CardShown,
    ClaimMade,
    DeckKnown,
    Lapsed,
    Nominated,
    Pointed,
    Seconded,
    SuccessorNamed,
)
from engine.werewolf.roles.court import GROWLS, IS_QUIET
from engine.werewolf.view import WerewolfView

# However often a player does the same, their deeds make them at most so many times likelier a wolf.
_MOST_ODDS: Final = 1e4


class Evidence:
    """Takes public events only, so every bot at a table has the same one.

    Without `claims`, a Seer can speak only by accusing, so whoever opens a day is weighed as one.
    """

    def __init__(self, roles: Roles = SHIPPED, claims: bool = False) -> None:
        self.view, self._roles, self._claims = WerewolfView(ONLOOKER, roles), roles, claims
        # Today's nominations that came to nothing, by accused and by accuser.
        self.spared: dict[Seat, int] = {}
        self.turned_down: dict[Seat, int] = {}
        # Who made and who seconded the latest nomination.
        self.backers: tuple[Seat, ...] = ()
        self._roles_claimed = ClaimedRoles(self.view)
        # The role that each seat last claimed.
        self.claimed = self._roles_claimed.claimed
        self.mornings: list[Morning] = []
        # Deeds that tell little, and so are weighed with the vote that follows.
        self._waiting: list[tuple[Seat, str, Seat]] = []
        self._today: set[tuple[Seat, str, Seat]] = set()
        # Every claim so far, as its speaker and its fields.
        self.said: set[tuple[Seat, str, Seat, bool]] = set()
        self._named: set[Seat] = set()
        self._changed_story: set[Seat] = set()
        self._shown_wolves: list[Seat] = []
        self._belief: Belief | None = None
        self._outlook: Outlook | None = None

    def hear(self, event: Event) -> None:
        self.view.hear(event)
        if self._weigh(event):
            for deed in self._waiting:
                self._note(*deed)
            self._waiting.clear()
            self._belief = self._outlook = None

    def _weigh(self, event: Event) -> bool:
        """Whether to think again. If not, it changes no weight, so it cannot matter when a bot looked."""
        match event:
            case Nominated():
                return self._nominated(event)
            case Seconded():
                self.backers += (event.seat,)
                self._waiting.append((event.seat, "seconds", event.accused))
                return False
            case Voted():
                self._voted(event)
            case PhaseBegan(night=True):
                self.spared, self.turned_down, self._today = {}, {}, set()
                self.seers.night_falls(len(self.view.living))
            case Died() | CardShown() if event.card:
                self._shown(event.seat, event.card)
            case Died(cause="night"):
                self._as_wolf[event.seat] *= self.facts.wolf_dies_by_night
            case ClaimMade():
                return self._claimed(event)
            case Pointed():
                for seat, target in event.votes:
                    self._note(seat, f"points with {'most' if target in event.leaders else 'few'}", target)
            case Lapsed():
                self._failed(event.accused)
                return False
            case Announced() if event.text in (GROWLS, IS_QUIET):
                self.mornings.append(Morning(tuple(self.view.living), event.text == GROWLS))
            case SuccessorNamed() if event.successor:
                self._handed_on(event)
            case AnotherRound():
                self.spared, self.turned_down = {}, {}
            case Began() | DeckKnown():
                self._start()
            case _:
                return isinstance(event, Died | BroughtBack | PhaseBegan)
        return True

    # What follows from it.

    @property
    def belief(self) -> Belief:
        if self._belief is None:
            guesses = self.seers.guesses(self._weights(), self.view.living)
            self._belief = Belief(guesses, self.hidden_wolves())
        return self._belief

    @property
    def outlook(self) -> Outlook:
        """That of a villager who knows nothing more."""
        if self._outlook is None:
            self._outlook = self.outlook_from(self.belief)
        return self._outlook

    def outlook_from(self, belief: Belief) -> Outlook:
        view, wolf = self.view, belief.wolf
        if revived := [seat for seat in self._shown_wolves if seat in view.living]:
            wolf = [1.0 if seat in revived else chance for seat, chance in enumerate(wolf)]
        # Some of the chance may lie with the dead, or the spare cards. But the game goes on, so a wolf lives.
        if 0 < (alive := sum(map(wolf.__getitem__, view.living))) < 0.99:
            wolf = [min(1, chance / alive) for chance in wolf]
        wishes = wary_of_martyrs(wolf, self._as_martyr, martyrs) if (martyrs := self._martyrs()) > 0 else wolf
        return Outlook(wolf, wishes, view.living)

    def hidden_wolves(self) -> int:
        """How many wolves are taken to be among those whose cards are not shown."""
        turned = self.facts.turncoats // 2 if self.view.round > 2 else 0
        return max(1, self.facts.wolves + turned - len(self._shown_wolves))

    def may_win_by_hanging(self, seat: Seat) -> bool:
        """Whether it has behaved like a Tanner, while one may be about."""
        return self._as_martyr[seat] > 1 and self._martyrs() > 0

    def _martyrs(self) -> int:
        cards = [card for card in self.facts.martyrs if wins_by_hanging(card, self.view.round)]
        return sum([self._unshown[card] > 0 for card in cards])

    def is_named(self, seat: Seat) -> bool:
        """Whether anybody claims to have found it a wolf."""
        return seat in self._named

    def what_the_bear_says(self, tamer: Seat) -> dict[Seat, float]:
        return bear_clues(self.mornings, tamer, self.facts.sure_of_wolf, self.facts.sure_of_none)

    def _weights(self) -> list[float]:
        """How like a wolf each seat seems, leaving aside what any Seer may know."""
        weights = scaled(self._as_wolf, self._roles_claimed.factors(self._unshown))
        for tamer, trust in self._roles_claimed.holders(TAMER, self._unshown).items():
            clues = self.what_the_bear_says(tamer).items()
            weights = scaled(weights, {seat: tempered(factor, trust) for seat, factor in clues})
        return weights

    # Keeping it.

    def _start(self) -> None:
        """Spare cards have places after the seats, and never do anything."""
        places = 1 + len(self.view.deck)
        self.facts = DeckFacts(self.view.deck, self._roles)
        self.seers, self._unshown = Seers(places, self.facts), Counter(self.facts.copies)
        # Likelihoods of each seat's deeds so far, against a villager's. Place 0 is unused.
        self._as_wolf = [0.0] + [1.0] * (places - 1)
        self._as_martyr = self._as_wolf.copy()
        # The further factor for each other seat, if this one is a wolf too.
        self._partners: list[dict[Seat, float]] = [{} for _ in range(places)]

    def _shown(self, seat: Seat, card: str) -> None:
        wolf = self._roles[card].wolf
        self._as_wolf[seat] = self._as_martyr[seat] = 0
        self._unshown[card] -= 1
        self._as_wolf = scaled(self._as_wolf, self.seers.shown(seat, card, wolf))
        if wolf:
            self._shown_wolves.append(seat)
            self._as_wolf = scaled(self._as_wolf, self._partners[seat])

    def _nominated(self, event: Nominated) -> bool:
        self.backers = (event.seat,)
        self._waiting.append((event.seat, "nominates" if self.spared else "opens the day", event.accused))
        if self.spared or self._claims:
            return False
        self.seers.stands_out(event.seat)
        return True

    def _voted(self, event: Voted) -> None:
        accused, ayes = event.accused, set(event.ayes)
        if accused in ayes and (accused, "yes", accused) not in self._today:
            self._today.add((accused, "yes", accused))
            self._as_wolf[accused] *= tells.YES_TO_OWN_DEATH
            self._as_martyr[accused] *= tells.YES_TO_OWN_WIN
        if accused not in self.spared:
            ayes.discard(accused)
            noes = [seat for seat in self.view.living if seat not in ayes and seat != accused]
            for seat in noes:
                self._note(seat, "no with most" if len(noes) >= len(ayes) else "no with few", accused)
                self._as_martyr[seat] *= tells.MARTYR_DISSENTS if len(noes) < len(ayes) else 1
            for seat in event.ayes if len(ayes) < len(noes) else ():
                self._note(seat, "yes with few", accused)
        if not event.carried:
            self._failed(accused)

    def _claimed(self, claim: ClaimMade) -> bool:
        """Saying the same again, on any day, tells nothing new."""
        seat, target, news = claim.seat, claim.target, False
        repeated = (seat, claim.role, target, claim.wolf) in self.said
        self.said.add((seat, claim.role, target, claim.wolf))
        if claim.role and claim.role != self.claimed.get(seat):
            news = self._claimed_role(claim)
        if target not in (0, seat) and not repeated:
            self._named.update([target] * claim.wolf)
            finding = "finds a wolf" if claim.wolf else "finds no wolf"
            self._note(seat, finding if claim.role else "vouches", target)
            if claim.role:
                self.seers.finds(seat, target, claim.wolf, self.facts.wolves / self.view.seats)
            else:
                self._roles_claimed.vouches(seat, target)
            return True
        return news

    def _claimed_role(self, claim: ClaimMade) -> bool:
        seat, role, old = claim.seat, self._roles[claim.role], self.claimed.get(claim.seat)
        cornered = claim.defence or self.is_named(seat)
        self._roles_claimed.claims(seat, role.id, cornered)
        if seat in self._changed_story:
            return True
        if changed := bool(old and self._roles[old].most < 5 and self._roles[old].becomes != role.id):
            self._changed_story.add(seat)
            self._as_wolf[seat] *= tells.DISPUTED
        if role.finds_wolves:
            self._as_wolf[seat] *= tells.CORNERED_WOLF_CLAIMS_SEER if cornered else tells.WOLF_CLAIMS_SEER
            self._as_martyr[seat] *= tells.MARTYR_CLAIMS_SEER
            self.seers.claims(seat, role.id)
        return changed or role.most < 5

    def _handed_on(self, event: SuccessorNamed) -> None:
        if card := self.view.shown.get(event.seat):
            wolf = self._roles[card].wolf
            self._as_wolf[event.successor] *= tells.WOLFS_SUCCESSOR if wolf else tells.VILLAGERS_SUCCESSOR

    def _failed(self, accused: Seat) -> None:
        self.spared[accused] = self.spared.get(accused, 0) + 1
        for accuser in self.backers[:1]:
            self.turned_down[accuser] = self.turned_down.get(accuser, 0) + 1

    def _note(self, seat: Seat, deed: str, other: Seat) -> None:
        """Doing the same again on the same day tells nothing new."""
        if seat != other and (seat, deed, other) not in self._today:
            self._today.add((seat, deed, other))
            tell, partners = tells.TELLS[deed], self._partners
            self._as_wolf[seat] = min(self._as_wolf[seat] * tell.prey, _MOST_ODDS)
            together = partners[seat].get(other, 1) * tell.partner / tell.prey
            partners[seat][other] = partners[other][seat] = together
            self.seers.deed(seat, tell, other)


class SharedEvidence:
    """Saves the bots of one table from each working out the same thing."""

    def __init__(self, roles: Roles, claims: bool) -> None:
        self._roles, self._claims, self._evidence = roles, claims, Evidence(roles, claims)

    def after(self, public: list[Event]) -> Evidence:
        """The evidence of exactly these events. A new game, or an undo, starts it afresh."""
        heard = self._evidence.view.told
        if heard != public:
            if heard != public[: len(heard)]:
                self._evidence = Evidence(self._roles, self._claims)
            for event in public[len(self._evidence.view.told) :]:
                self._evidence.hear(event)
        return self._evidence
