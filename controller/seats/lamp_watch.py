"""Stops play when somebody needs the ring of lamps, and nobody can see one."""

from collections.abc import Callable

from controller.seats.roster import Roster
from controller.table.table import Cause, Interrupted, Table
from hardware import clock
from hardware.board import LampDriver
from hardware.signals import RING_PAGE, Health, PageClosed, Part, Signal

# A page that is only reloaded is back sooner than this.
LOOK_EVERY_MS = 2000
# By day the table also says where a cursor is, so the host may look at another window for a while.
DAY_PATIENCE_MS = 30_000


class LampWatch:
    def __init__(
        self, lamps: LampDriver, roster: Roster, table: Table, on_change: Callable[[], None]
    ) -> None:
        self._lamps, self._roster, self._table, self._on_change = lamps, roster, table, on_change
        self._lost_at = 0

    @property
    def missing(self) -> bool:
        return self._roster.ring_is_the_screen and not self._lamps.can_be_seen()

    @property
    def stops_play(self) -> bool:
        """An ending can be told without them."""
        game = self._roster.game
        return self.missing and not (game is not None and game.is_decided)

    def receive(self, signal: Signal) -> None:
        if isinstance(signal, Health) and signal.part is Part.LAMPS:
            self._on_change()
        if signal in (Health(Part.LAMPS, False), PageClosed(RING_PAGE)):
            self._lost_at = clock.now()
            self._look_later(self._lost_at)

    def _look_later(self, lost_at: int) -> None:
        clock.call_later(LOOK_EVERY_MS, lambda: self._look(lost_at))

    def _look(self, lost_at: int) -> None:
        if lost_at != self._lost_at or not self.stops_play:
            return
        if self._table.night or (self._roster.game and clock.now() - lost_at >= DAY_PATIENCE_MS):
            self._table.interrupt(Interrupted(Cause.LAMPS))
        self._look_later(lost_at)
