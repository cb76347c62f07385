"""What the simulated people have seen of each prompt, and the relay that tells them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from typing import Any

from controller.table.observer import Observer
from controller.table.prompt import Option, Prompt
from engine.events import Seat, Value
from engine.messages import Text


@dataclass(frozen=True, eq=False)
class SeenPrompt(Prompt):
    """A prompt with its cursors and the answers that show as taken, as whoever is asked can see them."""

    chosen: dict[Seat, Value] = field(default_factory=dict)
    cursors: dict[Seat, int] = field(default_factory=dict)
    settles_at: int = 0

    def place(self, seat: Seat) -> int:
        return self.cursors.get(seat, self.start)

    def offered(self, seat: Seat) -> Option:
        """The option under this seat's cursor."""
        return self.options[self.place(seat)]


def seen(prompt: Prompt) -> SeenPrompt:
    """For a member of an `Audience`, which is given no other kind."""
    assert isinstance(prompt, SeenPrompt)
    return prompt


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
    """Passes every report on to each member that takes it, in order, with a `SeenPrompt` for each prompt."""

    def __init__(self) -> None:
        self.members: list[Observer] = []
        self._seen: dict[Prompt, SeenPrompt] = {}
        for name in {*vars(Observer), *vars(SimObserver)} - vars(Audience).keys():
            if not name.startswith("_"):
                setattr(self, name, self._relay(name))

    def settles(self, prompt: Prompt, at: int) -> None:
        facts = {each.name: getattr(prompt, each.name) for each in fields(prompt)}
        self._seen[prompt] = SeenPrompt(**facts, settles_at=at)

    def opened(self, prompt: Prompt) -> None:
        self._relay("opened")(self._seen[prompt])

    def moved(self, prompt: Prompt, places: Mapping[Seat, int]) -> None:
        self._seen[prompt].cursors.update(places)

    def taken(self, prompt: Prompt, answers: Mapping[Seat, Value]) -> None:
        self._seen[prompt].chosen.update(answers)

    def withdrawn(self, prompt: Prompt, seat: Seat) -> None:
        del self._seen[prompt].chosen[seat]

    def closed(self, prompt: Prompt) -> None:
        self._relay("closed")(self._seen.pop(prompt))

    def _relay(self, name: str) -> Callable[..., None]:
        def relay(*report: Any) -> None:
            for member in self.members:
                if hear := getattr(member, name, None):
                    hear(*report)

        return relay
