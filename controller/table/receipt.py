"""What becomes of an answer that a device has sent: it is taken, too late, or refused."""

from collections.abc import Callable
from enum import StrEnum, auto

from engine.messages import Text


class Outcome(StrEnum):
    TAKEN = auto()
    LATE = auto()
    REFUSED = auto()


class Receipt:
    """It has no `outcome` until the table has decided. The first decision stands."""

    def __init__(self, on_decided: Callable[[], None]) -> None:
        self.outcome: Outcome | None = None
        self.text: Text = ""
        self._on_decided = on_decided

    def decide(self, outcome: Outcome, text: Text) -> None:
        if self.outcome is None:
            self.outcome, self.text = outcome, text
            self._on_decided()
