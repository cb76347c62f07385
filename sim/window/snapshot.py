"""What the window draws: the screen models as one viewer may see them, and the simulated parts."""

from typing import NamedTuple

from controller.seats.phone_screens import RecapChapter
from controller.seats.screens import Choice, LogEntry, PublicScreen
from controller.seats.table_view import CardFace, PlaceView, TableView
from controller.table.prompt import Prompt
from engine.events import Seat
from engine.messages import Language, Text
from hardware.board import Colour
from hardware.signals import Key


class Device(NamedTuple):
    """A seat's box, handset, pod or phone. Its lamp and pixels are None unless it has them, in sight."""

    kind: str
    down: frozenset[Key]
    lamp: Colour | None
    pixels: bytes | None


class Place(PlaceView, frozen=True, kw_only=True):
    """A place at the table, with whoever sits there."""

    name: Text
    taken: bool
    human: bool
    asleep: bool
    dealt: bool
    # Whether the viewer's cursor can go here, whether it is here, and whether the table is waiting on it.
    offered: bool
    pointed: bool
    called: bool
    # Which of its things would be tokens.
    tokens: tuple[str, ...]
    remark: Text
    device: Device


class Menu(NamedTuple):
    title: Text
    choices: tuple[Choice, ...]
    cursor: int


class PhoneLayout(NamedTuple):
    """`yes` and `no` label the buttons that those keys press, where there are any."""

    title: Text = ""
    heading: Text = ""
    text: Text = ""
    menu: Menu | None = None
    yes: Text = ""
    no: Text = ""
    asides: tuple[Text, ...] = ()


class Own(NamedTuple):
    """What lies before the person at the keyboard. `to_scan` is the card that the reader is waiting for."""

    seat: Seat
    title: Text
    card: CardFace | None
    hidden: bool
    may_hold_both: bool
    # Whether their handset has the host's Next and Pause.
    is_host: bool
    to_scan: CardFace | None
    device: Device
    phone: PhoneLayout | None


class Viewer(NamedTuple):
    """Who is looking. Keys press for `seat`, whose secrets show only if the screen is `private`."""

    seat: Seat = 0
    private: bool = False
    everything: bool = False

    def may_see(self, prompt: Prompt | None) -> bool:
        return self.private or (prompt is not None and not prompt.is_secret)


class Parts(NamedTuple):
    """The kinds of reader and of lamps, and whether the centre board has Next and Pause."""

    reader: str
    lamps: str
    centre_keys: bool


class Snapshot(NamedTuple):
    """Two that are equal are drawn alike."""

    game: str
    public: PublicScreen
    table: TableView
    places: tuple[Place, ...]
    log: tuple[LogEntry, ...]
    # Empty until the game is over.
    recap: tuple[RecapChapter, ...]
    parts: Parts
    # The lamps that are on, with their colours if they are pixels.
    lit: frozenset[str]
    colours: dict[str, Colour]
    # The host's keys that are down, and whether the reader waits for a card.
    host_keys: frozenset[Key]
    reading: bool
    # Whether the viewer's eyes are closed, and whether the whole table plays on one box.
    blind: bool
    shared: bool
    own: Own | None
    menu: Menu | None
    # What to press, whether the table is waiting for that, and the share of a time limit that is left.
    hint: Text
    urgent: bool
    left: float | None


class WindowState(NamedTuple):
    """What is the window's own, around the table. `dark` runs from 0 by day to 1 by night."""

    language: Language
    dark: float = 0
    speed: float = 1
    hurrying: bool = False
    everything: bool = False
    muted: bool = False
    warning: Text = ""
    curtain: Seat = 0
    passing: bool = False
    help: bool = False
    # The page of the recap that is open, and how many of the log's newest entries are scrolled out of sight.
    recap: int | None = None
    scrolled: int = 0
