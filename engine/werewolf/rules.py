"""Dealing, starting and restoring a game of Werewolf."""

from collections.abc import Mapping
from itertools import compress

from engine.chance import Chance
from engine.errors import BadInput
from engine.events import EVERYONE, Began, Holds, Seat
from engine.rules import OWN_CARDS_OPTION, Deal, check_seats, read_options
from engine.werewolf import deck
from engine.werewolf.catalogue import SHIPPED, Roles, with_wolves_needing_all
from engine.werewolf.deck import Deck
from engine.werewolf.events import DeckKnown
from engine.werewolf.game import Werewolf
from engine.werewolf.own_cards import read_own_cards, with_own_cards
from engine.werewolf.plan import DeckPlan, plan_for
from engine.werewolf.role import Call
from engine.werewolf.state import Options, WerewolfState, read_state
from engine.werewolf.view import WerewolfView


class WerewolfRules:
    id = "werewolf"

    # Raise the number with any change that could turn the same answers into another game.
    fingerprint = "werewolf 1"

    def __init__(self, options: Mapping[str, object], roles: Roles = SHIPPED) -> None:
        given = dict(options)
        self.roles = with_own_cards(roles, read_own_cards(given.pop(OWN_CARDS_OPTION, ())))
        self.options = read_options(Options, self.id, given)
        if self.options.wolves_win == "all":
            self.roles = with_wolves_needing_all(self.roles)
        if self.roles.digest:
            self.fingerprint += f" {self.roles.digest}"
        deck.check_names(self.options.deck, self.roles)
        self._decks: dict[int, Deck] = {}

    def deck(self, seats: int) -> Deck:
        """The `deck` option, fitted to the seats. Raises BadInput, with the reason, if it does not fit."""
        if seats not in self._decks:
            self._decks[seats] = deck.resolve(self.options.deck, seats, self.roles)
        return self._decks[seats]

    def likely_nights(self, seats: int) -> tuple[tuple[Call, ...], ...]:
        """The calls of the first night, of a later one with nobody dead, and the most that it can have."""
        calls = self._plan(self.deck(seats)).calls_before_any_card_is_shown
        return calls(1, self.options.kills_on(1, seats), 0), calls(2, True, 0), calls(2, True, seats)

    def fewest_calls(self, seats: int) -> tuple[Call, ...]:
        """Those of a later night, once all but the wolves are dead, with as many cards shown as can be."""
        plan, hidden = self._plan(self.deck(seats)), self.options.reveal == "none"
        dead = [role for role in plan.deck if role not in plan.wolf_roles]
        shown = tuple("" if hidden and not self.roles[role].shown_at_death else role for role in dead)
        return plan.possible_calls(plan.public(2, True, shown, ("",) if hidden else ()))

    def deal(self, seats: int, chance: Chance) -> Deal:
        cards, tries = chance.shuffle("deal", self.deck(seats)), 1
        while len(cards) > seats and not deck.will_have_a_wolf(cards[:seats], cards[seats:], self.roles):
            tries += 1
            cards = chance.shuffle(f"deal {tries}", cards)
        return Deal(cards[:seats], cards[seats:])

    def check(self, deal: Deal) -> None:
        """A deal sets its own deck, so any that can be played will do."""
        check_seats(len(deal.hands), deck.SEATS)
        if reason := deck.deal_fault(deal.hands, self._spare(deal), self.roles):
            raise BadInput(reason)

    def start(self, deal: Deal, chance: Chance) -> Werewolf:
        cards, spare, plan = deal.hands, deal.spare, self._plan(deal.hands + deal.spare)
        if len(spare) < plan.spare:
            return self.start(Deal(cards, self._spare(deal)), chance)
        seats = tuple(range(1, len(cards) + 1))
        wolves = tuple(compress(seats, map(plan.wolf_roles.__contains__, cards)))
        state = WerewolfState(
            options=self.options, cards=cards, dealt=cards, spare=spare, living=seats, wolves=wolves
        )
        game = Werewolf(state, chance, self.roles, plan)
        game.emit(Began(EVERYONE, len(cards)))
        if not plan.classic:
            game.emit(DeckKnown(EVERYONE, plan.deck))
        game.events += map(Holds, zip(seats), seats, cards)
        return game

    def restore(self, checkpoint: bytes, chance: Chance) -> Werewolf:
        state = read_state(checkpoint)
        game = Werewolf(state, chance, self.roles, self._plan(state.deck or state.dealt + state.spare))
        if state.deck:
            game.plan_again()
        return game

    def view(self, seat: Seat) -> WerewolfView:
        return WerewolfView(seat, self.roles)

    def _spare(self, deal: Deal) -> Deck:
        """A deal that needs spare cards, and names none, has Villagers for them."""
        return deal.spare or (deck.FILLER,) * deck.spare_count(deal.hands, self.roles)

    def _plan(self, cards: Deck) -> DeckPlan:
        return plan_for(tuple(sorted(cards)), self.roles)
