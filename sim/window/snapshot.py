"""What is on the screen at one moment, as plain values. Two equal Snapshots are drawn alike."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from controller.seats.phone_screens import RecapChapter
from controller.seats.screens import Choice
from controller.seats.table_view import CardFace, InPlay, Track
from engine.events import Seat
from hardware.board import Colour
from hardware.signals import Key


@dataclass(frozen=True, slots=True)
class Entry:
    """A line of the chronicle: news, or with a `seat` that player's remark."""

    text: str
    seat: Seat = 0
    heading: bool = False
    undone: bool = False


@dataclass(frozen=True, slots=True)
class SeatSnapshot:
    """One seat. `card` is its role or Secret if the viewer knows it, and `note` a word or two under it."""

    seat: Seat
    name: str
    taken: bool
    human: bool
    dead: bool
    asleep: bool
    dealt: bool
    card: CardFace | None
    villager: CardFace | None
    things: tuple[CardFace, ...]
    note: str
    won: bool
    # Whether the viewer's cursor can go here, whether it is here, and whether the table is waiting on it.
    offered: bool
    pointed: bool
    called: bool
    down: frozenset[Key]
    pod_lamp: Colour | None
    pixels: bytes | None
    remark: str
    # `buttons`, `pods` or `phones`.
    device: str


@dataclass(frozen=True, slots=True)
class Middle:
    """The middle of the table. `lit` names the lamps that are on."""

    lit: frozenset[str]
    tracks: tuple[Track, ...]
    cards: tuple[InPlay, ...]
    host_down: frozenset[Key]
    reading: bool


@dataclass(frozen=True, slots=True)
class Menu:
    title: str
    rows: tuple[str, ...]
    cursor: int
    # About the row under the cursor, and whether any row has some, so that room is kept for it.
    help: str = ""
    helps: bool = False
    # The places of rows that are listed and cannot be chosen.
    barred: tuple[int, ...] = ()

    @classmethod
    def of(cls, title: str, choices: Sequence[Choice], cursor: int) -> Self:
        """A dot marks a row for each player who shares the pick and has picked it."""
        rows = tuple(str(each.label) + " •" * len(each.picked_by) for each in choices)
        barred = tuple(place for place, each in enumerate(choices) if each.barred)
        return cls(title, rows, cursor, choices[cursor].help, any(each.help for each in choices), barred)


@dataclass(frozen=True, slots=True)
class Phone:
    """`yes` and `no` label the buttons that those keys press, where there are any."""

    title: str = ""
    heading: str = ""
    text: str = ""
    menu: Menu | None = None
    yes: str = ""
    no: str = ""
    asides: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Own:
    """What lies before the person at the keyboard. `to_scan` is the card that the reader is waiting for."""

    seat: Seat
    title: str
    card: CardFace | None
    hidden: bool
    pixels: bytes | None
    lamp: Colour | None
    down: frozenset[Key]
    both: bool
    to_scan: CardFace | None
    device: str
    phone: Phone | None


@dataclass(frozen=True, slots=True)
class Viewer:
    """Who is looking. Keys press for `seat`, whose secrets show only if the screen is `private`."""

    seat: Seat = 0
    private: bool = False
    everything: bool = False


@dataclass(frozen=True, slots=True)
class Snapshot:
    """In `hint`, a keyboard key stands in square brackets. `left` is the share of a time limit to go."""

    game: str
    phase: str
    verdict: str
    night: bool
    blind: bool
    shared: bool
    places: tuple[SeatSnapshot, ...]
    board: Middle
    own: Own | None
    menu: Menu | None
    caption: str
    hint: str
    urgent: bool
    left: float | None
    chronicle: tuple[Entry, ...]
    # Empty until the game is over.
    recap: tuple[RecapChapter, ...] = ()


@dataclass(frozen=True, slots=True)
class Trim:
    """The window's own state, around the table. `dark` runs from 0 by day to 1 by night."""

    dark: float = 0
    speed: float = 1
    hurrying: bool = False
    everything: bool = False
    muted: bool = False
    warning: str = ""
    curtain: Seat = 0
    passing: bool = False
    help: bool = False
    # The page of the recap that is open, and how many of the log's newest entries are scrolled out of sight.
    recap: int | None = None
    scrolled: int = 0
