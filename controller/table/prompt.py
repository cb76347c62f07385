"""A prompt says who is asked, what, and by when. Each kind of seat presents it in its own way."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Final, NamedTuple

from controller.table.receipt import Outcome, Receipt
from controller.wording import screens as words
from controller.wording.line import SILENCE, Line
from engine.events import Seat, Value
from engine.game import Question, Turn
from engine.messages import Text

HOST: Final[Seat] = 0
# A prompt takes no answer this soon after it opens: that is the second half of a double press.
SETTLING_MS: Final = 600
# Screens show every deadline this much early, so that an answer given at the last moment still arrives.
GRACE_MS: Final = 750
# The deadline of a turn that a moderator ends by hand. No clock reaches it, and no screen shows it.
BY_HAND: Final = 2**50

# Replies that are no option of the prompt's.
TAPPED: Final = "tapped"
STACKED: Final = "stacked"
MOVED: Final = "moved"


class Style(StrEnum):
    PICK = auto()  # Move a cursor over the options, and choose one.
    KEYS = auto()  # Yes answers with the first option, and No with the second, if there is one.
    HOLD = auto()  # Hold Yes. A short press replies TAPPED.
    BOTH = auto()  # Hold Yes and No together.
    JOIN = auto()  # Yes, at a device with no seat: it takes the next seat, or the one in `seats`.
    SCAN = auto()  # Put a card on the reader. The reply is its id, or STACKED.
    MENU = auto()  # The host: Next takes the option on offer, and Pause offers another.


class Answerers(StrEnum):
    """Whose answers a prompt wants, of the seats that it asks. A moderator's page goes by this."""

    EACH = auto()  # Every seat's own, as in a vote.
    TOGETHER = auto()  # The same from all of them, as for the wolves' victim.
    WHOEVER = auto()  # That of whoever wishes to, as in seconding.
    ANY_ONE = auto()  # One answer, and it does not matter whose.


@dataclass(frozen=True, slots=True)
class Option:
    """`seat` is the option's place on the ring, if it has one. `speech` reads it out in a spoken menu."""

    value: Value
    label: Text = ""
    seat: Seat = 0
    speech: Line = SILENCE
    help: Text = ""
    # Listed, so that all lists look alike, but not to be chosen.
    barred: bool = False
    # In a menu: what choosing it would lose, as a question. A page asks that before it sends the choice.
    cost: Text = ""


@dataclass(frozen=True, eq=False)
class Prompt:
    """`kind` names what is asked, for observers. Only its `seats` may learn of a `private` prompt."""

    kind: str
    style: Style
    seats: tuple[Seat, ...] = ()
    options: tuple[Option, ...] = ()
    title: Text = ""
    text: Text = ""
    private: bool = False
    # Whether it is answered out of the others' sight, as a ballot is. If this is not given, a private one is.
    secret: bool | None = None
    deadline: int | None = None
    # Where a cursor starts.
    start: int = 0
    # What No answers in a pick, at seats that have a key to spare for going back.
    # In a menu that asks whether the host is sure, the option that changes nothing.
    back: Value | None = None
    # Whether the flow hears MOVED as a cursor moves.
    reports_moves: bool = False
    # Whether the ring lights for each seat that has answered.
    lights_answers: bool = False
    # Whether all know that each of its seats is to answer once, so that a shared phone goes round for it.
    goes_round: bool = False
    # Where this asks for a second player, the first, whom the ring goes on showing.
    earlier_pick: Seat = 0
    # The label of `back` in a pick, or of a phone's button in a HOLD or a BOTH; and whether a phone folds
    # the prompt away under its title, as something that a player may do while other things go on.
    button: Text = ""
    aside: bool = False
    # Whether others have a prompt of this kind for the same decision, as the wolves do in a night together.
    shared: bool = False
    answerers: Answerers = Answerers.EACH
    # The id of the card that is asked for, where the table names one. Simulated players go by it.
    card: str = ""
    # Which tags a scan hears of. Others are as if they were not there.
    accepts: Callable[[str], bool] | None = None
    # The engine's question behind this prompt, if there is one.
    turn: Turn | None = None
    question: Question | None = None

    @property
    def is_secret(self) -> bool:
        return self.private if self.secret is None else self.secret


class Mark(NamedTuple):
    """Somebody else's pick, shown on one of a prompt's options. With no `seat`, it is only cover."""

    value: Value
    seat: Seat = 0


class Reply(NamedTuple):
    prompt: Prompt
    seat: Seat
    value: Value
    # A key has none. The reply counts as taken unless whoever is handed it says otherwise at once.
    receipt: Receipt | None = None

    def refuse(self, reason: Text) -> None:
        if self.receipt:
            self.receipt.decide(Outcome.REFUSED, reason)

    def too_late(self) -> None:
        if self.receipt:
            self.receipt.decide(Outcome.LATE, words.TOO_LATE)


@dataclass(frozen=True, eq=False, kw_only=True)
class OpenPrompt(Prompt):
    """A copy of a prompt that has been opened, with what has come of it. Only `OpenPrompts` changes it."""

    on_reply: Callable[[Reply], None]
    # When it begins to take presses.
    settles_at: int
    # Its number for each seat that is asked. HOST has one for every public prompt.
    numbers: dict[Seat, int]
    # The answers that show as taken, the cursors that have moved, and the marks on its options.
    chosen: dict[Seat, Value] = field(default_factory=dict)
    cursors: dict[Seat, int] = field(default_factory=dict)
    marks: list[Mark] = field(default_factory=list)

    def place(self, seat: Seat) -> int:
        return self.cursors.get(seat, self.start)

    def offered(self, seat: Seat) -> Option:
        """The option under this seat's cursor."""
        return self.options[self.place(seat)]


def next_key(kind: str, label: Text = "") -> Prompt:
    """The host is to press Next, which their page calls by the `label`. Pause keeps its usual meaning."""
    label = label or words.NEXT_DOES.get(kind, words.NEXT_GOES_ON)
    return Prompt(kind, Style.MENU, options=(Option("next", label),))


def spoken(**lines: Line) -> list[Option]:
    """The options of a spoken menu. `go_on=line` has the value `go-on`."""
    return [Option(value.replace("_", "-"), speech=line) for value, line in lines.items()]
