"""Whatever stops play for a while: the Pause menu, a lost part or network, a rule that fails.

Each cuts the running flow off, and the flow starts again afterwards from the turn that was running.
"""

import logging
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar

from controller.evening.guest_list import GuestList
from controller.evening.missing_seats import MissingSeats
from controller.evening.pause_menu import PauseMenu
from controller.moderating.choices import Choices
from controller.moderating.moderator import Moderator
from controller.moderating.parts import TableParts
from controller.table.lights import Glow
from controller.table.observer import Stage
from controller.table.prompt import next_key
from controller.table.table import Cause, Interrupted, SteppedBack, TurnOverruled
from controller.wording import evening as words
from controller.wording import faults, phones, screens
from controller.wording.line import SILENCE, Line
from controller.wording.moderator import STEP_BACK
from engine.errors import GameFailed
from engine.messages import Text
from hardware import clock

log = logging.getLogger(__name__)

T = TypeVar("T")
FREEZE_MS = 2000


class Pauses:
    """There is a `moderator` once the game has begun."""

    def __init__(
        self, parts: TableParts, choices: Choices, guests: GuestList, moderator: Moderator[Any] | None = None
    ) -> None:
        self.menu = PauseMenu(parts, choices, guests, moderator)
        self._table, self._narrator, self._lights = parts.table, parts.narrator, parts.lights
        self._display, self._roster, self._faults = parts.display, parts.roster, parts.faults
        self._phones = parts.phones
        self._observer, self._moderator, self._lamps = parts.observer, moderator, parts.lamp_watch
        # Whether the host has chosen to go on with every phone out of touch.
        self._without_phones = bool(moderator and moderator.match.setup.table.get("without_phones"))
        self._failed_at = -1
        self._missing = MissingSeats(
            parts, parts.roster.awaited, faults.OTHER_CHOICES, screens.NEXT_OPENS_THE_MENU
        )

    async def through(self, flow: Callable[[], Coroutine[Any, Any, T]], first: Line = SILENCE) -> T:
        """See a flow through to its end, starting it again after each interruption.

        Whatever is said as play goes on, such as `first`, is said inside the flow, where Pause is heard.
        """
        failed = False
        while True:
            try:
                if failed:
                    failed = False
                    first = await self._recover()
                return await self._until_done(flow, first)
            except GameFailed:
                await self._freeze()
                failed = True

    async def pause(self, cause: Cause = Cause.PAUSE) -> Line:
        """Until the host goes on, or the phones that were lost are back. Return what is to be said then."""
        if self._moderator is not None:
            self._moderator.play.note_pause(cause)
        await self._freeze()
        if self._moderator is not None:
            self._moderator.show()
        if cause is Cause.PHONES:
            self._display.set_status(phones.PHONES_LOST_STATUS)
            line = await self.menu.run(words.PHONES_LOST, until=lambda: not self._roster.awaited_phones())
            self._without_phones = self._roster.every_phone_is_away()
            if self._moderator is not None:
                self._moderator.play.note_table(without_phones=self._without_phones)
        else:
            line = await self.menu.run(words.STOOD_STILL if cause is Cause.SLEEP else words.PAUSED)
        if self._moderator is not None:
            self._moderator.play.note_pause(None)
            self._moderator.play.show_as_running()
        return line

    async def _until_done(self, flow: Callable[[], Coroutine[Any, Any, T]], first: Line) -> T:
        has_moved = False

        async def go_on(line: Line) -> T:
            nonlocal has_moved
            if has_moved:
                # It is no pause, but a seat's move to another phone is said only with eyes open.
                await self._wake_everybody()
                has_moved = False
            # Before eyes close again, since it may be that a seat has changed hands.
            await self._table.report_faults()
            await self._table.say(line)
            return await flow()

        while True:
            while self._faults.speaker_lost or self._roster.awaited():
                await self._freeze()
                first += await (self._await_speaker() if self._faults.speaker_lost else self._await_seats())
            decided = self._moderator is not None and self._moderator.is_decided
            if self._lamps.stops_play:
                await self._freeze()
                first += await self._await_lamps()
                continue
            if self._roster.every_phone_is_away() and not (self._without_phones or decided):
                first = await self.pause(Cause.PHONES) or first
                continue
            try:
                return await self._table.interruptible(go_on(first))
            except TurnOverruled:
                first = SILENCE
            except SteppedBack:
                first = await self._step_back()
            except Interrupted as stop:
                at_night = self._table.night
                if stop.cause in (Cause.POD, Cause.SPEAKER, Cause.LAMPS):
                    await self._freeze()
                    first = SILENCE
                elif stop.cause is Cause.SHARING:
                    has_moved, first = True, SILENCE
                else:
                    first = await self.pause(stop.cause)
                first += self._moderator.after_a_break() if at_night and self._moderator else SILENCE

    async def _step_back(self) -> Line:
        """Nobody wakes for it."""
        assert self._moderator is not None
        await self._moderator.go_back(self._moderator.match.step_back)
        return STEP_BACK + (SILENCE if self._moderator.together else words.EYES_CLOSED_AGAIN)

    async def _freeze(self) -> None:
        """Every secret is off the ring and the screens by now."""
        self._display.set_stage(Stage.PAUSED)
        self._display.clear_notes()
        self._display.set_status(phones.PAUSED_STATUS)
        await self._wake_everybody()

    async def _wake_everybody(self) -> None:
        """Whoever is awake first gets time to look asleep."""
        table = self._table
        if table.night and self._moderator is not None and self._moderator.together:
            table.set_night(False)
        elif table.night:
            self._observer.eyes(())
            await table.say(words.PAUSED_AT_NIGHT)
            await clock.sleep(FREEZE_MS)
            table.set_night(False)
            await table.say(words.EYES_OPEN)

    async def _await_seats(self) -> Line:
        line = await self._missing.wait()
        return await self.pause() if line is None else line

    async def _await_speaker(self) -> Line:
        """With no voice to say it, sun and moon flash together."""
        self._lights.board(("sun", "moon"), Glow.SLOW)
        self._display.set_status(screens.NO_SPEAKER)
        gave_up = await self._unless_mended(
            faults.SPEAKER_UNPLUGGED, screens.NEXT_GOES_ON, lambda: self._faults.speaker_works
        )
        self._faults.speaker_lost = False
        self._lights.board(())
        return SILENCE if gave_up else faults.SPEAKER_BACK

    async def _await_lamps(self) -> Line:
        self._display.set_status(screens.NO_LAMPS)
        has_pages = self._phones is not None and bool(self._phones.driver.addresses())
        line = faults.NO_LAMPS + (faults.LAMPS_FROM_THE_PAGE if has_pages else faults.PLUG_IN_LAMPS)
        line += faults.OTHER_CHOICES
        if await self._unless_mended(line, screens.NEXT_OPENS_THE_MENU, lambda: not self._lamps.missing):
            return await self.pause()
        return faults.LAMPS_BACK

    async def _unless_mended(self, line: Line, next_does: Text, mended: Callable[[], bool]) -> bool:
        """Whether the host pressed Next before it was mended."""
        table, host = self._table, next_key("fault", next_does)
        self._narrator.start(line)
        with table.asking(host):
            reply = await table.wait_with_reminders(line, mended)
        self._narrator.hush()
        return reply is not None

    async def _recover(self) -> Line:
        """The cause may name a secret, so it is not logged."""
        assert self._moderator is not None
        moderator = self._moderator
        log.error(faults.LOG_RULE_FAILED, moderator.match.id)
        await moderator.go_back(moderator.match.recover)
        again, self._failed_at = self._failed_at == moderator.play.heard, moderator.play.heard
        if not again:
            return faults.RULE_FAILED + moderator.summary()
        await self._table.say(faults.RULE_FAILED)
        return await self.menu.run(faults.FAILED_AGAIN)
