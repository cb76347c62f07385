"""What each kind of page is sent: the two screen models, and what only a page can show.

The board's and the host's are made from public facts alone. The ring's is the board's, with all the lamps.
"""

from typing import Literal

import msgspec

from controller.seats.deck_view import DeckView
from controller.seats.league_view import LeagueLink
from controller.seats.pages import Page
from controller.seats.screens import PublicScreen, SeatScreen
from controller.seats.table_view import CardFace, PlaceView
from controller.table.receipt import Outcome
from engine.events import Seat
from engine.messages import Text


class Sitter(msgspec.Struct, frozen=True):
    """One seat of the roster. `device` is `phones`, `pods`, `buttons`, `guests` or `bots`."""

    seat: Seat
    name: str
    device: str
    # By day only: whether the device is out of touch.
    away: bool = False
    wants_rematch: bool = False
    # Whether they have gone home, and will have no seat in the next game.
    gone: bool = False
    # If they play on a shared phone, the seat that it belongs to, which may be their own.
    phone_of: Seat = 0
    # How much of the usual time they have for a turn, in percent.
    time: int = 100


class RecapLine(msgspec.Struct, frozen=True):
    """`tone` is `deed`, `result`, `death` or `quiet`. `secret`: not everybody knew of it at the time."""

    text: Text
    tone: str
    secret: bool
    label: Text = ""


class RecapChapter(msgspec.Struct, frozen=True):
    title: Text
    night: bool
    lines: tuple[RecapLine, ...]


class SeatSecrets(msgspec.Struct, frozen=True):
    """A seat's place as its own player knows it, and the pages that lie under their card."""

    place: PlaceView
    pages: tuple[Page, ...]


class AllSecrets(msgspec.Struct, frozen=True):
    """Every seat's secrets, and the recap as far as the game has come."""

    seats: tuple[SeatSecrets, ...] = ()
    chapters: tuple[RecapChapter, ...] = ()


class Standing(msgspec.Struct, frozen=True):
    """One player's evening so far. `sides` has their wins by side."""

    name: str
    games: int
    wins: int
    sides: dict[Text, int]
    # How many of their games had a moderator, and how many they have moderated.
    moderated: int = 0
    as_moderator: int = 0


class Room(msgspec.Struct, frozen=True):
    """What every page is told of the table and its guests."""

    title: Text
    sitters: tuple[Sitter, ...]
    # The names of those who came too late, or found every seat taken.
    waiting: tuple[str, ...]
    # Whether seats can be taken, moved and named now.
    seating: bool
    join_url: str
    code: str
    # Who has the host's page, in words, and a warning if the game is a rehearsal.
    host: Text
    rehearsal: Text
    # Empty until a game is over. Then PlayAgain is heard, while `rematch` holds.
    recap: tuple[RecapChapter, ...]
    rematch: bool
    standings: tuple[Standing, ...]
    # Why the next game has not begun, in words.
    held_up: Text = ""
    # While an unfinished game is on offer: its date and its players, in words.
    unfinished: Text = ""
    # While the table is on no network, so that `join_url` is of no use to a phone: what to do about it.
    offline: Text = ""
    # Who has the moderator's page, in words, if anybody has.
    moderator: Text = ""
    # Whom the shared phones are to be passed to now, in words.
    passing: Text = ""


class Notice(msgspec.Struct, frozen=True):
    """The reply to this page's last request, such as why a name will not do. Each has a new number."""

    number: int
    text: Text
    refused: bool


class PageReceipt(msgspec.Struct, frozen=True):
    """What became of the answer that was sent with this `id`. `text` says so, with the reason."""

    id: int
    outcome: Outcome
    text: Text


class RulesCard(msgspec.Struct, frozen=True):
    """`count` is how many are dealt, or 0 if that is left to chance."""

    face: CardFace
    count: int


class RulesSection(msgspec.Struct, frozen=True):
    """A first game can do without one that is `optional`."""

    title: Text
    paragraphs: tuple[Text, ...]
    cards: tuple[RulesCard, ...]
    optional: bool


class HowToPlay(msgspec.Struct, frozen=True):
    """The rules of the game that is being played, or else of the one that the host has chosen."""

    title: Text
    emblem: str
    # How many players they are written for.
    about: Text
    sections: tuple[RulesSection, ...]
    # Whether the game has what the page's practice teaches: a card to hold, a night pick and a vote.
    has_practice: bool
    # Whether nights are spent together.
    eyes_open: bool


class SharedView(msgspec.Struct, frozen=True):
    """How things stand at a phone that several seats play on."""

    seats: tuple[Seat, ...]
    # Whose screen `own` is, and who is to have the phone. Either may be 0.
    holder: Seat
    called: Seat
    # Whether `own` is the cover, which has nothing that is not public.
    covered: bool
    # It is new whenever the phone changes hands. The page must then forget the last holder.
    handover: int


class SeatPage(msgspec.Struct, frozen=True, tag="seat", tag_field="page"):
    """A `stranger` has given no name yet. One who is `watching` has, and waits for the next game."""

    status: Literal["stranger", "watching", "seated"]
    name: str
    # How the table is told to say the name, and whether it can say names at all.
    spelling: str
    speaks_names: bool
    # Names from earlier evenings that are free, for a stranger to tap.
    regulars: tuple[str, ...]
    # The seat that this phone has asked to take over.
    asked_for: Seat
    may_be_host: bool
    # The path of the host's page, if this phone has been given it.
    host_path: str
    notice: Notice | None
    room: Room
    public: PublicScreen
    # None unless seated.
    own: SeatScreen | None
    # For this phone's latest answers.
    receipts: tuple[PageReceipt, ...]
    # During play a seated page is sent these only in the phase in which it connects, and keeps them.
    how_to_play: HowToPlay | None = None
    # For a stranger: why they have no place any more.
    sent_away: Text = ""
    # The seat whose name this phone has just tried to join under.
    namesake: Seat = 0
    # Whether StandUp would be heard now.
    may_stand_up: bool = False
    # For one who is watching: why they have no seat, and their place in line.
    in_line: Text = ""
    # The path of the moderator's page, if this phone has been given it.
    moderator_path: str = ""
    shared: SharedView | None = None
    # This phone's own seat, while the host has moved that to another phone. `own` is None meanwhile.
    moved_seat: Seat = 0


class BoardPage(msgspec.Struct, frozen=True, tag="board", tag_field="page"):
    """`lamps` are those of the centre board that are lit, each `steady`, `slow` or `fast`, by its name."""

    room: Room
    public: PublicScreen
    lamps: dict[str, str]
    # What to try, when no phone has connected for a while.
    hints: tuple[Text, ...]
    # On the ring's page alone: whether the lamps may be showing secrets, so that its light must be even.
    night_ring: bool = False


class GameChoice(msgspec.Struct, frozen=True):
    id: str
    title: Text
    blurb: Text
    emblem: str


class OptionChoice(msgspec.Struct, frozen=True):
    """`values` are whole sentences, and `place` is the one that is chosen."""

    name: str
    title: Text
    values: tuple[Text, ...]
    place: int


class GameSetup(msgspec.Struct, frozen=True):
    """What the host can change between games. `obstacle` says why Start would be refused now."""

    games: tuple[GameChoice, ...]
    game: str
    options: tuple[OptionChoice, ...]
    # How long a night will take, in words.
    night: Text
    deck: DeckView | None
    bots: int
    most_bots: int
    warning: Text
    obstacle: Text
    # Who will have no seat, and why; and whether Rotate would seat any of them.
    watchers: Text = ""
    can_rotate: bool = False


class SeatRequest(msgspec.Struct, frozen=True):
    number: int
    text: Text


class Guest(msgspec.Struct, frozen=True):
    """Somebody at the table, as the host manages them. `seat` is 0 for one who waits."""

    name: str
    seat: Seat
    # By day only.
    away: bool
    has_host_page: bool
    removable: bool
    # Whether SetModerator would be heard for them now.
    may_moderate: bool = False


class GuestGroup(msgspec.Struct, frozen=True):
    """Guests whom the host may want to remove together. `title` says what they have in common."""

    title: Text
    guests: tuple[Guest, ...]


class PartsFound(msgspec.Struct, frozen=True):
    """What has been found on the serial ports, or why not. It has no `lines` before the first look."""

    lines: tuple[Text, ...]
    searching: bool


class HostPage(msgspec.Struct, frozen=True, tag="host", tag_field="page"):
    """The table's menus, Pause among them, are those of `public.asks` whose style is `menu`."""

    room: Room
    public: PublicScreen
    # None while a game is being dealt or played.
    setup: GameSetup | None
    requests: tuple[SeatRequest, ...]
    can_pause: bool
    notice: Notice | None
    hints: tuple[Text, ...]
    # The table's other addresses, where the machine has several, and the board's.
    other_urls: tuple[str, ...]
    board_url: str
    receipts: tuple[PageReceipt, ...]
    # Those who are seated, in order, and then those who wait.
    guests: tuple[Guest, ...] = ()
    groups: tuple[GuestGroup, ...] = ()
    # Whether somebody has no screen and so needs the ring of lamps, and what to do if there is none.
    uses_ring: bool = False
    lamps_wanted: Text = ""
    # None at a table that cannot look for any.
    usb_parts: PartsFound | None = None
    # None until the league has been asked for.
    league: LeagueLink | None = None
    # Names from earlier evenings that are free, for AddGuest.
    regulars: tuple[str, ...] = ()
    # Except in play: what cannot use the table's language, and what to do about it.
    language_notes: tuple[Text, ...] = ()
