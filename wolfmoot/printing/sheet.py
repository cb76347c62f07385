"""Something to draw on, with y downward. The PDF and the guide's SVG drawings are both one."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from controller.art import COLOURS, Tone, emblem
from engine.messages import Text

Point = tuple[float, float]
Anchor = Literal["start", "middle", "end"]

INK, ACCENT = ("#{:02x}{:02x}{:02x}".format(*COLOURS[tone]) for tone in (Tone.INK, Tone.ACCENT))
WHITE = "#ffffff"
GREY = "#77706f"
_TONES = {Tone.INK: INK, Tone.ACCENT: ACCENT, Tone.PAPER: WHITE}


@dataclass(frozen=True)
class Style:
    stroke: str | None = INK
    width: float = 0.3
    fill: str | None = None
    dashed: bool = False


PLAIN = Style()
FOLD = Style(GREY, 0.25, dashed=True)


def solid(colour: str) -> Style:
    return Style(None, fill=colour)


class Sheet(ABC):
    @abstractmethod
    def path(self, points: Sequence[Point], style: Style = PLAIN, closed: bool = False) -> None: ...

    @abstractmethod
    def circle(self, x: float, y: float, radius: float, style: Style = PLAIN) -> None: ...

    @abstractmethod
    def text(
        self,
        x: float,
        y: float,
        text: Text,
        size: float,
        anchor: Anchor = "middle",
        colour: str = INK,
        bold: bool = False,
    ) -> None:
        """One line, whose middle is at the height y."""

    def box(self, x: float, y: float, width: float, height: float, style: Style = PLAIN) -> None:
        self.path([(x, y), (x + width, y), (x + width, y + height), (x, y + height)], style, closed=True)

    def emblem(self, id: str, x: float, y: float, size: float) -> None:
        """Centred on x and y."""
        for shape in emblem(id):
            points = [(x + (across - 0.5) * size, y + (down - 0.5) * size) for across, down in shape.points]
            self.path(points, solid(_TONES[shape.tone]), closed=True)
