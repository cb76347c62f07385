"""What one seat knows. A view starts empty and is built up from the events that the seat is told."""

from collections.abc import Iterable

from engine.events import Began, Died, Ended, Event, Holds, PhaseBegan, Seat

# The view of somebody who watches and holds no card: public facts only.
ONLOOKER: Seat = 0


class View:
    def __init__(self, seat: Seat) -> None:
        self.seat = seat
        self.seats = 0
        self.night = False
        self.round = 0
        self.card = ""
        self.living: list[Seat] = []
        self.ending: Ended | None = None
        self.told: list[Event] = []

    @property
    def alive(self) -> bool:
        return self.seat in self.living

    @property
    def phase(self) -> str:
        return f"{'night' if self.night else 'day'} {self.round}"

    def this_phase(self) -> list[Event]:
        """What has been told since this day or night began."""
        told = self.told
        return told[next((n for n in reversed(range(len(told))) if isinstance(told[n], PhaseBegan)), 0) :]

    def hear(self, event: Event) -> bool:
        """Take in an event if this seat is in its audience, and say whether it was."""
        if event.to is not None and self.seat not in event.to:
            return False
        self.told.append(event)
        self.learn(event)
        return True

    def hear_all(self, events: Iterable[Event]) -> None:
        for event in events:
            self.hear(event)

    def learn(self, event: Event) -> None:
        match event:
            case Began():
                self.seats, self.living = event.seats, list(range(1, event.seats + 1))
            case PhaseBegan():
                self.night, self.round = event.night, event.number
            case Holds() if event.seat == self.seat:
                self.card = event.card
            case Died() if event.seat in self.living:
                self.living.remove(event.seat)
            case Ended():
                self.ending = event
