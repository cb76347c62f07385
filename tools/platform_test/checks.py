"""How a run waits, and when it gives up."""

import time
from collections.abc import Callable
from typing import TypeVar

from tools.system_runs import Failed

T = TypeVar("T")

# Nothing here is a test of speed, and the machine may be busy.
PATIENCE_SECONDS = 120


def wait_for(what: str, look: Callable[[], T | None], seconds: float = PATIENCE_SECONDS) -> T:
    """The first thing that `look` returns which is true."""
    give_up = time.monotonic() + seconds
    while not (found := look()):
        if time.monotonic() > give_up:
            raise Failed(f"waited {seconds:g} s for {what}")
        time.sleep(0.1)
    return found


class Progress:
    """A game has stalled if it stays in one phase for too long, or goes from one to the next for ever."""

    MOST_PHASES = 60

    def __init__(self, seconds: float = PATIENCE_SECONDS) -> None:
        self.phases: list[str] = []
        self._seconds, self._since = seconds, time.monotonic()

    def note(self, phase: str) -> None:
        if self.phases[-1:] != [phase]:
            self.phases.append(phase)
            self._since = time.monotonic()
        elif time.monotonic() - self._since > self._seconds:
            raise Failed(f"the game stalled for {self._seconds:g} s at {phase!r}")
        if len(self.phases) > self.MOST_PHASES:
            raise Failed(f"the game has not ended after {self.MOST_PHASES} phases")
