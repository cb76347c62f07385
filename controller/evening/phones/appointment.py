"""Who has the moderator's page. Everybody is told of each change, and no player's device can have it."""

import asyncio

from controller.evening.guest_list import GuestList
from controller.evening.next_game import lack_of_moderator
from controller.moderating.moderator import Moderator
from controller.moderating.parts import TableParts
from controller.seats.human_moderator import HumanModerator
from controller.seats.phones import PhoneSeats
from controller.table.table import Cause, Interrupted
from controller.wording import moderator as words
from controller.wording.line import unrecorded
from engine.errors import BadInput
from engine.events import Seat
from engine.messages import Text, sentences
from hardware import clock
from hardware.signals import MODERATOR_PAGE, Device

# How often the table says that it waits for a moderator whose page is not open.
REMINDER_MS = 30_000


class Appointment:
    """Its methods raise BadInput, with a sentence for whoever asked.

    With `offers_link`, there is a link to print whenever the page has not been given to a phone.
    """

    def __init__(self, parts: TableParts, seats: PhoneSeats, guests: GuestList, offers_link: bool) -> None:
        self._table, self._roster, self._store = parts.table, parts.roster, parts.store
        self._seats, self._driver, self._guests = seats, seats.driver, guests
        self._offers_link, self._narrator = offers_link, parts.narrator
        self._reminder: asyncio.TimerHandle | None = None

    @property
    def phone(self) -> str:
        return self._roster.moderator.phone if self._roster.moderator else ""

    def open(self) -> None:
        """At the start of the evening."""
        self._roster.moderator = self._guests.record.moderator
        if self._roster.moderator is None and (self._offers_link or self._driver.has_moderator_token):
            self._driver.renew_moderator_token(self._offers_link)
        self.page_came_or_went()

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
            self._table.announce(unrecorded(words.IS_MODERATOR(name=name), words.APPOINTED))
        self._set(HumanModerator(name, str(phone), phones=[str(phone)]))

    def dismiss(self) -> None:
        self._check_day()
        if self._roster.has_moderator:
            self._take_back()

    def page_opened(self, address: str, phone: str) -> Text:
        """`phone` is the device's, if it has one. Return a warning for the moderator, if there is need."""
        moderator, seat = self._roster.moderator or HumanModerator(), self._roster.seat_of(phone)
        is_another = bool(moderator.addresses) and address not in moderator.addresses
        if seat and phone not in moderator.phones:
            self._table.announce(words.SEAT_APPOINTED(seat=seat))
        elif is_another or not self._roster.has_moderator:
            self._table.announce(words.ANOTHER_DEVICE if is_another else words.APPOINTED)
        moderator.addresses = sorted({*moderator.addresses, address})
        moderator.phones = sorted({*moderator.phones, phone} - {""})
        self._set(moderator)
        return words.ANOTHER_DEVICE if is_another else ""

    def page_came_or_went(self) -> None:
        roster = self._roster
        roster.moderators_page_is_open = MODERATOR_PAGE in self._seats.connected
        if self._reminder is not None:
            self._reminder.cancel()
        if roster.has_moderator and not roster.moderators_page_is_open:
            self._reminder = clock.call_later(REMINDER_MS, self._remind)

    def _remind(self) -> None:
        if self._table.steps.is_waiting and not self._narrator.speaking:
            self._narrator.start(words.PAGE_IS_CLOSED + words.OPEN_OR_TAKE_BACK)
        self.page_came_or_went()

    def save(self) -> None:
        """After a change to the moderator's own settings."""
        self._set(self._roster.moderator)

    def keep_from_players(self) -> None:
        """Before any screen is made. A dead player's time is up once they have a part again."""
        roster, game = self._roster, self._roster.game
        playing = [it for it in roster.devices if self._seats.owns(it) and self._has_a_player(it)]
        if self.phone in playing:
            self._take_back()
        elif roster.moderator is not None:
            roster.moderator.phones = [it for it in roster.moderator.phones if it not in playing]
        to_act = [it for seat, it in enumerate(roster.devices, 1) if game and game.has_last_turn(seat)]
        self._driver.set_playing([str(it) for it in (*playing, *to_act)])

    def in_words(self) -> Text:
        if (moderator := self._roster.moderator) is None:
            return ""
        return sentences(
            words.IS_MODERATOR(name=moderator.name) if moderator.name else words.APPOINTED,
            words.ON_DEVICES(n=len(moderator.addresses)) if len(moderator.addresses) > 1 else "",
            "" if self._roster.moderators_page_is_open else words.PAGE_IS_CLOSED,
        )

    def _has_a_player(self, device: Device) -> bool:
        """Whether somebody plays on it, in this game or, once that has been told to its end, in the next."""
        roster = self._roster
        if roster.moderator is not None and device in roster.moderator.phones and self._awaits_resume:
            return False
        carried = [it for it in roster.sharing.carriers if roster.sharing.phone_of(it) == device]
        return any(self._plays(roster.seat_of(it)) for it in (device, *carried))

    @property
    def _awaits_resume(self) -> bool:
        """After a restart nobody is known to be dead until the game is loaded, and no page has a secret."""
        roster, guests = self._roster, self._guests
        if roster.game is not None or roster.needs_everybody or guests.seating:
            return False
        return guests.record.game_to_offer(self._store) is not None

    def _plays(self, seat: Seat) -> bool:
        if not seat or (game := self._roster.game) is None or self._guests.record.ending is not None:
            return bool(seat)
        return not game.may_moderate(seat)

    def _take_back(self) -> None:
        """A game that waits for them, or cannot do without them, is paused."""
        self._driver.renew_moderator_token(self._offers_link)
        self._set(None)
        self._table.announce(words.DISMISSED)
        if isinstance(game := self._roster.game, Moderator) and not game.is_decided:
            if lack := lack_of_moderator(self._roster, game.match.setup.game, game.match.setup.options):
                self._table.announce(lack.line)
            if lack or self._table.steps.is_waiting:
                self._table.interrupt(Interrupted(Cause.PAUSE))

    def _check_day(self) -> None:
        if self._table.night:
            raise BadInput(words.NOT_AT_NIGHT)

    def _set(self, moderator: HumanModerator | None) -> None:
        self._roster.moderator = self._guests.record.moderator = moderator
        self._guests.save()
        self._roster.tell_listeners()
        self.page_came_or_went()
