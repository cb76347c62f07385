"""The places on the screen that answer to the mouse. Drawing lists them, and the controls look them up."""

from dataclasses import dataclass, field
from enum import Enum, auto

import pygame

from controller.seats.table_view import CardFace


class Do(Enum):
    """What a click on a spot does."""

    NOTHING = auto()
    # A spot's `value` says which.
    KEY = auto()
    SEAT = auto()
    ROW = auto()
    SET = auto()
    OPEN = auto()
    PAGE = auto()
    ASIDE = auto()
    # At the table.
    BOTH = auto()
    POD = auto()
    CARD = auto()
    SCAN = auto()
    LOG = auto()
    FASTER = auto()
    SLOWER = auto()
    EVERYTHING = auto()
    MUTE = auto()
    HELP = auto()
    LEAVE = auto()
    LOOK = auto()
    LIFT = auto()
    RECAP = auto()
    # On the start screen.
    START = auto()
    RESUME = auto()
    DONE = auto()
    ADVICE = auto()


@dataclass(frozen=True, slots=True)
class Spot:
    """`about` is what pointing at it shows: cards to read, or a pod's pixels."""

    do: Do = Do.NOTHING
    value: object = None
    about: tuple[CardFace | bytes, ...] = ()


@dataclass
class Pointer:
    """In the surface's pixels. `grabbed` is where a card was picked up, while it is being dragged."""

    at: tuple[int, int] = (-1, -1)
    grabbed: tuple[int, int] | None = None
    spots: list[tuple[pygame.Rect, Spot]] = field(default_factory=list)

    def spot(self) -> Spot | None:
        return next((spot for rect, spot in reversed(self.spots) if rect.collidepoint(self.at)), None)
