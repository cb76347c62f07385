"""What the moderator's page is sent: the host's screen, with every secret and every open question."""

import msgspec

from controller.seats.pages import Note
from controller.seats.phone_screens import AllSecrets, HostPage
from controller.seats.screens import Ask
from controller.seats.table_view import CardFace
from controller.table.prompt import Answerers
from engine.events import Seat, Value
from engine.messages import Text


class AskedSeat(msgspec.Struct, frozen=True):
    """`number` is the seat's own for the prompt. It cannot choose the values that are `barred`."""

    seat: Seat
    number: int
    answer: Value | None
    barred: tuple[Value, ...]


class SeatsQuestion(msgspec.Struct, frozen=True):
    """One question, with all who are asked it. `ask` has every choice that any of them has."""

    ask: Ask
    answerers: Answerers
    seats: tuple[AskedSeat, ...]


class SeatNote(msgspec.Struct, frozen=True):
    """What these seats are being told in private."""

    seats: tuple[Seat, ...]
    note: Note


class Step(msgspec.Struct, frozen=True):
    """A turn that waits for EndStep. If it has a `cost`, the page must ask that first."""

    number: int
    label: Text
    cost: Text


class RulingChoice(msgspec.Struct, frozen=True):
    """What can be ruled on a seat now. `sentence` says what would come of it."""

    seat: Seat
    kind: str
    label: Text
    sentence: Text
    needs_card: bool


class ModeratorPage(HostPage, frozen=True, kw_only=True, tag="moderator"):
    name: str
    stepping: bool
    voice: bool
    # With the voice off: what is to be said since the moderator last acted. The latest is last.
    script: tuple[Text, ...]
    questions: tuple[SeatsQuestion, ...]
    notes: tuple[SeatNote, ...]
    step: Step | None
    can_step_back: bool
    secrets: AllSecrets
    # For each seat, what the moderator would otherwise have to remember.
    marks: tuple[Text, ...]
    rulings: tuple[RulingChoice, ...]
    # For a ruling that needs a card.
    cards: tuple[CardFace, ...]
