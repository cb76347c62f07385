"""What the players of a boxed game can tell the table.

A question's options and the journal hold a command as text, such as `dead 3` or `fire +`. That text is a
file format, and only `encode` and `decode` know it.
"""

from dataclasses import dataclass
from enum import Enum

from engine.errors import Refused
from engine.events import Seat
from engine.mercia.board import FIRE, FUGITIVE, RITUAL


class Change(Enum):
    """What is done to a track."""

    ADD = "+"
    TAKE = "-"
    CLEAR = "0"


@dataclass(frozen=True)
class Done:
    """End this turn, count or dawn question."""


@dataclass(frozen=True)
class Douse:
    """End this Day turn by taking one counter off the fire."""


@dataclass(frozen=True)
class EndGame:
    """End the game, with the winners named so far."""


@dataclass(frozen=True)
class MoveTrack:
    track: str
    change: Change


@dataclass(frozen=True)
class MarkDead:
    seat: Seat


@dataclass(frozen=True)
class MarkAlive:
    seat: Seat


@dataclass(frozen=True)
class SetCurfew:
    """Skip this count tonight."""

    count: int


@dataclass(frozen=True)
class NameWinner:
    seat: Seat


@dataclass(frozen=True)
class Uphold:
    """The host rules that this seat's claim stands, which names it a winner."""

    seat: Seat
    secret: str = ""


@dataclass(frozen=True)
class Overrule:
    """The host rules that this seat's claim does not stand."""

    seat: Seat
    secret: str = ""


_Numbered = MarkDead | MarkAlive | SetCurfew | NameWinner | Uphold | Overrule
Command = Done | Douse | EndGame | MoveTrack | _Numbered

_WITHOUT_NUMBER: dict[str, type[Done | Douse | EndGame]] = {"done": Done, "douse": Douse, "end": EndGame}
_WITH_NUMBER: dict[str, type[_Numbered]] = {
    "dead": MarkDead,
    "alive": MarkAlive,
    "curfew": SetCurfew,
    "winner": NameWinner,
    "uphold": Uphold,
    "overrule": Overrule,
}
_WORDS: dict[type, str] = {kind: word for word, kind in (*_WITHOUT_NUMBER.items(), *_WITH_NUMBER.items())}


def encode(command: Command) -> str:
    """The answer to give the game for this command."""
    if isinstance(command, MoveTrack):
        return f"{command.track} {command.change.value}"
    return " ".join([_WORDS[type(command)], *map(str, vars(command).values())]).rstrip()


def decode(answer: object) -> Command:
    """Raises Refused for an answer that is no command."""
    match str(answer).split(" "):
        case [word] if word in _WITHOUT_NUMBER:
            return _WITHOUT_NUMBER[word]()
        case [word, number] if word in _WITH_NUMBER and number.isdecimal():
            return _WITH_NUMBER[word](int(number))
        case ["uphold" | "overrule" as word, number, secret] if number.isdecimal() and secret:
            return (Uphold if word == "uphold" else Overrule)(int(number), secret)
        case [track, sign] if track in (FIRE, FUGITIVE, RITUAL) and sign in [each.value for each in Change]:
            return MoveTrack(track, Change(sign))
    raise Refused(f"{answer!r} is not a command of the boxed game")
