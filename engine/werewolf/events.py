"""Werewolf's own events. These are stored, so a name or a field here is a file format."""

import re
from collections.abc import Callable

from msgspec.structs import force_setattr

from engine.events import Event, Seat, Value
from engine.messages import Message

_WITCH_AS_RELEASED = re.compile(r"On night (\d+), the wolves picked \{who\}\.")


class WolvesMet(Event, frozen=True):
    wolves: tuple[Seat, ...]


class WolfPicked(Event, frozen=True):
    """A wolf's pick, which replaces their last one tonight."""

    seat: Seat
    target: Seat


class PickWithdrawn(Event, frozen=True):
    """A pick that has been told no longer stands: a shared one, or with the power `suspect` a decoy."""

    seat: Seat
    power: str
    target: Seat


class SeerLooked(Event, frozen=True):
    seat: Seat
    target: Seat
    wolf: bool


class QuietNight(Event, frozen=True):
    """Morning, and nobody has been killed."""


class Nominated(Event, frozen=True):
    seat: Seat
    accused: Seat

    is_step = True


class Seconded(Event, frozen=True):
    seat: Seat
    accused: Seat


class Lapsed(Event, frozen=True):
    """Nobody seconded in time, or somebody left before the vote closed."""

    accused: Seat


class DeckKnown(Event, frozen=True):
    """What was dealt, in the catalogue's order. The classic deck is not announced."""

    cards: tuple[str, ...]


class PowerUsed(Event, frozen=True):
    """Public by day. At night only those who share the pick are told, and a shared pick can be changed."""

    seat: Seat
    power: str
    targets: tuple[Seat, ...]
    # What was picked, by a power that picks among cards.
    card: str = ""

    @property
    def is_step(self) -> bool:
        return self.to is None


class PickBlocked(Event, frozen=True):
    """In place of `PowerUsed`: the pick has come to nothing, because of the power `blocked_by`."""

    seat: Seat
    power: str
    targets: tuple[Seat, ...]
    card: str
    blocked_by: str
    night: int


class Drawn(Event, frozen=True):
    """For the story of a game: how a draw fell."""

    key: str
    outcome: Value


class Informed(Event, frozen=True):
    """Something that `seat` learns from the call or power `source`.

    `{who}` in `text` stands for `seats`, and `{n}` for `n`. `yes` is the answer, if there was a question.
    `card` is what those seats hold, if that is what was learned. `{card}` and `{cards}` stand for names.
    """

    seat: Seat
    source: str
    text: str
    seats: tuple[Seat, ...] = ()
    yes: bool | None = None
    card: str = ""
    n: int | None = None
    cards: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        """Released games stored the Witch's news with its number in the text. A replay must equal them."""
        if old := _WITCH_AS_RELEASED.fullmatch(self.text):
            force_setattr(self, "text", self.text.replace(old[1], "{n}"))
            force_setattr(self, "n", int(old[1]))

    @property
    def names_a_card(self) -> bool:
        """Whether it is the finding of a look at somebody's card."""
        return bool(self.card) and "{card}" in self.text

    def words(self, name_of: Callable[[str], Message]) -> Message:
        words = Message(self.text[:1].upper() + self.text[1:])(who=self.seats)
        words = words(card=name_of(self.card)) if self.names_a_card else words
        words = words(cards=[*map(name_of, self.cards)]) if self.cards else words
        return words if self.n is None else words(n=self.n)


class CardShown(Event, frozen=True):
    """A living player shows their card to all."""

    seat: Seat
    card: str
    # How often their vote counts from now on.
    votes: int = 1

    is_veiled = True


class RoleChanged(Event, frozen=True):
    seat: Seat
    card: str
    was: str


class Struck(Event, frozen=True):
    """For the recap: an attack in the night, and the power or role that stopped it, if any did.

    The classic deck has only the wolves' bite, which nothing stops, so it has none of these.
    """

    seat: Seat
    power: str
    stopped_by: str = ""


class Reprieved(Event, frozen=True):
    """The vote has carried, but the player lives. The day ends, unless it has another round."""

    seat: Seat
    day_goes_on: bool = False


class Blamed(Event, frozen=True):
    """The vote is tied, and this player hangs for it."""

    seat: Seat


class TieBroken(Event, frozen=True):
    """The holder of an office has decided a tie. `hanged` is 0 for nobody."""

    office: str
    seat: Seat
    hanged: Seat

    is_step = True


class AnotherRound(Event, frozen=True):
    """The day has a further round of talk and voting."""


class TooFewToVote(Event, frozen=True):
    """The day has ended with no vote."""


class ElectionCounted(Event, frozen=True):
    """The fields are those of `Pointed`. With several leaders and no run-off, lots are drawn."""

    office: str
    votes: tuple[tuple[Seat, Seat], ...]
    leaders: tuple[Seat, ...]
    run_off: bool

    is_step = True


class SuccessorNamed(Event, frozen=True):
    """By the dead holder of an office. `successor` is 0 for nobody."""

    office: str
    seat: Seat
    successor: Seat

    is_step = True


class OfficeGiven(Event, frozen=True):
    """`seat` holds it from now on, or with 0 nobody does."""

    office: str
    seat: Seat
    extra_votes: int


class VotesAgainst(Event, frozen=True):
    """So many more votes stand against the player until nightfall."""

    seat: Seat
    votes: int


class Readied(Event, frozen=True):
    seat: Seat
    ready: bool


class Pointed(Event, frozen=True):
    """`votes` pairs each voter with their target. `leaders` had the most, and `hanged` is 0 for nobody."""

    votes: tuple[tuple[Seat, Seat], ...]
    leaders: tuple[Seat, ...]
    hanged: Seat
    # Whether a run-off between the leaders follows.
    run_off: bool

    is_step = True


class DayEnded(Event, frozen=True):
    """Nobody hangs. The day is over, unless it has another round."""

    day_goes_on: bool = False


class StepTaken(Event, frozen=True):
    """A pack's step of the day has closed. `picks` pairs voters with their picks. The rest `passed`."""

    step: str
    picks: tuple[tuple[Seat, Seat], ...]
    passed: tuple[Seat, ...]

    is_step = True


class Announced(Event, frozen=True):
    """A role's or a step's own words, for all. `{who}` in `text` stands for `seats`."""

    text: str
    seats: tuple[Seat, ...]


class VotesSet(Event, frozen=True):
    """How often a player's vote counts from now on."""

    seat: Seat
    votes: int


class ClaimMade(Event, frozen=True):
    """What a player says, true or not. The fields are those of `claims.Claim`."""

    seat: Seat
    role: str
    target: Seat
    wolf: bool
    # Whether it was said by the accused, in their defence.
    defence: bool


class Ruled(Event, frozen=True):
    """A human moderator's ruling, which is one of `rulings.RULINGS`. What comes of it is told separately."""

    ruling: str
    seat: Seat
    card: str = ""

    @property
    def is_step(self) -> bool:
        return self.to is None


class BroughtBack(Event, frozen=True):
    seat: Seat


class RoleFailed(Event, frozen=True):
    """For the recap: a role's code raised, and what it was doing came to nothing."""

    card: str
    details: str


_A_WOLF = Message("{who} is a wolf.")
_NO_WOLF = Message("{who} is not a wolf.")
_BLOCKED = Message("On night {n}, a hex made your pick come to nothing. It used up no power.")
_OTHER_WOLVES = (
    Message("You are the only wolf."),
    Message("The other wolf is {who}."),
    Message("The other wolves are {who}."),
)


def generic(event: Event) -> tuple[Event, ...]:
    """The night's own events as `PowerUsed` and `Informed`, and any other event as it is."""
    match event:
        case WolfPicked():
            return (PowerUsed(event.to, event.seat, "wolves", (event.target,)),)
        case SeerLooked():
            text = (_A_WOLF if event.wolf else _NO_WOLF).english
            return (
                PowerUsed(event.to, event.seat, "seer", (event.target,)),
                Informed(event.to, event.seat, "seer", text, (event.target,), event.wolf),
            )
        case PickBlocked():
            return (Informed(event.to, event.seat, event.power, _BLOCKED.english, n=event.night),)
        case WolvesMet():
            return tuple(_pack_of(wolf, event.wolves) for wolf in event.wolves)
    return (event,)


def _pack_of(wolf: Seat, wolves: tuple[Seat, ...]) -> Informed:
    others = tuple(seat for seat in wolves if seat != wolf)
    return Informed((wolf,), wolf, "wolves", _OTHER_WOLVES[min(len(others), 2)].english, others)
