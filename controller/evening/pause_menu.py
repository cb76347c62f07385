"""The Pause menu."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from controller.evening.guest_list import GuestList
from controller.evening.lobby import POWER_OFF_OPTION
from controller.evening.volume import change_volume
from controller.moderating.choices import Choices
from controller.moderating.dealer import Dealer
from controller.moderating.moderator import Moderator
from controller.moderating.parts import TableParts
from controller.table.prompt import Option, spoken
from controller.table.table import Cause
from controller.wording import evening as words
from controller.wording import handsets, phones
from controller.wording.line import SILENCE, Line
from controller.wording.moderator import HAS_SEEN_ALL
from engine.errors import Refused


class Abandoned(Exception):
    """The host has ended the game, or the getting ready for it."""


class PowerOff(Exception):
    pass


class PauseMenu:
    """There is a `dealer` while cards are dealt, and a `moderator` once the game has begun."""

    def __init__(
        self, parts: TableParts, choices: Choices, guests: GuestList, moderator: Moderator[Any] | None
    ) -> None:
        self.dealer: Dealer | None = None
        self._parts, self._choices, self._guests, self._moderator = parts, choices, guests, moderator
        self._table, self._narrator = parts.table, parts.narrator

    async def run(self, intro: Line, until: Callable[[], bool] | None = None) -> Line:
        """Return what is to be said as play goes on. Left alone, it does once `until` holds."""
        table, moderator = self._table, self._moderator
        playing = moderator is not None and moderator.public.ending is None
        options = spoken(go_on=words.GO_ON, repeat=words.REPEAT)
        if playing:
            options += spoken(undo=words.UNDO, leave=words.LEAVE, pace=words.PACE)
        if self.dealer is not None:
            options.append(Option("deal", speech=words.DEAL_AGAIN, cost=phones.COST_OF_DEALING_AGAIN))
        if self._parts.roster.bound_by_press:
            options += spoken(seats=handsets.CALL_SEATS_AGAIN)
        # While the game is played, the table itself asks whether to end it.
        end = Option("end", speech=words.END_GAME, cost="" if playing else phones.COST_OF_ENDING)
        options += [*spoken(volume=words.VOLUME), end, POWER_OFF_OPTION]
        while True:
            await table.report_faults()
            chosen = await table.menu("pause", options, intro, until=until or (lambda: False))
            if chosen not in ("go-on", "power-off"):
                self._note_host_in_charge()
            match chosen:
                case "go-on":
                    return SILENCE
                case "repeat":
                    return self._repeat()
                case "undo" if moderator is not None and await self._undo(moderator):
                    return words.UNDONE + moderator.summary()
                case "leave" if moderator is not None and await self._leave(moderator):
                    return SILENCE
                case "pace" if moderator is not None:
                    await self._pace(moderator)
                case "deal" if self.dealer is not None:
                    self.dealer.start_over()
                    return SILENCE
                case "seats":
                    for kind in self._parts.roster.bound_by_press:
                        kind.unbind_all()
                    return SILENCE
                case "volume":
                    await change_volume(self._parts)
                case "end" if not playing or await self._sure():
                    raise Abandoned
                case "power-off":
                    raise PowerOff
            intro, until = words.PAUSED, None

    def _note_host_in_charge(self) -> None:
        """Whatever began the pause, only the host ends it now, even after a restart."""
        if self._moderator is not None and self._moderator.match.setup.table.get("paused"):
            self._moderator.play.note_pause(Cause.PAUSE)

    def _repeat(self) -> Line:
        self._narrator.explain_afresh()
        if self._moderator is not None:
            self._moderator.explain_afresh()
        return self._moderator.summary() if self._moderator and self._moderator.public.round else SILENCE

    async def _sure(self) -> bool:
        options = spoken(keep=words.KEEP_GAME, end=words.END_FOR_GOOD)
        return await self._table.menu("sure", options, words.SURE, back="keep") == "end"

    async def _undo(self, moderator: Moderator[Any]) -> bool:
        table, step = self._table, moderator.match.last_step()
        if step is None:
            await table.say(words.NOTHING_TO_UNDO)
            return False
        options = spoken(undo=moderator.undo_line(step.event), back=words.DO_NOT_UNDO)
        warning = (words.UNDO_WARNING if step.veiled else SILENCE) + moderator.undo_warning(step.event)
        if seats := sorted(filter(None, map(self._parts.roster.seat_of, moderator.seen_all))):
            warning += HAS_SEEN_ALL(seats=seats)
        if await table.menu("undo", options, warning, must_be_heard=True, back="back") == "back":
            return False
        if moderator.match.last_step() != step:  # A human moderator has made a ruling meanwhile.
            return await self._undo(moderator)

        def undo() -> None:
            moderator.match.undo()
            self._guests.mark_as_back(moderator.present_after_rewind())

        await moderator.go_back(undo)
        return True

    async def _leave(self, moderator: Moderator[Any]) -> bool:
        """Whether anybody leaves. One who is out of it already only gives up their seat in the next."""
        table, roster, present = self._table, self._parts.roster, moderator.present()
        stay = [] if roster.shared else [n for n in roster.all if not self._guests.is_gone(n)]
        out = [seat for seat in stay if seat not in (*present, *moderator.match.left)]
        options = [
            Option(n, moderator.name(n), n, words.SEAT(seat=n), phones.OUT_ALREADY if n in out else "")
            for n in (*present, *out)
        ]
        options += spoken(back=words.NOBODY_LEAVES)
        seat = await table.menu("leave", options, words.WHO_LEAVES, back="back")
        if not isinstance(seat, int):
            return False
        options = spoken(stay=words.THEY_STAY, leave=words.THEY_LEAVE)
        question = words.SURE_GONE if seat in out else words.SURE_LEAVE
        if await table.menu("sure-leave", options, question(seat=seat), back="stay") == "stay":
            return False
        if seat not in out:
            with suppress(Refused):  # They have died, or the game has ended, and it is about to be told.
                moderator.match.leave(seat)
        self._guests.mark_as_gone(seat)
        return True

    async def _pace(self, moderator: Moderator[Any]) -> None:
        paces = self._choices.offered["pace"]
        now = moderator.play.pace
        options = [
            Option(
                place, speech=self._choices.line("pace", pace), help=phones.AS_IT_IS if pace == now else ""
            )
            for place, pace in enumerate(paces)
        ]
        start = paces.index(now) if now in paces else 0
        pace = paces[int(await self._table.menu("pace", options, start=start))]
        self._choices.choose("pace", pace)
        moderator.play.note_table(pace=pace)
