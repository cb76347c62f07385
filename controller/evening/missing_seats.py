"""Waiting for seats whose device is missing: a pod that is unplugged, or a handset that must be bound."""

from collections.abc import Callable

from controller.moderating.parts import TableParts
from controller.table.lights import Glow
from controller.table.prompt import Prompt, Style, next_key
from controller.wording import handsets, screens
from controller.wording.line import SILENCE, Line
from engine.events import Seat
from engine.messages import Text


class MissingSeats:
    """`awaited` gives the seats to wait for.

    `way_out` says what Next does, where a handset is missing, and `label` says so on the host's page.
    """

    def __init__(
        self, parts: TableParts, awaited: Callable[[], list[Seat]], way_out: Line, label: Text
    ) -> None:
        self._table, self._narrator, self._lights = parts.table, parts.narrator, parts.lights
        self._display, self._roster = parts.display, parts.roster
        self._awaited, self._way_out, self._label = awaited, way_out, label

    async def wait(self) -> Line | None:
        """Return what is to be said now that all are back, or None if the host has pressed Next."""
        roster, thanks, all_back = self._roster, SILENCE, SILENCE
        while missing := self._awaited():
            seat, kind = missing[0], roster.kind_at(missing[0])
            if await self._wait_for(seat, thanks):
                return None
            is_back = seat not in self._awaited()
            thanks = handsets.THANK_YOU(seat=seat) if is_back and kind.is_bound_by_press else SILENCE
            all_back = kind.all_back
        await self._table.say(thanks)
        return SILENCE if roster.missing() else all_back

    async def _wait_for(self, seat: Seat, first: Line) -> bool:
        """Until it is back, or there is something else to say of it. Return whether Next was pressed."""
        table, kind, device = self._table, self._roster.kind_at(seat), self._roster.devices[seat - 1]
        line, lit = kind.call_back(device, seat), self._lit(seat)

        def in_full() -> Line:
            return line + (self._way_out if kind.is_bound_by_press and self._narrator.host_keys else SILENCE)

        def has_changed() -> bool:
            is_back = seat not in self._awaited()
            return is_back or kind.call_back(device, seat) != line or self._lit(seat) != lit

        self._lights.rest(dict.fromkeys(lit, Glow.FAST))
        self._display.set_status(line if kind.is_bound_by_press else screens.UNPLUGGED(number=seat))
        self._narrator.start(first + (in_full() if kind.is_unplugged(device) else line))
        host = next_key("fault", self._label)
        with table.asking(host, Prompt("spare", Style.JOIN, (seat,), text=screens.TAKE_OVER(number=seat))):
            reply = await table.wait_with_reminders(in_full, has_changed)
        self._narrator.hush()
        return reply is not None and reply.prompt is host

    def _lit(self, seat: Seat) -> list[Seat]:
        """A seat that is being called is lit alone. One that is unplugged is lit with all that are."""
        roster = self._roster
        unplugged = [it for it in self._awaited() if roster.kind_at(it).is_unplugged(roster.devices[it - 1])]
        return unplugged if seat in unplugged else [seat]
