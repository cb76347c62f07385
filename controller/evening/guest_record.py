"""What is kept of an evening's guests, so that a restart loses none of it. A field here is a file format."""

import time

import msgspec

from controller import scores
from controller.seats.human_moderator import HumanModerator
from controller.storage import SavedGame, Store
from controller.storage.records import Json
from hardware.signals import Device

_KEY = "company"


class GuestRecord(msgspec.Struct):
    # When it was last saved, in seconds since 1970.
    at: int = 0
    # Each device, with its name.
    seated: list[tuple[Device, str]] = []
    waiting: list[tuple[Device, str]] = []
    # The game that those who are seated are playing, or have just played. 0 once the seats have opened.
    game: int = 0
    # From the end of that game until the seats open: why it was won, as the message that was shown.
    ending: Json = None
    # Who gives up their seat when the seats next open, and who has tapped Play again.
    leaving: list[Device] = []
    want_rematch: list[Device] = []
    # The unfinished game that the host has chosen not to go on with.
    given_up: int = 0
    # Why each of these phones has no place now, until it joins again.
    sent_away: dict[str, Json] = {}
    # Who waits until the next game is over, because the host has sat them out.
    sitting_out: list[Device] = []
    # For each player of the last game, how many they have played without a break.
    games_in_a_row: dict[str, int] = {}
    moderator: HumanModerator | None = None
    # Who plays on whose phone and who has more time, as `Sharing.stored` gives it.
    sharing: dict[str, list[list[Device]]] = {}

    def game_to_offer(self, store: Store) -> SavedGame | None:
        """The unfinished game, unless the host has chosen not to go on with it."""
        saved = store.unfinished()
        return saved if saved and saved.id != self.given_up else None

    def save(self, store: Store) -> None:
        self.at = int(time.time())
        store.remember(_KEY, self)


def tonights_record(store: Store) -> GuestRecord | None:
    """None if the table has not been used this evening."""
    record = msgspec.convert(store.recall(_KEY), GuestRecord | None)
    return record if record and scores.is_same_evening(record.at, time.time()) else None
