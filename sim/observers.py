"""What an observer of a simulated table can hear, and the relay that tells several of them."""

from collections.abc import Callable
from typing import Any

from controller.table.observer import Observer
from engine.events import Seat
from engine.messages import Text


class SimObserver(Observer):
    """It also hears what the simulated people do, and what the simulated devices show."""

    def pressed(self, seat: Seat | None, key: str) -> None:
        """A key, or `tap` on a phone. Seat None is the host."""

    def placed(self, uid: str) -> None:
        """A card has been put on the reader."""

    def remarked(self, seat: Seat, text: Text) -> None: ...

    def lamps_changed(self, lit: frozenset[str]) -> None: ...

    def pod_changed(self, number: int) -> None: ...

    def page_changed(self, number: int) -> None: ...


class Audience(SimObserver):
    """Passes every report on to each member that takes it, in order."""

    def __init__(self) -> None:
        self.members: list[Observer] = []
        for name in {*vars(Observer), *vars(SimObserver)}:
            if not name.startswith("_"):
                setattr(self, name, self._relay(name))

    def _relay(self, name: str) -> Callable[..., None]:
        def relay(*report: Any) -> None:
            for member in self.members:
                if hear := getattr(member, name, None):
                    hear(*report)

        return relay
