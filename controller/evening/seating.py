"""Taking seats: in turn at boxes and pods, or in any order where phones can join."""

from collections.abc import Callable
from contextlib import suppress

from controller.moderating.choices import GameProfile
from controller.moderating.parts import TableParts
from controller.table.lights import steady
from controller.table.observer import Stage
from controller.table.prompt import Option, Prompt, Style, next_key
from controller.table.table import Cause, Interrupted, is_not_sleep
from controller.wording import evening as words
from controller.wording import phones, screens
from controller.wording.line import SILENCE, Line

# Guests take a while to arrive, and need not be told how to join every few seconds.
INVITE_EVERY_MS = 90_000


class Seating:
    def __init__(self, parts: TableParts) -> None:
        self._table, self._narrator, self._lights = parts.table, parts.narrator, parts.lights
        self._display, self._roster, self._is_laptop = parts.display, parts.roster, parts.is_laptop

    async def in_turn(self, game: GameProfile) -> bool:
        """Pause starts the seating again. With nobody seated, it goes back to the games, and gives False."""
        while True:
            with suppress(Interrupted):
                await self._table.interruptible(self._in_turn(game), by=is_not_sleep)
                return True
            if not self._roster.players:
                return False

    async def gather(self, invitation: Callable[[], Line]) -> None:
        """Until the host presses Next. Pause has boxes and pods sit down again."""
        roster = self._roster
        roster.seat(roster.devices)  # Nobody shares a box.
        while True:
            try:
                return await self._table.interruptible(self._gather(invitation))
            except Interrupted as stop:
                if stop.cause is Cause.PAUSE:
                    roster.seat([device for device in roster.devices if not roster.kind_of(device).has_keys])

    async def _gather(self, invitation: Callable[[], Line]) -> None:
        table, roster = self._table, self._roster
        self._display.set_stage(Stage.JOINING)
        self._display.set_status(phones.GATHER_STATUS)
        self._lights.rest(steady(roster.all))
        keys = phones.OR_PRESS_YES if any(kind.has_keys for kind in roster.kinds) else SILENCE

        def invite() -> Line:
            return invitation() + keys + phones.THEN_START

        self._narrator.start(invite())
        joining = Prompt("join", Style.JOIN, text=screens.JOIN)
        with table.asking(joining, *([] if self._is_laptop else [next_key("gather")])):
            while reply := await table.wait_with_reminders(invite, every=INVITE_EVERY_MS):
                if reply.prompt is not joining:
                    return
                self._lights.rest(steady(roster.all))
                self._narrator.start(words.SEAT(seat=reply.seat))

    async def _in_turn(self, game: GameProfile) -> None:
        """Players press Yes in turn. Some games can also be played with fewer boxes than players."""
        table, roster, narrator = self._table, self._roster, self._narrator
        self._display.set_stage(Stage.JOINING)
        roster.seat([])
        self._display.set_status(screens.SEATED)
        self._lights.rest({})
        narrator.start(words.JOIN + (words.JOIN_ONE_BOX if game.can_share_box else SILENCE))
        joining = Prompt("join", Style.JOIN, text=screens.JOIN)
        with table.asking(joining, next_key("joined")):
            while reply := await table.wait_with_reminders(words.JOIN_REMINDER):
                if reply.prompt is joining:
                    self._lights.rest(steady(roster.all))
                    narrator.start(words.SEAT(seat=reply.seat))
                elif roster.players >= (1 if game.can_share_box else game.seats[0]):
                    break
                else:
                    narrator.start(words.TOO_FEW(m=game.seats[0]))
        if roster.players < game.seats[0]:
            sizes = [Option(n, speech=words.PLAYERS(m=n)) for n in game.seats]
            roster.seat(roster.devices, int(await table.menu("players", sizes, words.HOW_MANY)))
            self._lights.rest(steady(roster.all))
