"""How matters stood at each of a game's ballots."""

from collections.abc import Sequence
from copy import deepcopy
from typing import NamedTuple

from controller.games.werewolf.description import extra_votes
from engine.events import Event, Seat, Voted
from engine.messages import Message
from engine.werewolf.ballots import Weights
from engine.werewolf.events import Blamed, Pointed


class _Standing(NamedTuple):
    place: int
    weights: Weights


class BallotRecord:
    """It reads `events` as they grow, each only once, since a resumed game's log asks about every ballot."""

    def __init__(self, events: Sequence[Event]) -> None:
        self._events = events
        self._forget()

    def weights(self, ballot: Voted | Pointed) -> Weights:
        return self._standing_at(ballot).weights

    def tally(self, vote: Voted) -> int:
        """How many votes the ayes come to."""
        weights = self.weights(vote)
        return weights.against[vote.accused] + sum(map(weights.of, vote.ayes))

    def extra_votes(self, vote: Voted) -> Message:
        return extra_votes(self.weights(vote), sorted((*vote.ayes, *vote.noes, *vote.silent)), [vote.accused])

    def is_blamed(self, vote: Voted) -> bool:
        """Whether the accused hangs for this tie, so that nothing may say that they are spared."""
        after = self._standing_at(vote).place + 1
        return self._read[after : after + 1] == [Blamed(None, vote.accused)]

    def run_off_of(self, ballot: Pointed) -> tuple[Seat, ...]:
        """Those who stand in it, if it is a run-off."""
        place = self._standing_at(ballot).place
        earlier = (self._read[each] for each in reversed(range(place)))
        before = next((event for event in earlier if event.to is None), None)
        return before.leaders if isinstance(before, Pointed) and before.run_off else ()

    def _standing_at(self, ballot: Event) -> _Standing:
        read = len(self._read)
        # An undo cuts the events short, and others may have been added since.
        if read and (read > len(self._events) or self._events[read - 1] is not self._read[-1]):
            self._forget()
        for event in self._events[len(self._read) :]:
            if isinstance(event, Voted | Pointed):
                self._standings[id(event)] = _Standing(len(self._read), deepcopy(self._weights))
            self._weights.learn(event)
            self._read.append(event)
        # While an undo waits for its commit, the screens can still ask about a ballot that has gone.
        return self._standings.get(id(ballot), _Standing(len(self._read), self._weights))

    def _forget(self) -> None:
        self._read: list[Event] = []
        self._weights = Weights()
        # By `id`, since two ballots can be equal.
        self._standings: dict[int, _Standing] = {}
