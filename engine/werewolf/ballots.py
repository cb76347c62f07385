"""Counting votes, and what each counts for as far as everybody has been told."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, Final

from engine.events import Died, Event, PhaseBegan, Seat
from engine.game import Game, Question, Turn, reply
from engine.werewolf.events import CardShown, OfficeGiven, VotesAgainst, VotesSet

FEWEST_TO_VOTE: Final = 3


async def point(game: Game[Any], turn: Turn, question: Question) -> tuple[tuple[Seat, Seat], ...]:
    """Each voter who has picked a player when the turn closes, with their last pick."""
    ballots = game.open_ballot(turn, question)
    await reply()
    return tuple([(seat, target) for seat in question.seats if isinstance(target := ballots.get(seat), int)])


def leaders_of(tally: Mapping[Seat, int]) -> tuple[Seat, ...]:
    most = max(tally.values(), default=0)
    return tuple(sorted(seat for seat in tally if tally[seat] == most))


class Weights:
    """Built from public events, for whoever explains a vote or plans one."""

    def __init__(self) -> None:
        self._own: dict[Seat, int] = {}
        # By office, its holder and their extra votes.
        self.offices: dict[str, tuple[Seat, int]] = {}
        # The votes that stand against a player today before any is cast.
        self.against = Counter[Seat]()

    def learn(self, event: Event) -> None:
        match event:
            case CardShown() | VotesSet():
                self._own[event.seat] = event.votes
            case OfficeGiven():
                self.offices[event.office] = (event.seat, event.extra_votes)
            case VotesAgainst():
                self.against[event.seat] += event.votes
            case Died():
                self.against.pop(event.seat, None)
            case PhaseBegan(night=True):
                self.against.clear()

    def of(self, seat: Seat) -> int:
        """How often this player's vote on a hanging counts."""
        return self._own.get(seat, 1) + sum(extra for its, extra in self.offices.values() if its == seat)

    def offices_of(self, seat: Seat) -> list[str]:
        return [office for office, (holder, _) in self.offices.items() if holder == seat]
