"""The simulated moderator, who ends each turn from the moderator's page. It knows only what that is sent."""

import asyncio

from controller.seats.moderator_screen import ModeratorPage
from hardware import clock
from hardware.phones.messages import EndStep
from sim.hands import Hands
from sim.phones import SimPage

# How long it waits once the table is quiet: if nobody has to answer, and for somebody who has not.
PAUSE_MS = 4000
PATIENCE_MS = 25_000


class SimModerator:
    """The answers that it enters are the simulated players', by way of `Hands`."""

    def __init__(self, page: SimPage, hands: Hands) -> None:
        self._page, self._hands = page, hands
        self._timer: asyncio.TimerHandle | None = None
        self._step, self._since = 0, 0
        page.on_screen = self._look

    def stop(self) -> None:
        self._page.on_screen = lambda: None
        self._cancel()

    def _look(self) -> None:
        self._cancel()
        screen = self._page.screen
        if not isinstance(screen, ModeratorPage) or (step := screen.step) is None:
            return
        if step.number != self._step:
            self._step, self._since = step.number, max(clock.now(), screen.public.quiet_at)
        due = self._since + (PATIENCE_MS if step.cost else PAUSE_MS)
        self._timer = clock.call_at(due, lambda: self._hands.touch_as_host(self._page, EndStep(step.number)))

    def _cancel(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
