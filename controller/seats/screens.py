"""The two screen models: all that is public, and all that one seat may see now.

Both are frozen, and `encode` gives them as JSON. What a device does depends on their fields, not their words.
Times are on the table's clock, in milliseconds. A deadline is shown a short grace before it falls.
"""

from typing import Protocol

import msgspec

from controller.seats.ghosts import Ghosts, GhostScreen
from controller.seats.pages import Note, Page
from controller.seats.table_view import TableView
from controller.table.observer import Stage
from controller.table.prompt import Style
from engine.events import Seat, Value
from engine.messages import Language, Text


class Choice(msgspec.Struct, frozen=True):
    """One option of a prompt. `seat` is its place at the table, if it is a player."""

    value: Value
    label: Text
    seat: Seat = 0
    help: Text = ""
    # In a pick that several share, those whose pick this is.
    picked_by: tuple[Seat, ...] = ()
    # Listed, so that all lists look alike, but not to be chosen.
    barred: bool = False
    # In a night together: how many marks it has that mean nothing, and hide those of `picked_by`.
    cover_marks: int = 0
    # In a menu: a question to put to the host before this is sent, since something would be lost.
    cost: Text = ""


class Ask(msgspec.Struct, frozen=True):
    """An open prompt, as one reader sees it. The fields that it shares with `Prompt` mean the same.

    Each reader's prompts are numbered on their own, so a gap never shows that somebody else was asked.
    """

    number: int
    kind: str
    style: Style
    seats: tuple[Seat, ...]
    choices: tuple[Choice, ...]
    title: Text
    text: Text
    private: bool
    deadline: int | None
    start: int
    back: Value | None
    button: Text
    aside: bool
    # The reader's own answer, once the table has taken it.
    answer: Value | None
    # Who has answered, where that is shown. What they answered is not.
    answered: tuple[Seat, ...] | None


class LogEntry(msgspec.Struct, frozen=True):
    """A line of the public log: a phase's `heading`, some news, or with a `seat` that player's remark."""

    text: Text
    heading: bool = False
    seat: Seat = 0
    undone: bool = False


class PublicScreen(msgspec.Struct, frozen=True):
    """What anybody in the room may know."""

    stage: Stage
    game: str
    # The address at which phones can join, if they can.
    invitation: str
    # The phase, in a word or two. Empty while no game runs.
    corner: Text
    # Whether the night is on, and whether it is one that all spend with their eyes open.
    night: bool
    awake: bool
    # Whether a phone that is asked nothing at night offers names to tap, as cover.
    cover: bool
    status: Text
    # The last line that was spoken, and when the speaker stops.
    caption: Text
    quiet_at: int
    # When the running night turn closes, whether or not anybody is awake for it.
    closes_at: int | None
    asks: tuple[Ask, ...]
    table: TableView
    log: tuple[LogEntry, ...]
    reference: tuple[Page, ...]


class SeatScreen(msgspec.Struct, frozen=True):
    """What one seat may see besides. `secrets` show by day only while they are asked for."""

    seat: Seat
    title: Text
    asks: tuple[Ask, ...]
    note: Note | None
    secrets: tuple[Page, ...]
    reference: tuple[Page, ...]
    table: TableView
    # For a dead player, in a game that has something for them to do.
    ghost: GhostScreen | None = None
    # Other than 0 when the player should look at their card again. Each such piece of news has a new number.
    card_news: int = 0

    def asking(self, *styles: Style) -> Ask | None:
        """The oldest prompt of the first of these styles that there is one of."""
        return next((ask for style in styles for ask in self.asks if ask.style is style), None)


class Screens(Protocol):
    """Where the models are to be had. With `brief`, the pages and the table are left blank, to save time."""

    @property
    def names(self) -> tuple[str, ...]: ...

    @property
    def ghosts(self) -> Ghosts: ...

    def public(self, *, brief: bool = False) -> PublicScreen: ...

    def seat(self, seat: Seat, *, brief: bool = False) -> SeatScreen: ...


def encode(model: object, language: Language) -> bytes:
    """A screen model as JSON for a page, with its messages in words."""
    return msgspec.json.encode(model, enc_hook=language.text_on_phone)
