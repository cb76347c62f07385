"""Seats at Buzz! handsets, which have five coloured buttons, and a lamp in the red one."""

import asyncio

from controller.seats.handsets.handset import Handset
from controller.seats.handsets.seats import HandsetParts, HandsetSeats
from controller.seats.kind import SeatParts
from controller.seats.screens import PublicScreen
from controller.table.prompt import Prompt, Style
from controller.wording import handsets as words
from engine.events import Seat
from hardware.signals import Button, HandsetKind, Key


class BuzzerSeats(HandsetSeats):
    name = HandsetKind.BUZZERS.value
    prefix = "buzzer:"
    has_coloured_keys = True
    keys = {Button.RED: Key.YES, Button.BLUE: Key.NO, Button.ORANGE: Key.LEFT}
    host_keys = {Button.GREEN: Key.NEXT, Button.YELLOW: Key.PAUSE}
    how_to_pick, how_to_join = words.BUZZER_PICK, words.JOIN_BY_BUZZER
    plug_in, host_offer = words.PLUG_IN_BUZZERS, words.HOST_BY_BUZZER
    unplugged, call = words.BUZZER_UNPLUGGED, words.CALL_BUZZER

    def __init__(self, parts: SeatParts, own: HandsetParts) -> None:
        super().__init__(parts, own)
        self._lighting = False

    def may_be_yes(self, handset: Handset, button: str) -> bool:
        return button == Button.RED

    def may_be_next(self, handset: Handset, button: str) -> bool:
        return button == Button.GREEN

    def name_of(self, button: str, key: Key) -> str:
        return button

    def ask_to_sit(self, handset: Handset, button: str, prompt: Prompt) -> None:
        """A buzzer keeps its place in its set. So one from another place is a neighbour's, or a spare."""
        had = self._had.get(self.roster.devices[prompt.seats[0] - 1]) if prompt.seats else None
        is_another = had is not None and had.model != handset.model
        if is_another and self.warn_once(handset, prompt, words.NOT_THE_SAME(seat=prompt.seats[0])):
            return
        self.sit(handset, prompt)

    # Lamps.

    def refresh(self) -> None:
        if self.handsets and not self._lighting:
            self._lighting = True
            asyncio.get_running_loop().call_soon(self._light)

    put_away = refresh

    def stop(self) -> None:
        self.handsets.clear()

    def _light(self) -> None:
        self._lighting = False
        self._driver.light(frozenset(it.id for it in self._lit(self.screens.public(brief=True))))

    def _lit(self, public: PublicScreen) -> list[Handset]:
        """From the public screen alone. At night even that could light a face, so all are dark."""
        if public.night:
            return []
        seats, styles = _seats_to_light(public), {ask.style for ask in public.asks}
        if Style.JOIN in styles:
            seats = set(self.roster.all)
        host = self._host.handset if Style.MENU in styles and Style.JOIN not in styles else None
        return [it for it in self.handsets.values() if it is host or self.seat_of(it.device) in seats]


def _seats_to_light(public: PublicScreen) -> set[Seat]:
    """Those who have voted, as on the ring, and anybody for whom the table is waiting."""
    seats: set[Seat] = set()
    for ask in public.asks:
        if ask.answered is not None:
            seats.update(ask.answered)
        elif len(ask.seats) == 1 and ask.style in (Style.PICK, Style.KEYS, Style.SCAN):
            seats.update(ask.seats)
    return seats
