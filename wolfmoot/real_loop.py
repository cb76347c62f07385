"""The event loop of a real table. Its clock skips sleep and may run fast, while its sockets work as usual."""

import asyncio
import selectors
from collections.abc import Callable

from wolfmoot.awake_clock import READ_EVERY_SECONDS, AwakeClock


class _Selector(selectors.DefaultSelector):
    speed = 1.0

    def select(self, timeout: float | None = None) -> list[tuple[selectors.SelectorKey, int]]:
        # The loop reads its clock after each wait.
        wanted = READ_EVERY_SECONDS if timeout is None else timeout / self.speed
        return super().select(min(wanted, READ_EVERY_SECONDS))


class RealLoop(asyncio.SelectorEventLoop):
    """Its time starts at 0. After a gap, `on_gap` is called ahead of any timer."""

    def __init__(
        self,
        speed: float,
        on_gap: Callable[[], object],
        make_clock: Callable[[Callable[[], object]], AwakeClock] = AwakeClock,
    ) -> None:
        selector = _Selector()
        selector.speed = self._speed = speed
        # Unlike `call_soon`, this also cuts short a wait whose length the loop has already chosen.
        self._clock = make_clock(lambda: self.call_soon_threadsafe(on_gap))
        super().__init__(selector)

    def time(self) -> float:
        return self._clock.read() * self._speed
