"""A game's table as one reader knows it: the places, the tracks and the piles."""

from typing import Literal

import msgspec

from engine.events import Seat
from engine.messages import Text


class CardFace(msgspec.Struct, frozen=True):
    """A card or a token, as it is read. `id` names its emblem. Show `source` wherever `text` is shown."""

    id: str
    name: Text
    text: Text = ""
    kind: Text = ""
    source: Text = ""


class PlaceView(msgspec.Struct, frozen=True):
    """One seat, as the reader knows it."""

    seat: Seat
    alive: bool = True
    # Whether, going by public facts, it may still be called on. In some games the dead are.
    plays: bool = True
    # The card that lies face up, and the hidden one if the reader knows it.
    role: CardFace | None = None
    card: CardFace | None = None
    things: tuple[CardFace, ...] = ()
    # A word or two, such as what the reader has found out about it.
    note: Text = ""
    # Whether the reader sees it awake at night. None in a game where all who wake together see each other.
    awake: bool | None = None
    won: bool = False


class Track(msgspec.Struct, frozen=True):
    """`id` is also the start of the names of its lamps."""

    id: str
    face: CardFace
    value: int
    length: int


class InPlay(msgspec.Struct, frozen=True):
    """A card or a pile in the middle of the table."""

    face: CardFace
    label: Text


class Ballot(msgspec.Struct, frozen=True):
    """How one player voted. A vote that was cast by pointing is a `yes` for the seat in `at`."""

    seat: Seat
    vote: Literal["yes", "no", "none"]
    at: Seat = 0


class Moment(msgspec.Struct, frozen=True):
    """The latest public event that is worth a picture. `seat` is whom it is about, if anybody.

    The `accusers` are whoever accused that seat, and then whoever seconded it. A death keeps the `ballots`
    of the vote that caused it.
    """

    kind: Literal["accusation", "vote", "death", "news"]
    title: Text
    text: Text = ""
    seat: Seat = 0
    accusers: tuple[Seat, ...] = ()
    ballots: tuple[Ballot, ...] = ()
    # For a vote: whether it has gone against that seat.
    carried: bool = False


class TableView(msgspec.Struct, frozen=True):
    """Made from one view alone: a seat's own, or an onlooker's. A seat's holds its secrets at all hours."""

    # The phase's title. Empty until the first round.
    phase: Text = ""
    # Whether it is the night phase, which may begin before eyes close.
    night: bool = False
    places: tuple[PlaceView, ...] = ()
    tracks: tuple[Track, ...] = ()
    in_play: tuple[InPlay, ...] = ()
    moment: Moment | None = None
    # An ending fills in as it is told: who has won and why, and each place's `won` and `card`.
    over: bool = False
    verdict: Text = ""
    why: Text = ""
    own_card: CardFace | None = None
    # For the reader at night: what waking has shown, if a sentence can say it, and when they are to wake.
    found: Text = ""
    wakes: Text = ""

    def place(self, seat: Seat) -> PlaceView:
        """Before the game has begun, every place is blank."""
        return self.places[seat - 1] if 0 < seat <= len(self.places) else PlaceView(seat)
