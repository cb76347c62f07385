"""What one seat knows of a game of Werewolf."""

from collections.abc import Iterable
from typing import Final

from engine.events import Began, Died, Ended, Event, Holds, Left, PhaseBegan, Seat, Voted
from engine.view import View
from engine.werewolf.catalogue import SHIPPED, Roles
from engine.werewolf.deck import CLASSIC, FILLER, PRESETS
from engine.werewolf.events import (
    CardShown,
    ClaimMade,
    DeckKnown,
    Informed,
    Lapsed,
    Nominated,
    PickWithdrawn,
    Pointed,
    PowerUsed,
    Readied,
    RoleChanged,
    Seconded,
    SeerLooked,
    WolfPicked,
    WolvesMet,
    generic,
)

# Most of a game's events, so long runs of bot games skip them at once.
_CHANGE_NOTHING: Final = frozenset({Nominated, Seconded, Voted, Lapsed})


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
        self.news: list[Informed] = []
        self.tonight: list[Informed | PowerUsed] = []
        self.ready: set[Seat] = set()
        self.left: set[Seat] = set()
        self.claims: list[ClaimMade] = []
        self.votes: dict[Seat, int] = {}

    def tally(self, seats: Iterable[Seat]) -> int:
        """How many votes these seats have between them."""
        return sum(self.votes.get(seat, 1) for seat in seats)

    def learn(self, event: Event) -> None:
        if type(event) in _CHANGE_NOTHING:
            return
        super().learn(event)
        match event:
            case Began():
                classic = PRESETS[CLASSIC].roles(event.seats)
                self.deck = (*classic, *[FILLER] * (event.seats - len(classic)))
            case DeckKnown():
                self.deck = event.cards
            case Holds() if event.seat == self.seat:
                self.dealt = event.card
            case PhaseBegan():
                self.picks, self.shared_picks, self.ready = {}, {}, set()
                self.tonight = [] if event.night else self.tonight
            case Died():
                self.ready.discard(event.seat)
                self.shown |= {event.seat: event.card} if event.card else {}
            case CardShown():
                self.shown[event.seat], self.votes[event.seat] = event.card, event.votes
            case Left():
                self.left.add(event.seat)
            case Pointed():
                self.ready = set()
            case Readied():
                (self.ready.add if event.ready else self.ready.discard)(event.seat)
            case ClaimMade():
                self.claims.append(event)
            case Ended():
                self.shown = dict(enumerate(event.cards, 1))
            case _ if event.to is not None:
                self._learn_secret(event)

    def _learn_secret(self, event: Event) -> None:
        match event:
            case RoleChanged():
                self.card = event.card
            case WolvesMet():
                self.wolves = event.wolves
                self.news = [news for news in self.news if news.source != "wolves"]
            case SeerLooked():
                self.looks[event.target] = event.wolf
            case PickWithdrawn():
                self.shared_picks.get(event.power, {}).pop(event.seat, None)
        for each in generic(event):
            if isinstance(each, Informed) and each.seat == self.seat:
                self._informed(each)
            elif isinstance(each, PowerUsed):
                self.tonight.append(each)
                power = self.roles.powers.get(each.power)
                if isinstance(event, WolfPicked) or (power and power.shared):
                    self.picks = self.shared_picks.setdefault(each.power, {})
                    self.picks[each.seat] = each.targets[0]

    def _informed(self, event: Informed) -> None:
        """News replaces what the same source said before of the same seats."""
        self.tonight.append(event)
        self.news = [news for news in self.news if (news.source, news.seats) != (event.source, event.seats)]
        self.news.append(event)
        if event.card:
            self.known |= dict.fromkeys(event.seats, event.card)
