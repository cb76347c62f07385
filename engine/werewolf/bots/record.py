"""What can be held against each player, or said for them, going by public events alone."""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import permutations
from typing import Final, NamedTuple

from engine.events import Died, Event, PhaseBegan, Seat, Voted
from engine.werewolf.events import CardShown, ClaimMade, Nominated, Pointed
from engine.werewolf.sides import VILLAGE
from engine.werewolf.view import WerewolfView


class Act(Enum):
    ACCUSED = auto()
    VOTED_TO_HANG = auto()
    VOTED_TO_SPARE = auto()
    POINTED_AT = auto()
    # At somebody else, in a vote that hanged the other player.
    POINTED_AWAY = auto()
    CALLED_A_WOLF = auto()
    VOUCHED_FOR = auto()


class Deed(NamedTuple):
    """What `seat` did to `other`, and on which day."""

    seat: Seat
    act: Act
    other: Seat
    day: int


# For these a player's own word is no news, and any number of them could be true.
_COMMON: Final = 5


class Record:
    """It reads only the public events of a view, so every seat's view gives the same record."""

    def __init__(self, view: WerewolfView) -> None:
        self._roles, self._deck = view.roles, view.deck
        self.deeds: list[Deed] = []
        # The card that each player has last shown, and the one that they have last claimed.
        self._shown: dict[Seat, str] = {}
        self._claimed: dict[Seat, str] = {}
        # The night's victims, each with the day before their death.
        self.victims: dict[Seat, int] = {}
        self._day = 0
        for event in view.told:
            if event.to is None:
                self._read(event)

    def was_wolf(self, seat: Seat) -> bool:
        return seat in self._shown and self._roles[self._shown[seat]].wolf

    def was_innocent(self, seat: Seat) -> bool:
        """A Tanner or a Minion is no wolf, but is not innocent either."""
        return seat in self._shown and self._roles[self._shown[seat]].side == VILLAGE

    def borrowed_cards(self) -> Iterator[tuple[Seat, Seat]]:
        """Each who has claimed a card of which every copy has been shown by others, with one of those."""
        for seat, card in self._rare_claims().items():
            holders = [each for each, its in self._shown.items() if its == card]
            if holders and len(holders) >= self._deck.count(card):
                yield seat, holders[-1]

    def rivals(self) -> Iterator[tuple[Seat, Seat]]:
        """Each two who claim a card that is claimed more often than it was dealt."""
        claims = self._rare_claims()
        cards = list(claims.values())
        for (seat, card), (other, its) in permutations(claims.items(), 2):
            if card == its and cards.count(card) > self._deck.count(card):
                yield seat, other

    def _rare_claims(self) -> dict[Seat, str]:
        return {
            seat: card
            for seat, card in self._claimed.items()
            if seat not in self._shown and self._roles[card].most < _COMMON
        }

    def _read(self, event: Event) -> None:
        match event:
            case PhaseBegan(night=False):
                self._day = event.number
            case Died() | CardShown():
                self._shown |= {event.seat: event.card} if event.card else {}
                if isinstance(event, Died) and event.cause == "night":
                    self.victims[event.seat] = self._day - 1
            case Nominated():
                self._note(event.seat, Act.ACCUSED, event.accused)
            case Voted():
                # Whoever gave no vote did not vote to spare, though it counted so.
                for act, voters in ((Act.VOTED_TO_HANG, event.ayes), (Act.VOTED_TO_SPARE, event.noes)):
                    for seat in voters:
                        self._note(seat, act, event.accused)
            case Pointed():
                for seat, target in event.votes:
                    self._note(seat, Act.POINTED_AT, target)
                    if event.hanged not in (0, target):
                        self._note(seat, Act.POINTED_AWAY, event.hanged)
            case ClaimMade():
                self._claimed |= {event.seat: event.role} if event.role else {}
                if event.target:
                    self._note(event.seat, Act.CALLED_A_WOLF if event.wolf else Act.VOUCHED_FOR, event.target)

    def _note(self, seat: Seat, act: Act, other: Seat) -> None:
        if seat != other:
            self.deeds.append(Deed(seat, act, other, self._day))
