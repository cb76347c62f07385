"""A read-only look over the controller's shoulder. The simulator feeds its bots, window and trace from it."""

from enum import StrEnum
from typing import TYPE_CHECKING

from controller.table.prompt import OpenPrompt
from engine.events import Event, Seat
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
        """The device that each seat is played on, in seat order, whenever that changes."""

    def bound(self, device: int | str, handset: str) -> None:
        """From now on, this handset presses for this device."""

    def hosting(self, handset: str) -> None:
        """This handset has the host's keys now. It is empty when that has been unplugged."""

    def dealing(self, rules: Rules, seats: int) -> None:
        """Cards are being shuffled and dealt, afresh if they were before."""

    def began(self, rules: Rules, history: list[Event]) -> None:
        """A game starts, or stands at `history` after a resume or an undo. Earlier views are void."""

    def event(self, event: Event) -> None:
        """An event reaches its audience."""

    def opened(self, prompt: OpenPrompt) -> None: ...

    def closed(self, prompt: OpenPrompt) -> None: ...

    def eyes(self, awake: tuple[Seat, ...] | None) -> None:
        """Who has been told to have their eyes open at night. None is everybody."""

    def drawn(self, pod: str, screen: "Screen") -> None:
        """A screen is on its way to a pod."""

    def browsed(self, pod: str, browsing: bool) -> None:
        """Whether the pod is showing its look-up pages, where its keys answer nothing."""
