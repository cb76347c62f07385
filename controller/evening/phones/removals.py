"""Whom the host can remove, one at a time or together, and the list that the host's page has of them."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from controller.evening.guest_list import GuestList
from controller.moderating.parts import TableParts
from controller.seats.phone_screens import Guest, GuestGroup
from controller.seats.phones import PhoneSeats
from controller.table.observer import Stage
from controller.wording import phones as words
from engine.errors import BadInput
from engine.messages import Text
from hardware.signals import Device

# So many names from one address are shown to the host as a group.
MANY_NAMES = 4


class Removals:
    """Its methods raise BadInput, with a sentence for whoever asked."""

    def __init__(
        self, parts: TableParts, seats: PhoneSeats, guests: GuestList, may_moderate: Callable[[Device], bool]
    ) -> None:
        self._may_moderate = may_moderate
        self._roster, self._display, self._seats, self._guests = parts.roster, parts.display, seats, guests

    def named(self, name: str) -> Device:
        for device in self._guests.everybody:
            if name and self._name_of(device) == name:
                return device
        raise BadInput(words.NO_SUCH_GUEST)

    def can_remove(self, device: Device) -> bool:
        """During a game, only those who wait, and those who are out of it."""
        seat, guests = self._roster.seat_of(device), self._guests
        if not seat or guests.seating:
            return True
        if self._roster.shared or self._roster.needed(seat) or guests.is_gone(seat):
            return False
        return self._display.public(brief=True).stage in (Stage.PLAYING, Stage.PAUSED, Stage.ENDING)

    def remove(self, devices: Sequence[Device], why: Text) -> None:
        """During a game a seat is only marked, and goes before the next."""
        devices = [it for it in devices if it not in self._guests.record.leaving]
        if not all(map(self.can_remove, devices)):
            raise BadInput(words.STILL_PLAYING)
        seated = [] if self._guests.seating else [it for it in devices if self._roster.seat_of(it)]
        for device in seated:
            self._guests.mark_as_gone(self._roster.seat_of(device), why or words.WENT_HOME)
        self._guests.send_away([it for it in devices if it not in seated], why)

    def listed(self, night: bool) -> tuple[Guest, ...]:
        return tuple(self._guest(device, night) for device in self._guests.everybody)

    def groups(self, night: bool) -> tuple[GuestGroup, ...]:
        """None at night, when the host is not told which phones are in touch."""
        if night:
            return ()
        phones = [it for it in self._guests.everybody if self._seats.owns(it) and self.can_remove(it)]
        by_address = defaultdict(list)
        for phone in phones:
            by_address[self._seats.driver.address_of(str(phone))].append(phone)
        groups = [(words.ONE_DEVICE, its) for at, its in by_address.items() if at and len(its) >= MANY_NAMES]
        if len(away := [it for it in phones if self._seats.is_away(self._roster.sharing.phone_of(it))]) > 1:
            groups.append((words.ALL_AWAY, away))
        return tuple(
            GuestGroup(title(n=len(its)), tuple(self._guest(it, night) for it in its))
            for title, its in groups
        )

    def _name_of(self, device: Device) -> str:
        return self._roster.name_at(self._roster.seat_of(device)) or self._roster.name_of(device)

    def _guest(self, device: Device, night: bool) -> Guest:
        phone = self._roster.sharing.phone_of(device)
        return Guest(
            name=self._name_of(device),
            seat=self._roster.seat_of(device),
            away=not night and self._roster.kind_of(phone).is_away(phone),
            has_host_page=device in self._seats.driver.lent_host_paths,
            removable=self.can_remove(device),
            may_moderate=not night and self._may_moderate(device),
        )
