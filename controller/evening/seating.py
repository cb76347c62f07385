"""Taking seats: in turn at devices with keys, or in any order where phones can join."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from controller.evening.missing_seats import MissingSeats
from controller.games.registry import GAMES
from controller.moderating.choices import GameProfile
from controller.moderating.parts import TableParts
from controller.table.lights import steady
from controller.table.observer import Stage
from controller.table.prompt import Option, Prompt, Style, next_key
from controller.table.table import Cause, Interrupted, is_not_sleep
from controller.wording import evening as words
from controller.wording import faults, handsets, phones, screens
from controller.wording.line import SILENCE, Line
from engine.events import Seat

# Guests take a while to arrive, and need not be told how to join every few seconds.
INVITE_EVERY_MS = 90_000


class Seating:
    def __init__(self, parts: TableParts) -> None:
        self._parts = parts
        self._table, self._narrator, self._lights = parts.table, parts.narrator, parts.lights
        self._display, self._roster, self._is_laptop = parts.display, parts.roster, parts.is_laptop

    async def in_turn(self, game: GameProfile) -> bool:
        """Pause starts the seating again. With nobody seated, it goes back to the games, and gives False."""
        if self._parts.lamp_watch.missing:
            await self._table.say(faults.NO_LAMPS + faults.PLUG_IN_LAMPS)
        while True:
            with suppress(Interrupted):
                await self._table.interruptible(self._in_turn(game), by=is_not_sleep)
                return True
            if not self._roster.players:
                return False

    async def gather(self, invitation: Callable[[], Line], is_offline: Callable[[], bool]) -> None:
        """Until the host presses Next. Pause has those with keys sit down again."""
        roster = self._roster
        roster.seat(roster.devices)  # Nobody shares a box.
        while True:
            try:
                return await self._table.interruptible(self._gather(invitation, is_offline))
            except Interrupted as stop:
                if stop.cause is Cause.PAUSE:
                    roster.seat([device for device in roster.devices if not roster.kind_of(device).has_keys])

    async def _gather(self, invitation: Callable[[], Line], is_offline: Callable[[], bool]) -> None:
        self._display.set_stage(Stage.JOINING)
        self._display.set_status(phones.GATHER_STATUS)

        warned, fewest = False, min(kit.seats[0] for kit in GAMES.values())

        def too_few() -> Line:
            """In the menu nobody can sit, and a handset has no screen to say so."""
            nonlocal warned
            if warned or not self._has_handsets or not 0 < self._roster.players < fewest:
                return SILENCE
            warned = True
            return words.NEED_MORE(m=fewest) + self._how_to_join() + handsets.NEXT_FOR_MENU

        def invite(again: bool = True) -> Line:
            if not self._has_handsets:
                return invitation() + self._how_to_join() + phones.THEN_START
            # Such a table may have no use for a network, so it speaks of a missing one only once.
            for_phones = SILENCE if again and is_offline() else invitation()
            then = handsets.HOST_ENDS_SEATING if self._narrator.host_keys else phones.THEN_START
            return handsets.IN_TURN + self._how_to_join() + for_phones + then

        await self._until_next("gather", invite(again=False), invite, too_few, INVITE_EVERY_MS)

    async def _in_turn(self, game: GameProfile) -> None:
        """Players press Yes in turn. Some games can also be played with fewer devices than players."""
        roster, fewest = self._roster, game.seats[0]
        self._display.set_stage(Stage.JOINING)
        roster.seat([])
        self._display.set_status(screens.SEATED)
        if self._has_handsets:
            line = handsets.IN_TURN + self._how_to_join() + handsets.HOST_ENDS_SEATING
            line += handsets.ONE_WILL_DO if game.can_share_box else SILENCE
        else:
            line = words.JOIN + (words.JOIN_ONE_BOX if game.can_share_box else SILENCE)

        def too_few() -> Line:
            if roster.players >= (1 if game.can_share_box else fewest):
                return SILENCE
            return (
                (words.NEED_MORE(m=fewest) + self._how_to_join())
                if self._has_handsets
                else words.TOO_FEW(m=fewest)
            )

        await self._until_next("joined", line, self._reminder, too_few)
        if roster.players < fewest:
            sizes = [Option(n, speech=words.PLAYERS(m=n)) for n in game.seats]
            roster.seat(roster.devices, int(await self._table.menu("players", sizes, words.HOW_MANY)))
            self._lights.rest(steady(roster.all))

    async def _until_next(
        self,
        kind: str,
        first: Line,
        reminder: Callable[[], Line],
        objection: Callable[[], Line] = lambda: SILENCE,
        every: int = 0,
    ) -> None:
        """Seat whoever asks, until the host presses Next and there is no objection."""
        table, narrator = self._table, self._narrator
        joining = Prompt("join", Style.JOIN, text=screens.JOIN)
        narrator.start(table.calling_for_host(first, [joining]))
        while True:
            self._lights.rest(steady(self._roster.all))
            before = self._circumstances()
            has_changed = partial(self._has_changed, before)
            # A laptop has a Next only once a handset is the host's.
            next_keys = [next_key(kind)] if narrator.host_keys or not self._is_laptop else []
            with table.asking(joining, *next_keys):
                while reply := await table.wait_with_reminders(reminder, has_changed, every):
                    if reply.prompt is joining:
                        self._lights.rest(steady(self._roster.all))
                        narrator.start(words.SEAT(seat=reply.seat))
                    elif line := objection():
                        narrator.start(line)
                    else:
                        return
            if await self._get_seats_back() or self._how_to_join() != before[0]:
                narrator.start(table.calling_for_host(reminder(), [joining]))

    async def _get_seats_back(self) -> bool:
        """Otherwise a handset that was replugged would take a second seat. Return whether any was missing."""
        if not self._unbound():
            return False
        missing = MissingSeats(
            self._parts, self._unbound, handsets.GIVE_UP_SEATS, screens.NEXT_GIVES_UP_SEATS
        )
        if await missing.wait() is None:
            await self._give_up(self._unbound())
        self._display.set_status(screens.SEATED)
        return True

    async def _give_up(self, gone: list[Seat]) -> None:
        """A player with no screen would never learn that their number had moved down."""
        roster = self._roster
        staying = [seat for seat in roster.all if seat not in gone]
        moves = roster.on_the_ring([seat for place, seat in enumerate(staying, 1) if seat != place])
        roster.seat(
            [roster.devices[seat - 1] for seat in staying if not (moves and roster.kind_at(seat).has_keys)]
        )
        await self._table.say(handsets.SIT_AGAIN if moves else SILENCE)

    def _unbound(self) -> list[Seat]:
        return [seat for seat in self._roster.missing() if self._roster.kind_at(seat).is_bound_by_press]

    def _circumstances(self) -> tuple[Line, bool]:
        return self._how_to_join(), self._is_laptop and self._narrator.host_keys

    def _has_changed(self, before: tuple[Line, bool]) -> bool:
        return self._circumstances() != before or bool(self._unbound())

    @property
    def _has_handsets(self) -> bool:
        return any(kind.is_bound_by_press for kind in self._roster.keys_at_hand)

    def _how_to_join(self) -> Line:
        return sum(dict.fromkeys(kind.how_to_join for kind in self._roster.keys_at_hand), SILENCE)

    def _reminder(self) -> Line:
        if not self._has_handsets:
            return words.JOIN_REMINDER
        line = SILENCE if self._roster.players else handsets.IN_TURN
        return line + self._how_to_join() + handsets.HOST_ENDS_SEATING + handsets.START_AGAIN
