"""The facts about a kind of seat that the roster goes by."""

from typing import ClassVar

from controller.wording import faults, phones
from controller.wording import seats as words
from controller.wording.line import SILENCE, Line
from engine.events import Seat
from engine.messages import Message
from hardware.signals import Device


class DeviceKind:
    """What is true of a kind of seat, whatever is going on. `SeatKind` adds what it does."""

    # Stored with a game, so that it resumes only at a table that has this kind.
    name: ClassVar[str]
    # The largest table at which it can be used.
    most_seats: ClassVar[int]
    # Whether each seat has a screen that only its player sees.
    has_screen: ClassVar[bool] = False
    # Whether it has Yes and No. If no seat has, the table's lines speak of phones.
    has_keys: ClassVar[bool] = True
    # Whether those have colours and no labels, so that the table must call them red and blue.
    has_coloured_keys: ClassVar[bool] = False
    # Whether its devices cannot be told apart, so that one that comes back must be pressed to get its seat.
    is_bound_by_press: ClassVar[bool] = False
    # Whether it is a bot of the table's, and no person.
    plays_itself: ClassVar[bool] = False
    # Whether it is a person who has no device, and so must be answered for on somebody else's.
    is_only_a_name: ClassVar[bool] = False
    # What the table says of how to pick a player on it, and of what a sleeper taps as cover: at a table of
    # such seats alone, and among others.
    how_to_pick: ClassVar[Line] = words.SCREEN_KEYS
    cover: ClassVar[Line] = words.TAP_ANYTHING
    cover_among_others: ClassVar[Line] = SILENCE
    # And of how to take a seat, if it has keys, and once all that were missing are back.
    how_to_join: ClassVar[Line] = phones.OR_PRESS_YES
    all_back: ClassVar[Line] = faults.POD_BACK
    # For the host, if its screens cannot show the table's language.
    language_note: Message | None = None

    def owns(self, device: Device) -> bool:
        """Whether the device is of this kind, going by its id alone."""
        raise NotImplementedError

    def is_at_hand(self) -> bool:
        """Whether the table should speak of this kind, though nobody has taken a seat at it."""
        return True

    def is_connected(self, device: Device) -> bool:
        """Play pauses for a device that is not."""
        return True

    def is_unplugged(self, device: Device) -> bool:
        """Of a device that is not connected: False if it may be here, and only waits for a press."""
        return True

    def call_back(self, device: Device, seat: Seat) -> Line:
        """What the table says while it waits for a device that is not connected."""
        return faults.POD_UNPLUGGED(seat=seat)

    def unbind_all(self) -> None:
        """If it is bound by a press, have every seat press again."""

    def is_away(self, device: Device) -> bool:
        """Whether the device is out of touch for now. Play goes on."""
        return False

    def can_show(self, name: str) -> bool:
        """Whether its screen, if it has one, has the letters for this name."""
        return True
