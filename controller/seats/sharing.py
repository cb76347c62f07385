"""Who plays on whose phone, and who has more time. Both go by a seat's own device, so they follow it."""

from collections.abc import Callable, Container, Iterable, Sequence
from itertools import zip_longest
from typing import Final

from controller.seats.pacing import Leg, Pacing
from engine.events import Seat
from hardware.signals import Device

# How many times as long as usual a seat can be given, in percent.
TIME_PERCENTS: Final = (100, 150, 200, 300)


class Sharing:
    """`devices` gives the seats' own. Whoever changes it has the roster say so, with `sharing_changed`."""

    def __init__(self, devices: Callable[[], Sequence[Device]]) -> None:
        # The phone that carries each of these devices' seats. It counts while both are seated.
        self.carriers: dict[Device, Device] = {}
        # For those who have more time than usual.
        self.percents: dict[Device, int] = {}
        self._devices = devices

    def phone_of(self, device: Device) -> Device:
        """Where this device's seat is played: on another's phone, or else on itself."""
        carrier = self.carriers.get(device)
        return carrier if carrier is not None and carrier in self._devices() else device

    def is_carried(self, device: Device) -> bool:
        return self.phone_of(device) != device

    def seats_on(self, phone: Device) -> tuple[Seat, ...]:
        return tuple(seat for seat, it in enumerate(self._devices(), 1) if self.phone_of(it) == phone)

    def shared_phones(self) -> dict[Device, tuple[Seat, ...]]:
        """Those that two or more seats play on, each with its seats in order."""
        carrying = set(self.carriers.values())
        seats = {phone: self.seats_on(phone) for phone in self._devices() if phone in carrying}
        return {phone: its for phone, its in seats.items() if len(its) > 1}

    def sharers(self) -> set[Seat]:
        return {seat for seats in self.shared_phones().values() for seat in seats}

    def percent_at(self, seat: Seat) -> int:
        devices = self._devices()
        return self.percents.get(devices[seat - 1], 100) if seat <= len(devices) else 100

    def pacing(self, seats: Iterable[Seat], on_ring: bool) -> Pacing:
        """For a turn of these seats. The ring shows any pick at night, so there sharers wake one by one."""
        factors = {seat: self.percent_at(seat) / 100 for seat in seats}
        by_phone = [[seat for seat in its if seat in factors] for its in self.shared_phones().values()]

        def leg(its: Iterable[Seat | None], least: float = 1) -> Leg:
            players = tuple(filter(None, its))
            return Leg(players, max(least, *(factors[seat] for seat in players)))

        rows, sharers = list(zip_longest(*by_phone)), [seat for its in by_phone for seat in its]
        others = max((factor for seat, factor in factors.items() if seat not in sharers), default=1)
        return Pacing(
            longest=max(factors.values(), default=1),
            legs=tuple(leg(row, 1 if place else others) for place, row in enumerate(rows)),
            dark_legs=tuple(map(leg, zip(sharers) if on_ring else rows)),
        )

    # Changes.

    def move(self, device: Device, phone: Device) -> None:
        """Any seats that the device carries go with it. To move it to itself gives it its seat back."""
        self.carriers = {it: phone if at == device else at for it, at in self.carriers.items()}
        # The phone may once have been carried itself, by somebody who is sitting out.
        self.carriers |= {phone: phone, device: phone}
        self.carriers = {it: at for it, at in self.carriers.items() if it != at}

    def give_time(self, device: Device, percent: int) -> None:
        self.percents = {it: its for it, its in (self.percents | {device: percent}).items() if its != 100}

    def replace(self, old: Device, new: Device) -> None:
        """A device that takes a seat over plays it itself, with any that the old one carried."""
        self.forget([new])
        self.carriers = {it: new if at == old else at for it, at in self.carriers.items() if it != old}
        if old in self.percents:
            self.percents[new] = self.percents.pop(old)

    def forget(self, devices: Container[Device]) -> None:
        self.carriers = {
            it: at for it, at in self.carriers.items() if it not in devices and at not in devices
        }
        self.percents = {it: percent for it, percent in self.percents.items() if it not in devices}

    # As it is stored, with the evening and with a game.

    def stored(self) -> dict[str, list[list[Device]]]:
        pairs = {"carriers": self.carriers.items(), "percents": self.percents.items()}
        return {name: [list(pair) for pair in its] for name, its in pairs.items() if its}

    def restore(self, stored: dict[str, list[list[Device]]], devices: Container[Device]) -> None:
        """What is stored of these devices takes the place of what is known of them."""
        self.forget(devices)
        self.carriers |= {it: at for it, at in stored.get("carriers", ()) if it in devices and at in devices}
        self.percents |= {it: int(percent) for it, percent in stored.get("percents", ()) if it in devices}
