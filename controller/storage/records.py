"""What is stored of a tag and of a game. A name or a field here is a file format."""

from enum import StrEnum
from typing import Any, Literal, NamedTuple

import msgspec

from engine.chance import Outcome
from engine.events import Ended, Event, Seat, Value
from engine.game import Turn

# Whatever JSON can hold. Tuples come back as lists, and the keys of a dict as strings.
Json = Any


class Tag(NamedTuple):
    """The card that a sticker is on, as `werewolf/seer`, and which copy of it, from 1."""

    card: str
    copy: int


class Setup(msgspec.Struct, frozen=True):
    """All that is settled before a game begins. `table` is the evening's own: who sits where."""

    game: str
    deal: tuple[str, ...]
    options: dict[str, Json] = {}
    seed: int = 0
    names: tuple[str, ...] = ()
    table: dict[str, Json] = {}
    # `deal` has each seat's hand. These cards were left over.
    spare: tuple[str, ...] = ()


class Status(StrEnum):
    RUNNING = "running"
    # Decided, and the ending told.
    FINISHED = "finished"
    ABANDONED = "abandoned"


class _Move(msgspec.Struct, frozen=True, omit_defaults=True, tag=str.lower, tag_field="kind"):
    pass


class Start(_Move, frozen=True):
    """`seed` gives the outcomes that have not been drawn yet."""

    seed: int


class Proceed(_Move, frozen=True):
    pass


class Answer(_Move, frozen=True):
    """`place` is the question's among those open, since its number lasts only as long as the process."""

    seat: Seat
    value: Value
    question: str
    action: str = ""
    place: int = 0


class Close(_Move, frozen=True):
    pass


class Leave(_Move, frozen=True):
    seat: Seat


class Ruling(_Move, frozen=True):
    """By a human moderator. The game says what each `ruling` means."""

    ruling: str
    seat: Seat
    card: str = ""


class Guess(_Move, frozen=True):
    """A dead player marks another as a wolf, or clears the mark. No rule hears of it, and no undo."""

    seat: Seat
    suspect: Seat
    wolf: bool


class Look(_Move, frozen=True):
    """A dead player has asked for every secret, for the first time."""

    seat: Seat


Why = Literal["undo", "rules", "failure"]


class Rewind(_Move, frozen=True):
    """The entries after number `to` no longer count. Their chance outcomes do."""

    to: int
    why: Why


Move = Start | Proceed | Answer | Close | Leave | Ruling | Guess | Look | Rewind


class Checkpoint(NamedTuple):
    state: bytes
    fingerprint: str


class Entry(msgspec.Struct, frozen=True):
    """One move and all that came of it.

    `turn` is the turn that it opened, if any. `checkpoint` is the state after it, if no chapter runs then.
    """

    number: int
    move: Move
    events: tuple[Event, ...] = ()
    chance: dict[str, Outcome] = {}
    turn: Turn | None = None
    checkpoint: Checkpoint | None = None


class SavedGame(msgspec.Struct, frozen=True):
    """A game's heading. Times are seconds since 1970, by the table's clock."""

    id: int
    setup: Setup
    began: int
    status: Status = Status.RUNNING
    # The last phase that began, as `night 2`.
    phase: str = ""
    ending: Ended | None = None
    ended: int | None = None

    @property
    def over(self) -> bool:
        """Whether its secrets may be told."""
        return self.ending is not None or self.status is not Status.RUNNING


def standing(journal: list[Entry]) -> list[Entry]:
    """The entries that count: the game as it was played, less what was taken back."""
    line: list[Entry] = []
    for entry in journal:
        if isinstance(entry.move, Rewind):
            while line and line[-1].number > entry.move.to:
                line.pop()
        line.append(entry)
    return line
