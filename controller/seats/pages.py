"""What a game has for a seat to read, apart from its prompts. Seats show as much of it as they can."""

from dataclasses import dataclass

from controller.seats.table_view import TableView
from engine.events import Seat
from engine.messages import Text


@dataclass(frozen=True, slots=True)
class Page:
    title: Text
    text: Text = ""
    corner: Text = ""
    big: Text = ""
    # The id of the card that the page is about, for screens that can draw its emblem.
    emblem: str = ""


@dataclass(frozen=True, slots=True)
class Note:
    """A private result. Where there is no screen, `seat`'s lamp on the ring tells it: flashing or steady."""

    text: Text
    big: Text = ""
    seat: Seat = 0
    flashing: bool = False
    # Further lamps that are lit as that one is.
    also: tuple[Seat, ...] = ()


class SeatPages:
    """Each is made from that seat's view alone. These are the blank ones, for when no game is running."""

    # Whether a phone offers names to tap at night, as cover.
    offers_cover = True

    def corner(self) -> Text:
        """The phase, in a word or two."""
        return ""

    def role(self, seat: Seat) -> Text:
        """What everybody knows this seat as."""
        return ""

    def secrets(self, seat: Seat) -> list[Page]:
        """Shown only while the seat's owner holds a key."""
        return []

    def card_news(self, seat: Seat) -> int:
        """As in `SeatScreen`."""
        return 0

    def reference(self, seat: Seat) -> list[Page]:
        """Public facts and card texts, to look up."""
        return []

    def table_view(self, reader: Seat) -> TableView:
        """The table as this seat knows it. Reader 0 is an onlooker."""
        return TableView()
