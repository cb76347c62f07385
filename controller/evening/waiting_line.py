"""Who waits for a seat. One device can join under many names, so no address may crowd the others out."""

from collections import Counter
from collections.abc import Callable, Sequence

from controller.seats.roster import Roster
from engine.game import MOST_SEATS
from hardware.signals import Device

MOST_WAITING = MOST_SEATS


class WaitingLine:
    """`phones` have a name and no seat, in the order in which they came."""

    def __init__(self, roster: Roster, address_of: Callable[[str], str]) -> None:
        self.phones: list[Device] = []
        self._roster, self._address_of = roster, address_of
        roster.listeners.append(self._drop_the_seated)

    @property
    def is_full(self) -> bool:
        return len(self.phones) >= MOST_WAITING

    def is_away(self, phone: Device) -> bool:
        return self._roster.kind_of(phone).is_away(phone)

    def in_order(self, seated: Sequence[Device], but: Sequence[Device]) -> list[Device]:
        """As they would sit: those in touch first, each from the address that has the fewest seats."""
        seats, turns = self._by_address(seated), {}
        for phone in sorted((it for it in self.phones if it not in but), key=self.is_away):
            address = self._address(phone)
            turns[phone] = self.is_away(phone), seats[address]
            seats[address] += 1
        return sorted(turns, key=turns.__getitem__)

    def who_gives_way_to(self, newcomer: Device) -> Device | None:
        """In a full line: whoever is out of touch, or else the last from an address that has more names."""
        if away := [phone for phone in self.phones if self.is_away(phone)]:
            return away[0]
        names = self._by_address([*self._roster.devices, *self.phones, newcomer])
        last = max(reversed(self.phones), key=lambda phone: names[self._address(phone)])
        return last if names[self._address(last)] > names[self._address(newcomer)] else None

    def _address(self, device: Device) -> str:
        """A guest with no device is like anybody at an address of their own."""
        return str(device) if self._roster.kind_of(device).is_only_a_name else self._address_of(str(device))

    def _by_address(self, devices: Sequence[Device]) -> Counter[str]:
        return Counter(map(self._address, devices))

    def _drop_the_seated(self) -> None:
        self.phones = [phone for phone in self.phones if not self._roster.seat_of(phone)]
