"""Who has the moderator's page. Everybody is told of each change, and no player's device can have it."""

from controller.evening.guest_list import GuestList
from controller.moderating.parts import TableParts
from controller.seats.human_moderator import HumanModerator
from controller.seats.phones import PhoneSeats
from controller.table.table import Cause, Interrupted
from controller.wording import moderator as words
from controller.wording.line import unrecorded
from engine.errors import BadInput
from engine.events import Seat
from engine.messages import Text, sentences
from hardware.signals import MODERATOR_PAGE, Device


class Appointment:
    """Its methods raise BadInput, with a sentence for whoever asked.

    With `offers_link`, there is a link to print whenever the page has not been given to a phone.
    """

    def __init__(self, parts: TableParts, seats: PhoneSeats, guests: GuestList, offers_link: bool) -> None:
        self._table, self._roster = parts.table, parts.roster
        self._seats, self._driver, self._guests = seats, seats.driver, guests
        self._offers_link = offers_link

    @property
    def phone(self) -> str:
        return self._roster.moderator.phone if self._roster.moderator else ""

    def open(self) -> None:
        """At the start of the evening."""
        self._roster.moderator = self._guests.record.moderator
        if self._roster.moderator is None and (self._offers_link or self._driver.has_moderator_token):
            self._driver.renew_moderator_token(self._offers_link)

    def may_moderate(self, device: Device) -> bool:
        """Between games, a guest gives up their seat for it."""
        is_free = self._guests.seating or not self._has_a_player(device)
        return self._seats.owns(device) and is_free and device != self.phone

    def appoint(self, phone: Device) -> None:
        self._check_day()
        if not self.may_moderate(phone):
            raise BadInput(words.CANNOT_MODERATE)
        name, seat = self._roster.name_of(phone), self._roster.seat_of(phone)
        if seat and (game := self._roster.game) and game.has_last_turn(seat):
            raise BadInput(words.CANNOT_MODERATE)
        self._driver.renew_moderator_token(phone=str(phone))
        if seat and not self._guests.seating:
            self._table.announce(words.SEAT_APPOINTED(seat=seat))
        else:
            self._guests.send_away([phone])
            said = unrecorded(words.IS_MODERATOR(name=name), words.APPOINTED)
            self._table.announce(said.but(is_always_aloud=True))
        self._set(HumanModerator(name, str(phone)))

    def dismiss(self) -> None:
        self._check_day()
        if self._roster.has_moderator:
            self._take_back()

    def page_opened(self, address: str) -> None:
        if (moderator := self._roster.moderator) is None:
            moderator = HumanModerator()
            self._table.announce(words.APPOINTED)
        elif moderator.addresses and address not in moderator.addresses:
            self._table.announce(words.ANOTHER_DEVICE)
        if address not in moderator.addresses:
            moderator.addresses.append(address)
            self._set(moderator)

    def save(self) -> None:
        """After a change to the moderator's own settings."""
        self._set(self._roster.moderator)

    def keep_from_players(self) -> None:
        """Before any screen is made. A dead player's time is up once they have a part again."""
        playing = self._playing()
        if self.phone in playing:
            self._take_back()
        self._driver.set_playing([str(it) for it in playing if self._seats.owns(it)])

    def in_words(self) -> Text:
        if (moderator := self._roster.moderator) is None:
            return ""
        who = words.IS_MODERATOR(name=moderator.name) if moderator.name else words.APPOINTED
        return who if MODERATOR_PAGE in self._seats.connected else sentences(who, words.PAGE_IS_CLOSED)

    def _playing(self) -> list[Device]:
        """The devices of those who are in this game or, once it has been told to its end, in the next."""
        own = [device for seat, device in enumerate(self._roster.devices, 1) if self._plays(seat)]
        return [*own, *map(self._roster.sharing.phone_of, own)]

    def _has_a_player(self, device: Device) -> bool:
        """Whether it is among `_playing`. The host's page asks this of every guest, at every tap."""
        roster = self._roster
        carried = [it for it in roster.sharing.carriers if roster.sharing.phone_of(it) == device]
        return any(self._plays(roster.seat_of(it)) for it in (device, *carried))

    def _plays(self, seat: Seat) -> bool:
        if not seat or (game := self._roster.game) is None or self._guests.record.ending is not None:
            return bool(seat)
        return not game.may_moderate(seat)

    def _take_back(self) -> None:
        """A game that waits for them would wait for ever."""
        waits = self._table.steps.is_waiting or self._roster.needs_moderator
        self._driver.renew_moderator_token(self._offers_link)
        self._set(None)
        self._table.announce(words.DISMISSED)
        if waits and self._roster.game is not None and not self._roster.game.is_decided:
            self._table.interrupt(Interrupted(Cause.PAUSE))

    def _check_day(self) -> None:
        if self._table.night:
            raise BadInput(words.NOT_AT_NIGHT)

    def _set(self, moderator: HumanModerator | None) -> None:
        self._roster.moderator = self._guests.record.moderator = moderator
        self._guests.save()
        self._roster.tell_listeners()
