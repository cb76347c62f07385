"""The phones' part in an evening: it serves the pages, and follows who comes and goes."""

import time
from collections.abc import Iterator

from controller import scores
from controller.evening.phones.requests import PageRequests
from controller.evening.phones.screens import PageScreens
from controller.evening.phones.state import PageState
from controller.evening.rule_book import RuleBook
from controller.moderating.parts import TableParts
from controller.seats.guests import GuestSeats
from controller.storage import SavedGame
from controller.table.lights import steady
from controller.table.table import Cause, Interrupted
from controller.wording import phones as words
from engine.events import Seat
from hardware import clock
from hardware.phones import messages as m
from hardware.phones.listening import LOOPBACK
from hardware.signals import (
    HOSTING_PAGES,
    MODERATOR_PAGE,
    AddressesChanged,
    Device,
    PartsChanged,
    SecretsShown,
    Signal,
)

# If no phone has connected by then, the board and the host's page say what to try.
HINTS_AFTER_MS = 45_000
# How long every phone must be gone before the game pauses. A page that is only reloaded is back sooner.
PAUSE_AFTER_MS = 2000


class PhoneCoordinator:
    def __init__(self, parts: TableParts, state: PageState, rule_book: RuleBook) -> None:
        self.switch, self.results = state.switch, state.results
        self._table, self._roster, self._lights = parts.table, parts.roster, parts.lights
        self._is_laptop = parts.is_laptop
        self._state, self._seats, self._guests = state, state.seats, state.guests
        self._setup, self._handover = state.setup, state.handover
        self._any_phone = False
        # The devices that are known to show the ring's page. The table's own screen is in plain sight.
        self._rings = {LOOPBACK}
        self._requests, self._screens = PageRequests(parts, state), PageScreens(parts, state, rule_book)
        self._seats.serve(self)
        parts.signal_listeners.append(self._receive)

    def open(self, bot_seats: int | None) -> None:
        """At the start of the evening."""
        if self._guests.is_new:
            self._seats.driver.renew_code()
            self._seats.driver.renew_host_token()
        self._state.appointment.open()
        self.results.update()
        self._table.announce(self.switch.start())
        if self.switch.is_on:
            self._gather_again(bot_seats)
        self._roster.listeners.append(self._tell_driver)
        self._tell_driver()

    def expect_back(self, saved: SavedGame) -> list[Device]:
        """A game that was played on phones needs them on. Return those whose coming back would resume it."""
        if {self._seats.name, GuestSeats.name}.isdisjoint(saved.setup.table["kind"].split(",")):
            return []
        self._table.announce(self.switch.turn(True))
        is_tonights = self._guests.record.game == saved.id or scores.is_same_evening(saved.began, time.time())
        by_itself = self._is_laptop and self._guests.continues and is_tonights
        return [it for it in saved.setup.table["devices"] if by_itself and self._seats.owns(it)]

    def ask_for_seats(self, seats: dict[Device, Seat]) -> None:
        for phone, seat in seats.items():
            self._handover.ask_for(str(phone), seat)

    def game_begins(self) -> None:
        self.results.update(with_recap=False)
        self._setup.close()

    def host_ends_game(self) -> None:
        """The host has ended it early, and guests find themselves in the lobby."""
        self.results.update()
        for phone in self._guests.everybody:
            if self._seats.owns(phone) and not self._seats.is_away(phone):
                self._state.notify(str(phone), words.HOST_ENDED_GAME)

    def pages_for(self, clients: list[str]) -> Iterator[object]:
        self._state.appointment.keep_from_players()
        return self._screens.pages_for(clients)

    def _gather_again(self, bot_seats: int | None) -> None:
        guests = self._guests
        if guests.continues:
            guests.restore()
        guests.save()
        if bot_seats is not None and guests.record.ending is None:
            guests.set_bots(min(bot_seats, guests.most_bots))
        clock.call_later(HINTS_AFTER_MS, self._give_hints)

    def _receive(self, signal: Signal) -> None:
        if isinstance(signal, PartsChanged):
            self._seats.refresh()
        if isinstance(signal, AddressesChanged):
            self._table.announce(self.switch.network_news())
        elif isinstance(signal, SecretsShown) and signal.client == MODERATOR_PAGE:
            if warning := self._state.appointment.page_opened(signal.address, signal.phone):
                self._state.notify(MODERATOR_PAGE, warning, refused=True)
        elif isinstance(signal, SecretsShown) and signal.address not in self._rings:
            # Or whoever has the host's page could watch the night on a phone in their lap.
            self._rings.add(signal.address)
            self._table.announce(words.RING_SHOWN)

    def take_request(self, client: str, request: m.Request) -> None:
        self._requests.take(client, request)
        self._tell_driver()
        self._light_seats()

    def _give_hints(self) -> None:
        self._state.nobody_came = not self._any_phone
        self._seats.refresh()

    def came_or_went(self, client: str) -> None:
        self._state.rules_sent.pop(client, None)
        if client == MODERATOR_PAGE:
            self._state.appointment.page_came_or_went()
        self._any_phone |= self._seats.owns(client)
        self._state.nobody_came &= not self._any_phone
        if client not in self._seats.connected:
            self._state.notices.pop(client, None)
            self._state.namesakes.pop(client, None)
        if self._seats.connected.isdisjoint(HOSTING_PAGES):
            self._setup.close()
        if self._guests.seat_waiting():
            self._light_seats()
        if set(self._roster.sharing.seats_on(client)) & set(self._roster.awaited_phones()):
            clock.call_later(PAUSE_AFTER_MS, self._pause_if_all_are_away)

    def _pause_if_all_are_away(self) -> None:
        """Beside seats with keys, a pause at night would tell them that no phone's player was awake."""
        if self._roster.every_phone_is_away() and (self._roster.all_phones or not self._table.night):
            self._table.interrupt(Interrupted(Cause.PHONES))

    def _light_seats(self) -> None:
        if self._guests.seating:
            self._lights.rest(steady(self._roster.all))

    def _tell_driver(self) -> None:
        """Who has a place at the table. Nobody keeps the host's page without one, or once they have gone."""
        leaving = self._guests.record.leaving
        staying = [it for it in self._guests.everybody if it not in leaving]
        in_use = {*staying, *map(self._roster.sharing.phone_of, staying)}
        self._seats.driver.set_seated([str(it) for it in in_use if self._seats.owns(it)])
        for phone in self._handover.hosts:
            if not self._handover.may_host(phone):
                self._handover.take_back_host(phone)
