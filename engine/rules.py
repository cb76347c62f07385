"""What the table, the stories and the odds need of any game."""

import re
from collections.abc import Mapping
from enum import StrEnum
from typing import Any, Final, Protocol, TypeVar

import msgspec

from engine.chance import Chance
from engine.errors import BadInput
from engine.events import Seat
from engine.game import Game
from engine.messages import Message
from engine.view import View

# One entry a seat, in the form that `--deal` takes.
Hands = tuple[str, ...]
T = TypeVar("T", bound=msgspec.Struct)

# Among a game's options, the cards that a moderator has made up. No flag or setting can give it.
OWN_CARDS_OPTION: Final = "own_cards"

_TRUTHS = {"yes": True, "on": True, "no": False, "off": False}


class Source(StrEnum):
    """Where a card's effect comes from."""

    PRINTED = "printed"
    PARTIAL = "partial"
    STAND_IN = "stand-in"


class Deal(msgspec.Struct, frozen=True, gc=False):
    """What each seat holds, and the cards that are left over, face down."""

    hands: Hands
    spare: tuple[str, ...] = ()


class Rules(Protocol):
    """One game with its options and cards fixed."""

    @property
    def id(self) -> str: ...

    @property
    def options(self) -> msgspec.Struct:
        """The rule options in force: an instance of the struct that the game's entry declares."""

    @property
    def fingerprint(self) -> str:
        """Changes whenever the same answers could give another game: a rule fix, or an edited pack."""

    def deal(self, seats: int, chance: Chance) -> Deal:
        """A random legal deal."""

    def check(self, deal: Deal) -> None:
        """Raise BadInput, naming the fault, for a deal that the rules do not allow."""

    def start(self, deal: Deal, chance: Chance) -> Game[Any]:
        """A game before its first chapter, with the events of the deal waiting."""

    def restore(self, checkpoint: bytes, chance: Chance) -> Game[Any]: ...

    def view(self, seat: Seat) -> View: ...


def check_seats(seats: int, allowed: range) -> None:
    if seats not in allowed:
        raise BadInput(
            Message("a game takes {fewest} to {most} seats, not {n}")(
                fewest=allowed[0], most=allowed[-1], n=seats
            )
        )


def read_options(kind: type[T], game: str, given: Mapping[str, object]) -> T:
    """Options from a story, a flag or the settings. Any value may be given as text: `true`, `a,b`."""
    fields = {field.name: field.type for field in msgspec.structs.fields(kind)}
    values = {}
    for name, value in given.items():
        key = name.lower().replace("-", "_")
        if key not in fields:
            raise BadInput(f"{game} has no option {name!r}; it has {', '.join(fields) or 'none'}")
        try:
            values[key] = _convert(value, fields[key])
        except msgspec.ValidationError:
            raise BadInput(f"option {key} cannot be {value!r}; it takes {_takes(fields[key])}") from None
    return kind(**values)


def _convert(value: object, kind: Any) -> Any:
    if not isinstance(value, str):
        return msgspec.convert(value, kind, strict=False)
    word = value.strip().lower()
    try:
        return msgspec.convert(_TRUTHS.get(word, word) if kind is bool else word, kind, strict=False)
    except msgspec.ValidationError:
        return msgspec.convert(re.findall(r"[^\s,;]+", word), kind, strict=False)


def _takes(kind: Any) -> str:
    match msgspec.inspect.type_info(kind):
        case msgspec.inspect.BoolType():
            return "true or false"
        case msgspec.inspect.LiteralType(values=values):
            return " or ".join(map(str, values))
        case msgspec.inspect.IntType(ge=least, le=most):
            return "a whole number" if most is None else f"a whole number from {least or 0} to {most}"
    return "a list of card ids"
