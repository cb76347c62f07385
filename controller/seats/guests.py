"""Seats for guests who have no device of their own. The host adds them by name."""

from controller.seats.kind import SeatKind
from controller.seats.phones import PhoneSeats
from hardware.signals import Device


def guest_device(number: int) -> str:
    return f"guest:{number}"


class GuestSeats(SeatKind):
    """It draws nothing. Such a seat is shown and answered on a page that is somebody else's."""

    name = "guests"
    most_seats = PhoneSeats.most_seats
    has_screen = True
    has_keys = False
    is_only_a_name = True
    how_to_pick = PhoneSeats.how_to_pick
    cover, cover_among_others = PhoneSeats.cover, PhoneSeats.cover_among_others

    def owns(self, device: Device) -> bool:
        return isinstance(device, str) and device.startswith("guest:")
