"""A read-only look over the controller's shoulder. The simulator feeds its bots, window and trace from it."""

from collections.abc import Mapping
from enum import StrEnum
from typing import TYPE_CHECKING

from controller.table.prompt import Prompt
from engine.events import Event, Seat, Value
from engine.rules import Rules

if TYPE_CHECKING:
    from hardware.pods.screen import Screen


class Stage(StrEnum):
    LOBBY = "lobby"
    ENROLLING = "enrolling"
    JOINING = "joining"
    BRIEFING = "briefing"
    DEALING = "dealing"
    PLAYING = "playing"
    PAUSED = "paused"
    ENDING = "ending"


class Observer:
    """Events and prompts hold secrets: an observer that shows anything must mind their audience."""

    def stage(self, stage: Stage) -> None: ...

    def said(self, text: str, ms: int) -> None:
        """A line starts, and will take `ms` unless it is cut short."""

    def phase(self, name: str) -> None: ...

    def seated(self, devices: tuple[int | str, ...]) -> None:
        """The box or pod at each seat, in seat order, whenever that changes."""

    def dealing(self, rules: Rules, seats: int) -> None:
        """Cards are being shuffled and dealt, afresh if they were before."""

    def began(self, rules: Rules, history: list[Event]) -> None:
        """A game starts, or stands at `history` after a resume or an undo. Earlier views are void."""

    def event(self, event: Event) -> None:
        """An event reaches its audience."""

    def opened(self, prompt: Prompt) -> None: ...

    def settles(self, prompt: Prompt, at: int) -> None:
        """When the prompt that is about to open begins to take presses."""

    def moved(self, prompt: Prompt, places: Mapping[Seat, int]) -> None:
        """These seats' cursors have moved."""

    def taken(self, prompt: Prompt, answers: Mapping[Seat, Value]) -> None:
        """These answers now show as taken."""

    def withdrawn(self, prompt: Prompt, seat: Seat) -> None:
        """This seat's answer no longer does."""

    def closed(self, prompt: Prompt) -> None: ...

    def eyes(self, awake: tuple[Seat, ...] | None) -> None:
        """Who has been told to have their eyes open at night. None is everybody."""

    def drawn(self, pod: str, screen: "Screen") -> None:
        """A screen is on its way to a pod."""

    def browsed(self, pod: str, browsing: bool) -> None:
        """Whether the pod is showing its look-up pages, where its keys answer nothing."""
