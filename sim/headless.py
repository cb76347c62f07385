"""Runs a simulated table on virtual time, as fast as it can."""

from collections.abc import Callable

from controller.table.observer import Observer
from controller.table.prompt import Prompt
from engine.errors import BadInput
from engine.rules import Rules
from sim.clock import VirtualLoop
from sim.table import SimTable

# No game among bots comes near this, so one that does has stalled.
LONGEST_MS = 24 * 3600 * 1000
MOST_DEALS = 3


class _Circles(Observer):
    """Bots answer the same way each time, so a table that sends them back would do so for ever."""

    def __init__(self, table: SimTable) -> None:
        self._table = table
        self._lobbies_left, self._deals = 0 if table.plan.resume else 1, 0
        self.fault = ""

    def opened(self, prompt: Prompt) -> None:
        if prompt.kind != "game":
            return
        self._lobbies_left -= 1
        if self._lobbies_left >= 0:
            return
        if self._table.plan.resume:
            self.fault = "the unfinished game cannot go on at this table, and has been kept"
        else:
            self.fault = (
                f"the game cannot begin. {self._table.obstacle()} "
                "The data folder remembers the choices that were last made there; --option changes one"
            )

    def dealing(self, rules: Rules, seats: int) -> None:
        self._deals += 1
        if self._deals > MOST_DEALS:
            self.fault = f"the table has refused the deal {MOST_DEALS} times, since it does not fit the deck"


def play(
    table: SimTable,
    until_ms: int | None = None,
    stopped: Callable[[], bool] = lambda: False,
    at_the_end: Callable[[], None] = lambda: None,
) -> int:
    """Play until the ending has been told, and return the table time. `at_the_end` sees the lamps lit.

    Raises BadInput for a game that cannot begin, or does not end.
    """
    loop, circles = VirtualLoop(), _Circles(table)
    table.watch(circles)
    try:
        evening = loop.create_task(table.run())
        limit = LONGEST_MS if until_ms is None else until_ms
        ended = loop.advance(
            limit, lambda: evening.done() or table.told_ending or bool(circles.fault) or stopped()
        )
        if evening.done():
            evening.result()
        elif circles.fault:
            raise BadInput(circles.fault)
        elif not ended and until_ms is None:
            hours = LONGEST_MS // 3_600_000
            raise BadInput(
                f"the game had not ended after {hours} hours of table time; --until stops it sooner"
            )
        loop.call(at_the_end)
        return loop.ms
    finally:
        loop.close()
