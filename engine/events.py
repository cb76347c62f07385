"""What happens in a game, and who is told. These are stored, so a name or a field here is a file format."""

import re
from typing import Final

import msgspec

Seat = int
Value = int | str
Audience = tuple[Seat, ...] | None

EVERYONE: Final = None
# For what only the recap may tell, once the game is over.
NOBODY: Final = ()


def _kind(class_name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])", "-", class_name).lower()


class Event(msgspec.Struct, frozen=True, gc=False, tag=_kind, tag_field="kind"):
    """The audience has no default, so that nothing becomes public by being forgotten."""

    to: Audience

    @property
    def is_step(self) -> bool:
        """Whether this is a public step of a player's, such as undo takes back."""
        return False

    @property
    def is_veiled(self) -> bool:
        """Whether this publicly marks a moment at which somebody may have learned a secret."""
        return False


class Began(Event, frozen=True):
    """The game starts, with seats 1 to `seats`."""

    seats: int


class PhaseBegan(Event, frozen=True):
    night: bool
    number: int

    @property
    def name(self) -> str:
        return f"{'night' if self.night else 'day'} {self.number}"

    @property
    def is_veiled(self) -> bool:
        return self.night


class Holds(Event, frozen=True):
    """A seat learns which role or Secret it holds now."""

    seat: Seat
    card: str


class Died(Event, frozen=True):
    """`card` is empty unless the rules show it. `cause` is `night`, `vote`, `left`, `moderator` or an id."""

    seat: Seat
    cause: str
    card: str = ""

    @property
    def is_veiled(self) -> bool:
        return bool(self.card)


class Voted(Event, frozen=True):
    """A vote on killing `accused` has closed. The `silent` gave no vote, which counts as no.

    A game that was stored without `noes` and `silent` has both empty.
    """

    accused: Seat
    ayes: tuple[Seat, ...]
    voters: int
    carried: bool
    noes: tuple[Seat, ...] = ()
    silent: tuple[Seat, ...] = ()

    is_step = True


class Ended(Event, frozen=True):
    """`reason` is the side or card that won, or empty. `cards` has each seat's last role or Secret."""

    winners: tuple[Seat, ...]
    reason: str
    cards: tuple[str, ...]


class Left(Event, frozen=True):
    """A player has gone home. Their death follows, when the rules say."""

    seat: Seat

    is_step = True


class Suspected(Event, frozen=True):
    """A decoy pick, in a night that all spend awake. It changes nothing, and the recap tells it."""

    seat: Seat
    target: Seat
