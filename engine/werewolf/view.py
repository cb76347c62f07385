"""What one seat knows of a game of Werewolf."""

from typing import Final

from engine.events import Began, Died, Ended, Event, Holds, Left, PhaseBegan, Seat, Voted
from engine.view import View
from engine.werewolf import events
from engine.werewolf.ballots import Weights
from engine.werewolf.catalogue import SHIPPED, Roles
from engine.werewolf.deck import CLASSIC, FILLER, PRESETS, SEATS

# Most of a game's events, so long runs of bot games skip them at once.
_CHANGE_NOTHING: Final = frozenset({events.Nominated, events.Seconded, Voted, events.Lapsed})


class WerewolfView(View):
    def __init__(self, seat: Seat, roles: Roles = SHIPPED) -> None:
        super().__init__(seat)
        self.roles = roles
        self.deck: tuple[str, ...] = ()
        # The card as it was dealt. `card` follows any change of role.
        self.dealt = ""
        self.wolves: tuple[Seat, ...] = ()
        # Tonight's picks of the pack: for the latest power, and by power.
        self.picks: dict[Seat, Seat] = {}
        self.shared_picks: dict[str, dict[Seat, Seat]] = {}
        self.looks: dict[Seat, bool] = {}
        # Cards that all have seen, of the dead and the living, and cards that this seat alone was told.
        self.shown: dict[Seat, str] = {}
        self.known: dict[Seat, str] = {}
        # All that this seat has learned, without repeats, and what it did and learned since nightfall.
        self.news: list[events.Informed] = []
        self.tonight: list[events.Informed | events.PowerUsed] = []
        self.ready: set[Seat] = set()
        self.left: set[Seat] = set()
        self.claims: list[events.ClaimMade] = []
        self.weights = Weights()

    def learn(self, event: Event) -> None:
        if type(event) in _CHANGE_NOTHING:
            return
        super().learn(event)
        match event:
            case Began():
                classic = PRESETS[CLASSIC].roles(SEATS[0])
                self.deck = (*classic, *[FILLER] * (event.seats - len(classic)))
            case events.DeckKnown():
                self.deck = event.cards
            case Holds() if event.seat == self.seat:
                self.dealt = event.card
            case PhaseBegan():
                self.picks, self.shared_picks, self.ready = {}, {}, set()
                self.tonight = [] if event.night else self.tonight
                self.weights.learn(event)
            case Died():
                self.ready.discard(event.seat)
                self.weights.learn(event)
                self.shown |= {event.seat: event.card} if event.card else {}
            case events.CardShown():
                self.shown[event.seat] = event.card
                self.weights.learn(event)
            case events.VotesSet() | events.OfficeGiven() | events.VotesAgainst():
                self.weights.learn(event)
            case Left():
                self.left.add(event.seat)
            case events.Pointed() | events.AnotherRound():
                self.ready = set()
            case events.Readied():
                (self.ready.add if event.ready else self.ready.discard)(event.seat)
            case events.ClaimMade():
                self.claims.append(event)
            case Ended():
                self.shown = dict(enumerate(event.cards, 1))
            case _ if event.to is not None:
                self._learn_secret(event)
            case events.BroughtBack():
                self.living = sorted((*self.living, event.seat))

    def _learn_secret(self, event: Event) -> None:
        match event:
            case events.RoleChanged():
                self.card = event.card
            case events.WolvesMet():
                self.wolves = event.wolves
                self.news = [news for news in self.news if news.source != "wolves"]
            case events.SeerLooked():
                self.looks[event.target] = event.wolf
            case events.PickWithdrawn():
                self.shared_picks.get(event.power, {}).pop(event.seat, None)
        for each in events.generic(event):
            if isinstance(each, events.Informed) and each.seat == self.seat:
                self._informed(each)
            elif isinstance(each, events.PowerUsed):
                self.tonight.append(each)
                power = self.roles.powers.get(each.power)
                if isinstance(event, events.WolfPicked) or (power and power.shared):
                    self.picks = self.shared_picks.setdefault(each.power, {})
                    self.picks[each.seat] = each.targets[0]

    def _informed(self, event: events.Informed) -> None:
        """News replaces what its source said before of the same seats, or in a nightly roll call of any."""
        self.tonight.append(event)
        call = self.roles.calls.get(event.source)
        whole = call is not None and call.roll_call and not call.asks and not call.first_night_only
        self.news = [
            it for it in self.news if it.source != event.source or not (whole or it.seats == event.seats)
        ]
        self.news.append(event)
        if event.card:
            self.known |= dict.fromkeys(event.seats, event.card)
