"""Handing a seat, or the host's page, to another phone. Each is said aloud, so none can happen unnoticed."""

from itertools import count

from controller.evening.guest_list import GuestList
from controller.evening.phones.shares import Shares
from controller.moderating.parts import TableParts
from controller.seats.phone_screens import SeatRequest
from controller.seats.phones import PhoneSeats
from controller.wording import phones as words
from controller.wording import screens, sharing
from controller.wording.moderator import SEEN_TOO_MUCH
from engine.errors import BadInput
from engine.events import Seat
from engine.messages import COMMA, Message, Text, listed, sentences
from hardware.signals import HOSTING_PAGES, Device


class Handover:
    """Its methods raise BadInput, with a sentence for whoever asked."""

    def __init__(self, parts: TableParts, seats: PhoneSeats, guests: GuestList, shares: Shares) -> None:
        self._table, self._roster, self._is_laptop = parts.table, parts.roster, parts.is_laptop
        self._seats, self._guests, self._shares = seats, guests, shares
        # Each request's phone, and the device that it would replace.
        self._requests: dict[int, tuple[str, int | str]] = {}
        self._numbers = count(1)

    # Seats.

    def ask_for(self, phone: str, seat: Seat) -> None:
        self._requests = {number: it for number, it in self._requests.items() if it[0] != phone}
        if not seat:
            return
        if not self._may_ask(phone, seat):
            raise BadInput(words.HAS_A_SEAT)
        if not 1 <= seat <= len(self._roster.devices) or self._roster.shared:
            raise BadInput(words.NO_SUCH_SEAT)
        if self._roster.kind_at(seat).plays_itself:
            raise BadInput(sharing.IS_A_BOT)
        if (game := self._roster.game) and not game.is_decided and phone in game.seen_all:
            raise BadInput(SEEN_TOO_MUCH)
        self._requests[next(self._numbers)] = phone, self._roster.devices[seat - 1]

    def asked_for(self, phone: str) -> Seat:
        return next((seat for _, asker, seat in self._standing() if asker == phone), 0)

    def requests(self) -> tuple[SeatRequest, ...]:
        return tuple(SeatRequest(n, self._request_text(phone, seat)) for n, phone, seat in self._standing())

    def decide(self, number: int, allow: bool) -> str:
        """Return the phone that had asked."""
        phone, seat = next(((it, seat) for n, it, seat in self._standing() if n == number), ("", 0))
        if not phone:
            raise BadInput(words.NOT_NOW)
        old = self._requests.pop(number)[1]
        if allow and old == phone:
            self._shares.give_back(seat)
        elif allow:
            was_carried = self._roster.sharing.is_carried(old)
            if old in self.hosts:
                self._seats.driver.lend_host(phone)
            self._guests.hand_over(seat, phone)
            if self._seats.owns(old):
                # A page that is signed out forgets its token, so the new phone must be on the disk first.
                self._table.outbox.after_commit(lambda: self._sign_out(str(old)))
            had_none = self._roster.kind_of(old).is_only_a_name
            self._table.announce((sharing.OWN_PHONE if had_none else words.TAKEN_OVER)(seat=seat))
            if was_carried:
                self._shares.changed()
        return phone

    def _may_ask(self, phone: str, seat: Seat) -> bool:
        """One that has a seat can ask only to have it back from the phone that the host has moved it to."""
        own = self._roster.seat_of(phone)
        return not own or (own == seat and self._roster.sharing.is_carried(phone))

    def _sign_out(self, phone: str) -> None:
        if not self._roster.name_of(phone):
            self._seats.driver.sign_out(phone)

    def _request_text(self, phone: str, seat: Seat) -> Text:
        roster = self._roster
        if roster.seat_of(phone):
            return sharing.WANTS_SEAT_BACK(name=roster.name_at(seat))
        text = words.TAKE_OVER_REQUEST(
            who=roster.name_of(phone) or Message("A phone"), other=screens.who(seat, roster.names)
        )
        if others := [it for it in roster.sharing.seats_on(roster.devices[seat - 1]) if it != seat]:
            text = sentences(text, sharing.WITH_SHARERS(who=[roster.name_at(it) for it in others]))
        return sentences(text, words.WITH_HOST_PAGE) if roster.devices[seat - 1] in self.hosts else text

    def _standing(self) -> list[tuple[int, str, Seat]]:
        """A request lapses when its phone goes or gets a seat, or the seat changes hands."""
        seat_of = self._roster.seat_of
        return [
            (number, phone, seat_of(device))
            for number, (phone, device) in self._requests.items()
            if seat_of(device) and self._may_ask(phone, seat_of(device)) and phone in self._seats.connected
        ]

    # The host's page.

    @property
    def hosts(self) -> list[str]:
        """The phones that have been given it."""
        return list(self._seats.driver.lent_host_paths)

    @property
    def host_is_free(self) -> bool:
        """At a laptop the page is on its own screen, so only its holder can share it."""
        return not self._is_laptop and self._seats.connected.isdisjoint((*HOSTING_PAGES, *self.hosts))

    def may_host(self, phone: str) -> bool:
        return bool(self._roster.name_of(phone)) and phone not in self._guests.record.leaving

    def claim_host(self, phone: str) -> None:
        if phone in self.hosts:
            return
        if not self.host_is_free:
            raise BadInput(words.HOST_IS_TAKEN)
        if not self.may_host(phone):
            raise BadInput(words.TAKE_A_SEAT_FIRST)
        self._seats.driver.renew_host_token()
        self._give_host(phone)

    def share_host(self, seat: Seat) -> None:
        devices = self._roster.devices
        if not 1 <= seat <= len(devices) or not self._seats.owns(devices[seat - 1]):
            raise BadInput(Message("That seat has no phone."))
        if self._guests.is_gone(seat):
            raise BadInput(words.NOT_NOW)
        self._give_host(str(devices[seat - 1]))

    def take_back_host(self, phone: Device) -> None:
        if phone in self.hosts:
            self._seats.driver.take_back_host(str(phone))
            if seat := self._roster.seat_of(phone):
                self._table.announce(words.LOST_HOST_PAGE(seat=seat))

    def host_in_words(self) -> Text:
        if names := [name for phone in self.hosts if (name := self._roster.name_of(phone))]:
            return words.HOST_IS(who=listed(names, COMMA), n=len(names))
        return words.NO_HOST if self._seats.connected.isdisjoint(HOSTING_PAGES) else words.HOST_IS_ELSEWHERE

    def _give_host(self, phone: str) -> None:
        if phone not in self.hosts:
            self._seats.driver.lend_host(phone)
            seat = self._roster.seat_of(phone)
            self._table.announce(words.HAS_HOST_PAGE(seat=seat) if seat else words.GUEST_HAS_HOST_PAGE)
