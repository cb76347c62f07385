"""What is known of a boxed game. Every seat knows the same, since the table holds no secret."""

from engine.events import Event, Seat
from engine.mercia.box.events import BoxRevived, BoxWinner
from engine.mercia.events import Revived
from engine.mercia.view import MerciaView


class BoxView(MerciaView):
    def __init__(self, seat: Seat) -> None:
        super().__init__(seat)
        self.declared: list[Seat] = []

    def learn(self, event: Event) -> None:
        if isinstance(event, BoxWinner):
            self.declared.append(event.seat)
        super().learn(Revived(event.to, event.seat) if isinstance(event, BoxRevived) else event)
