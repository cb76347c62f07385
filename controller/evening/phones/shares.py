"""The host's say in who plays on whose phone, and who has more time. In a game, each change is said."""

from collections.abc import Sequence

from controller.evening.guest_list import GuestList
from controller.moderating.parts import TableParts
from controller.seats.phones import PhoneSeats
from controller.seats.sharing import TIME_PERCENTS
from controller.table.observer import Stage
from controller.table.table import Cause, Interrupted
from controller.wording import phones
from controller.wording import sharing as words
from controller.wording.line import SILENCE, Line
from engine.errors import BadInput
from engine.events import Seat
from hardware.signals import Device


class Shares:
    """Its methods raise BadInput, with a sentence for the host."""

    def __init__(self, parts: TableParts, seats: PhoneSeats, guests: GuestList) -> None:
        self._table, self._roster, self._display = parts.table, parts.roster, parts.display
        self._seats, self._guests, self._sharing = seats, guests, parts.roster.sharing

    def seat_at(self, seats: Sequence[Seat], at: Seat) -> None:
        """Have these seats play on the phone that the seat `at` plays on."""
        sharing, devices = self._sharing, [self._device(seat) for seat in seats]
        phone = sharing.phone_of(self._device(at))
        if not self._seats.owns(phone):
            raise BadInput(words.HAS_NO_PHONE(name=self._roster.name_at(at) or str(at)))
        if self._roster.moderator and self._roster.moderator.phone == phone:
            raise BadInput(words.MODERATORS_PHONE)
        if any(self._roster.kind_of(device).has_keys for device in devices):
            raise BadInput(words.ONLY_PHONES_SHARE)
        before = sharing.seats_on(phone)
        for device in devices:
            sharing.move(device, phone)
        if new := [seat for seat in sharing.seats_on(phone) if seat not in before]:
            self.changed(words.NOW_SHARED(other=self._roster.seat_of(phone), seats=new))

    def give_back(self, seat: Seat) -> None:
        """The seat is played on its own phone again, or a guest who has none is at nobody's."""
        if not self._sharing.is_carried(device := self._device(seat)):
            raise BadInput(words.DOES_NOT_SHARE)
        if not self._seats.owns(device) and not self._guests.seating:
            raise BadInput(words.HAS_NO_PHONE(name=self._roster.name_at(seat)))
        self._sharing.move(device, device)
        self.changed(words.OWN_PHONE(seat=seat))

    def give_time(self, seat: Seat, percent: int) -> None:
        """It counts from the next turn."""
        device = self._device(seat)
        if percent not in TIME_PERCENTS:
            raise BadInput(words.NO_SUCH_TIME)
        if percent != self._sharing.percent_at(seat):
            self._sharing.give_time(device, percent)
            self._table.announce(words.TIME_GIVEN[percent](seat=seat))
            self._save()

    def changed(self, line: Line = SILENCE) -> None:
        """The running turn was timed for other sharers, so it begins again. Its answers stand."""
        self._table.announce(SILENCE if self._guests.seating else line)
        self._save()
        public = self._display.public(brief=True)
        if public.night or public.stage is Stage.PLAYING:
            self._table.interrupt(Interrupted(Cause.SHARING))

    def _save(self) -> None:
        self._roster.sharing_changed()
        self._guests.save()

    def _device(self, seat: Seat) -> Device:
        if not 1 <= seat <= len(self._roster.devices) or self._roster.shared:
            raise BadInput(phones.NO_SUCH_SEAT)
        if self._roster.kind_at(seat).plays_itself:
            raise BadInput(words.IS_A_BOT)
        return self._roster.devices[seat - 1]
