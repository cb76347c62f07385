"""Looks back through the public events of a game of Werewolf."""

from collections.abc import Sequence

from engine.events import Died, Event, Seat
from engine.werewolf.events import CardShown


def cards_shown_in(history: Sequence[Event]) -> list[Seat]:
    shown = (event.seat for event in history if isinstance(event, Died | CardShown) and event.card)
    return list(dict.fromkeys(shown))


def votes_of(history: Sequence[Event], ballot: Event, voters: Sequence[Seat]) -> int:
    """How many votes these players had between them at that ballot."""
    votes: dict[Seat, int] = {}
    for event in history:
        if event is ballot:
            break
        if isinstance(event, CardShown):
            votes[event.seat] = event.votes
    return sum(votes.get(seat, 1) for seat in voters)
