"""Turns the phones' server on and off, and tells the room how to reach it."""

import logging
from collections.abc import Callable

from controller.evening.guest_list import GuestList
from controller.evening.lobby import PHONES
from controller.moderating.parts import TableParts
from controller.seats.phones import PhoneSeats
from controller.table.prompt import Option
from controller.wording import phones as words
from controller.wording.line import SILENCE, Line
from engine.errors import BadInput
from hardware.errors import HardwareError

log = logging.getLogger(__name__)


class PhoneSwitch:
    """The host's last choice in the spoken menu holds until the settings file says otherwise."""

    def __init__(
        self, parts: TableParts, seats: PhoneSeats, guests: GuestList, on_off: Callable[[], None]
    ) -> None:
        self._on_off = on_off
        self.is_on = self._was_offline = False
        self._driver, self._roster, self._store = seats.driver, parts.roster, parts.store
        self._display, self._is_laptop, self._guests = parts.display, parts.is_laptop, guests
        self._setting = parts.settings.phones.on or parts.settings.table == "phones"
        self._every_kind = list(parts.roster.kinds)
        self._with_keys = [kind for kind in self._every_kind if kind.has_keys]

    @property
    def join_urls(self) -> list[str]:
        return [f"{address}/j/{self._driver.code}" for address in self._driver.addresses()]

    @property
    def is_offline(self) -> bool:
        return self.is_on and self._driver.is_offline

    def start(self) -> Line:
        self._driver.prefer_address(self._store.recall("address") or "")
        kept = self._store.recall("phones on") or {}
        wanted = kept["chosen"] if kept.get("setting") == self._setting else self._setting
        return self.turn(wanted or not self._roster.keys_at_hand or bool(self._driver.addresses()))

    def menu_options(self) -> list[Option]:
        """A table with no other kind of seat keeps them on, and so does a laptop, for its own pages."""
        line = words.TURN_OFF if self.is_on else words.TURN_ON
        may_turn_off = self._roster.keys_at_hand and not self._is_laptop
        return [Option(PHONES, speech=line)] if may_turn_off or not self.is_on else []

    def toggle(self) -> Line:
        self._store.remember("phones on", {"chosen": not self.is_on, "setting": self._setting})
        return self.turn(not self.is_on)

    def turn(self, on: bool) -> Line:
        """Return what is to be said, if it could not be done."""
        try:
            if on and not self._driver.addresses():
                self._driver.turn_on()
            elif self.is_on and not on:
                self._driver.turn_off()
        except HardwareError as fault:
            log.warning("%s", fault)
            self._settle(False)
            return words.CANNOT_TURN_ON
        self._settle(on)
        return SILENCE

    def invitation(self) -> Line:
        """A laptop shows its code, and a Pi has no screen. The network may have come up since last time."""
        self.show_invitation()
        if self.is_offline:
            return words.NO_NETWORK
        if self._is_laptop:
            return words.SCAN_THE_CODE
        urls, take_host_page = self.join_urls, SILENCE if self._roster.has_moderator else words.TAKE_HOST_PAGE
        return (
            words.address_and_code(urls[0], self._driver.code) + take_host_page
            if urls
            else words.CANNOT_TURN_ON
        )

    def network_news(self) -> Line:
        """What is to be said now that the machine's addresses have changed."""
        was_offline = self._was_offline
        self.show_invitation()
        if self.is_offline == was_offline:
            return SILENCE
        if self.is_offline:
            return words.NO_NETWORK
        return words.NETWORK_BACK + (self.invitation() if self._guests.seating else SILENCE)

    def choose_address(self, join_url: str) -> None:
        """It comes first whenever the machine has it, on later evenings too."""
        if join_url not in self.join_urls:
            raise BadInput(words.NO_SUCH_CHOICE)
        address = self._driver.addresses()[self.join_urls.index(join_url)]
        self._driver.prefer_address(address)
        self._store.remember("address", address)
        self.show_invitation()

    def renew_code(self) -> Line:
        """Whoever could read the new one off a page, and has no name here, is shut out first."""
        self._driver.shut_out_strangers()
        self._driver.renew_code()
        self.show_invitation()
        return words.NEW_CODE

    def show_invitation(self) -> None:
        self._was_offline = self.is_offline
        self._display.set_invitation(next(iter(self.join_urls), "") if self.is_on else "")

    def _settle(self, on: bool) -> None:
        if self.is_on and not on:
            self._guests.send_away([*self._guests.waiting, *self._guests.without_keys()])
        if not on:
            self._on_off()
        self.is_on = on
        self._roster.kinds = self._every_kind if on else self._with_keys
        self.show_invitation()
