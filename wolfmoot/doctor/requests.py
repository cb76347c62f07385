"""What the doctor can ask of a builder. A person reads the words; the simulated builder reads these."""

from dataclasses import dataclass
from typing import Protocol

from hardware.signals import Key


@dataclass(frozen=True)
class SeeAnyLamp:
    """Does any lamp blink?"""


@dataclass(frozen=True)
class SeeLamp:
    """Does this lamp blink, and no other? If not, which do?"""

    lamp: str


@dataclass(frozen=True)
class Probe:
    """Does this signal blink at its far end?"""

    signal: str


@dataclass(frozen=True)
class Press:
    """Press this key of a seat box, or with no box, one of the host's."""

    box: int | None
    key: Key


@dataclass(frozen=True)
class PressPod:
    pod: str
    key: Key


@dataclass(frozen=True)
class SeePodScreen:
    pod: str
    pixels: bytes


@dataclass(frozen=True)
class SeePodLamp:
    """Is it the colour that its screen names, as that goes from red to green to blue?"""

    pod: str
    screens: tuple[bytes, ...]


@dataclass(frozen=True)
class NamePodLamp:
    """What colour is it?"""

    pod: str


@dataclass(frozen=True)
class OpenPage:
    """Open the table's address on a phone."""


@dataclass(frozen=True)
class MoveCard:
    onto_reader: bool


@dataclass(frozen=True)
class Listen:
    """Was there a sound?"""


Request = (
    SeeAnyLamp
    | SeeLamp
    | Probe
    | Press
    | PressPod
    | SeePodScreen
    | SeePodLamp
    | NamePodLamp
    | MoveCard
    | Listen
    | OpenPage
)


class Builder(Protocol):
    async def answer(self, request: Request) -> str:
        """Do as asked, and type a line. This is cancelled if the hardware answers first."""
